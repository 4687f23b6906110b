"""What each character says."""

from __future__ import annotations

from enum import StrEnum

from game.words import pgettext


class Occasion(StrEnum):
    """Each is a public event, so a remark gives nothing away."""

    GREETING = "greeting"
    RIGHT_DOUBT = "right doubt"  # not translated
    WRONG_DOUBT = "wrong doubt"  # not translated
    CAUGHT = "caught"
    VINDICATED = "vindicated"
    HECKLE = "heckle"
    BIG_PILE = "big pile"  # not translated
    NEARLY_OUT = "nearly out"  # not translated
    WON = "won"
    LOST = "lost"


_REMARKS: dict[str, dict[Occasion, tuple[str, ...]]] = {
    "vix": {
        Occasion.GREETING: (
            # Translators: Vix, a fox, is a sly and teasing liar. Keep the voice, and make your own
            # puns. A bubble has room for about 16 letters.
            pgettext("Vix", "Trust me."),
            pgettext("Vix", "Hello, chickens."),
            pgettext("Vix", "Would I lie?"),
        ),
        Occasion.RIGHT_DOUBT: (
            pgettext("Vix", "Amateur."),
            pgettext("Vix", "I wrote that one"),
            pgettext("Vix", "Outfoxed!"),
        ),
        Occasion.WRONG_DOUBT: (pgettext("Vix", "Honest? Ugh."), pgettext("Vix", "Just testing.")),
        Occasion.CAUGHT: (
            pgettext("Vix", "Who, me?"),
            pgettext("Vix", "A tiny fib."),
            pgettext("Vix", "Worth a try."),
        ),
        Occasion.VINDICATED: (
            pgettext("Vix", "Surprise!"),
            pgettext("Vix", "It does happen."),
            pgettext("Vix", "Took the bait!"),
        ),
        Occasion.HECKLE: (pgettext("Vix", "Nervous, dear?"), pgettext("Vix", "Psst! Your nose!")),
        Occasion.BIG_PILE: (
            pgettext("Vix", "All in the plan."),
            pgettext("Vix", "More to fib with"),
        ),
        Occasion.NEARLY_OUT: (
            pgettext("Vix", "Don't mind me."),
            pgettext("Vix", "Look over there!"),
        ),
        Occasion.WON: (pgettext("Vix", "Sly does it."), pgettext("Vix", "Fair and square!")),
        Occasion.LOST: (pgettext("Vix", "Sour grapes."), pgettext("Vix", "I let you win.")),
    },
    "otto": {
        Occasion.GREETING: (
            # Translators: Otto, an owl, is a dry and bookish professor. Keep the voice, and make
            # your own puns. A bubble has room for about 16 letters.
            pgettext("Otto", "I shall count."),
            pgettext("Otto", "Good evening."),
            pgettext("Otto", "Pencils ready."),
        ),
        Occasion.RIGHT_DOUBT: (
            pgettext("Otto", "As calculated."),
            pgettext("Otto", "Simple sums."),
            pgettext("Otto", "Elementary."),
        ),
        Occasion.WRONG_DOUBT: (
            pgettext("Otto", "Carry the one..."),
            pgettext("Otto", "Most irregular."),
        ),
        Occasion.CAUGHT: (
            pgettext("Otto", "A rounding slip."),
            pgettext("Otto", "Hoo, me?"),
            pgettext("Otto", "Purely research."),
        ),
        Occasion.VINDICATED: (
            pgettext("Otto", "Do read up."),
            pgettext("Otto", "Facts are facts."),
        ),
        Occasion.HECKLE: (pgettext("Otto", "Ahem."), pgettext("Otto", "Show your work!")),
        Occasion.BIG_PILE: (pgettext("Otto", "More data!"), pgettext("Otto", "Heavy reading.")),
        Occasion.NEARLY_OUT: (
            pgettext("Otto", "In conclusion..."),
            pgettext("Otto", "Last chapter."),
        ),
        Occasion.WON: (pgettext("Otto", "Class dismissed."), pgettext("Otto", "What a hoot!")),
        Occasion.LOST: (pgettext("Otto", "Back to my books"), pgettext("Otto", "Unwise of me.")),
    },
    "mudge": {
        Occasion.GREETING: (
            # Translators: Mudge, a toad, is sleepy, deadpan and sparing with words. Keep the voice,
            # and make your own puns. A bubble has room for about 16 letters.
            pgettext("Mudge", "Mm."),
            pgettext("Mudge", "Evening."),
            pgettext("Mudge", "Any flies?"),
        ),
        Occasion.RIGHT_DOUBT: (pgettext("Mudge", "Toad you so."), pgettext("Mudge", "Thought so.")),
        Occasion.WRONG_DOUBT: (pgettext("Mudge", "Huh."), pgettext("Mudge", "Why did I move?")),
        Occasion.CAUGHT: (pgettext("Mudge", "Ribbit."), pgettext("Mudge", "Warts and all.")),
        Occasion.VINDICATED: (pgettext("Mudge", "Yep."), pgettext("Mudge", "Toadally true.")),
        Occasion.HECKLE: (pgettext("Mudge", "Burp."), pgettext("Mudge", "Croak.")),
        Occasion.BIG_PILE: (pgettext("Mudge", "Swamped."), pgettext("Mudge", "Bogged down.")),
        Occasion.NEARLY_OUT: (pgettext("Mudge", "No rush."), pgettext("Mudge", "A hop to go.")),
        Occasion.WON: (pgettext("Mudge", "This is my grin."), pgettext("Mudge", "Oh. Good.")),
        Occasion.LOST: (pgettext("Mudge", "Back to the bog."), pgettext("Mudge", "Nap time.")),
    },
    "duchess": {
        Occasion.GREETING: (
            # Translators: Duchess, a cat, is a haughty lady. Keep the voice, and make your own
            # puns. A bubble has room for about 16 letters.
            pgettext("Duchess", "You may bow."),
            pgettext("Duchess", "Charmed, surely."),
            pgettext("Duchess", "Amuse me."),
        ),
        Occasion.RIGHT_DOUBT: (
            pgettext("Duchess", "How common."),
            pgettext("Duchess", "I smelled a rat."),
            pgettext("Duchess", "Purrfect."),
        ),
        Occasion.WRONG_DOUBT: (
            pgettext("Duchess", "I meant to."),
            pgettext("Duchess", "How dare you."),
        ),
        Occasion.CAUGHT: (
            pgettext("Duchess", "The butler did!"),
            pgettext("Duchess", "You saw nothing."),
        ),
        Occasion.VINDICATED: (
            pgettext("Duchess", "The very idea!"),
            pgettext("Duchess", "Now apologise."),
        ),
        Occasion.HECKLE: (
            pgettext("Duchess", "Sit up straight!"),
            pgettext("Duchess", "Hiss, darling."),
        ),
        Occasion.BIG_PILE: (
            pgettext("Duchess", "Fetch a porter!"),
            pgettext("Duchess", "A cat-astrophe!"),
        ),
        Occasion.NEARLY_OUT: (
            pgettext("Duchess", "Call my coach."),
            pgettext("Duchess", "Must dash."),
        ),
        Occasion.WON: (pgettext("Duchess", "Naturally."), pgettext("Duchess", "Cream, please.")),
        Occasion.LOST: (
            pgettext("Duchess", "Not amused."),
            pgettext("Duchess", "Eight lives left"),
        ),
    },
    "baron": {
        Occasion.GREETING: (
            # Translators: Baron, a walrus, is a pompous and blustering old gentleman. Keep the
            # voice, and make your own puns. A bubble has room for about 16 letters.
            pgettext("Baron", "What ho!"),
            pgettext("Baron", "On my honour!"),
            pgettext("Baron", "Warm in here?"),
        ),
        Occasion.RIGHT_DOUBT: (pgettext("Baron", "Poppycock!"), pgettext("Baron", "Scoundrel!")),
        Occasion.WRONG_DOUBT: (pgettext("Baron", "Good gravy!"), pgettext("Baron", "Harrumph!")),
        Occasion.CAUGHT: (
            pgettext("Baron", "Oh, blubber."),
            pgettext("Baron", "Wrong monocle!"),
            pgettext("Baron", "A misprint, sir!"),
        ),
        Occasion.VINDICATED: (
            pgettext("Baron", "Tusk, tusk!"),
            pgettext("Baron", "Even I'm amazed!"),
        ),
        Occasion.HECKLE: (pgettext("Baron", "Balderdash!"), pgettext("Baron", "Steady, old bean")),
        Occasion.BIG_PILE: (
            pgettext("Baron", "Mere ballast!"),
            pgettext("Baron", "Iceberg ahead!"),
        ),
        Occasion.NEARLY_OUT: (pgettext("Baron", "Land ho!"), pgettext("Baron", "Ready my medal!")),
        Occasion.WON: (pgettext("Baron", "Build my statue!"), pgettext("Baron", "Jolly good, me!")),
        Occasion.LOST: (pgettext("Baron", "Sunk, by gum!"), pgettext("Baron", "A moral victory!")),
    },
    "rocco": {
        Occasion.GREETING: (
            # Translators: Rocco, a raccoon, is a cheeky small-time crook. Keep the voice, and make
            # your own puns. A bubble has room for about 16 letters.
            pgettext("Rocco", "Nice watch, pal."),
            pgettext("Rocco", "Deal me in!"),
            pgettext("Rocco", "It's not a mask."),
        ),
        Occasion.RIGHT_DOUBT: (
            pgettext("Rocco", "Busted, pal!"),
            pgettext("Rocco", "I know garbage."),
        ),
        Occasion.WRONG_DOUBT: (
            pgettext("Rocco", "Aw, rubbish."),
            pgettext("Rocco", "I was set up!"),
        ),
        Occasion.CAUGHT: (
            pgettext("Rocco", "I was framed!"),
            pgettext("Rocco", "Sticky paws."),
            pgettext("Rocco", "It fell in!"),
        ),
        Occasion.VINDICATED: (pgettext("Rocco", "Clean paws!"), pgettext("Rocco", "Got an alibi!")),
        Occasion.HECKLE: (
            pgettext("Rocco", "Boo!"),
            pgettext("Rocco", "Shoe's untied!"),
            pgettext("Rocco", "Wobble wobble!"),
        ),
        Occasion.BIG_PILE: (pgettext("Rocco", "Ooh, trash!"), pgettext("Rocco", "What a haul!")),
        Occasion.NEARLY_OUT: (
            pgettext("Rocco", "Start the van!"),
            pgettext("Rocco", "Getaway time."),
        ),
        Occasion.WON: (pgettext("Rocco", "Stole it!"), pgettext("Rocco", "Perfect crime!")),
        Occasion.LOST: (pgettext("Rocco", "I was robbed!"), pgettext("Rocco", "Bin there.")),
    },
    "coop": {
        Occasion.GREETING: (
            # Translators: Coop, a pigeon, is nervous and forever apologising. Keep the voice, and
            # make your own puns. A bubble has room for about 16 letters.
            pgettext("Coop", "Is there bread?"),
            pgettext("Coop", "Be gentle!"),
            pgettext("Coop", "Oh! Hello!"),
        ),
        Occasion.RIGHT_DOUBT: (
            pgettext("Coop", "I was right?!"),
            pgettext("Coop", "Sorry! But ha!"),
        ),
        Occasion.WRONG_DOUBT: (pgettext("Coop", "Sorry, sorry!"), pgettext("Coop", "Oh, crumbs.")),
        Occasion.CAUGHT: (
            pgettext("Coop", "I panicked!"),
            pgettext("Coop", "I confess!"),
            pgettext("Coop", "I had to!"),
        ),
        Occasion.VINDICATED: (pgettext("Coop", "I just shake!"), pgettext("Coop", "It's my face!")),
        Occasion.HECKLE: (pgettext("Coop", "Um... boo?"), pgettext("Coop", "Is that a hawk?")),
        Occasion.BIG_PILE: (
            pgettext("Coop", "I can't fly now!"),
            pgettext("Coop", "Too much post!"),
        ),
        Occasion.NEARLY_OUT: (pgettext("Coop", "Homing in!"), pgettext("Coop", "Don't flap...")),
        Occasion.WON: (pgettext("Coop", "What a coo!"), pgettext("Coop", "Me? Really?")),
        Occasion.LOST: (pgettext("Coop", "Phew, it's over."), pgettext("Coop", "Crumbs again.")),
    },
    "finn": {
        Occasion.GREETING: (
            # Translators: Finn, a shark, is cheerful, hungry and menacing. Keep the voice, and make
            # your own puns. A bubble has room for about 16 letters.
            pgettext("Finn", "Come on in!"),
            pgettext("Finn", "Water's lovely."),
            pgettext("Finn", "Hello, chum."),
        ),
        Occasion.RIGHT_DOUBT: (
            pgettext("Finn", "Chomp!"),
            pgettext("Finn", "Smelled fishy."),
            pgettext("Finn", "Snack time!"),
        ),
        Occasion.WRONG_DOUBT: (pgettext("Finn", "Bit a rock."), pgettext("Finn", "Ow, my tooth!")),
        Occasion.CAUGHT: (pgettext("Finn", "Hooked!"), pgettext("Finn", "Red herring!")),
        Occasion.VINDICATED: (pgettext("Finn", "The whole tooth!"), pgettext("Finn", "You bit!")),
        Occasion.HECKLE: (pgettext("Finn", "Behind you!"), pgettext("Finn", "I smell fear!")),
        Occasion.BIG_PILE: (pgettext("Finn", "A big mouthful."), pgettext("Finn", "In deep now.")),
        Occasion.NEARLY_OUT: (pgettext("Finn", "Circling..."), pgettext("Finn", "Closing in.")),
        Occasion.WON: (pgettext("Finn", "Card shark!"), pgettext("Finn", "Fin.")),
        Occasion.LOST: (pgettext("Finn", "All washed up."), pgettext("Finn", "Still hungry.")),
    },
}


def remark(character: str, occasion: Occasion, roll: float) -> str:
    """One of the character's lines for the occasion, chosen by ``roll``, from 0 to 1."""
    lines = _REMARKS[character][occasion]
    return lines[min(int(roll * len(lines)), len(lines) - 1)]
