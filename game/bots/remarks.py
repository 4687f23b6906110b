"""What each character says."""

from __future__ import annotations

from enum import StrEnum


class Occasion(StrEnum):
    """Each is a public event, so a remark gives nothing away."""

    GREETING = "greeting"
    RIGHT_DOUBT = "right doubt"
    WRONG_DOUBT = "wrong doubt"
    CAUGHT = "caught"
    VINDICATED = "vindicated"
    HECKLE = "heckle"
    BIG_PILE = "big pile"
    NEARLY_OUT = "nearly out"
    WON = "won"
    LOST = "lost"


_REMARKS: dict[str, dict[Occasion, tuple[str, ...]]] = {
    "vix": {
        Occasion.GREETING: ("Trust me.", "Hello, chickens.", "Would I lie?"),
        Occasion.RIGHT_DOUBT: ("Amateur.", "I wrote that one", "Outfoxed!"),
        Occasion.WRONG_DOUBT: ("Honest? Ugh.", "Just testing."),
        Occasion.CAUGHT: ("Who, me?", "A tiny fib.", "Worth a try."),
        Occasion.VINDICATED: ("Surprise!", "It does happen.", "Took the bait!"),
        Occasion.HECKLE: ("Nervous, dear?", "Psst! Your nose!"),
        Occasion.BIG_PILE: ("All in the plan.", "More to fib with"),
        Occasion.NEARLY_OUT: ("Don't mind me.", "Look over there!"),
        Occasion.WON: ("Sly does it.", "Fair and square!"),
        Occasion.LOST: ("Sour grapes.", "I let you win."),
    },
    "otto": {
        Occasion.GREETING: ("I shall count.", "Good evening.", "Pencils ready."),
        Occasion.RIGHT_DOUBT: ("As calculated.", "Simple sums.", "Elementary."),
        Occasion.WRONG_DOUBT: ("Carry the one...", "Most irregular."),
        Occasion.CAUGHT: ("A rounding slip.", "Hoo, me?", "Purely research."),
        Occasion.VINDICATED: ("Do read up.", "Facts are facts."),
        Occasion.HECKLE: ("Ahem.", "Show your work!"),
        Occasion.BIG_PILE: ("More data!", "Heavy reading."),
        Occasion.NEARLY_OUT: ("In conclusion...", "Last chapter."),
        Occasion.WON: ("Class dismissed.", "What a hoot!"),
        Occasion.LOST: ("Back to my books", "Unwise of me."),
    },
    "mudge": {
        Occasion.GREETING: ("Mm.", "Evening.", "Any flies?"),
        Occasion.RIGHT_DOUBT: ("Toad you so.", "Thought so."),
        Occasion.WRONG_DOUBT: ("Huh.", "Why did I move?"),
        Occasion.CAUGHT: ("Ribbit.", "Warts and all."),
        Occasion.VINDICATED: ("Yep.", "Toadally true."),
        Occasion.HECKLE: ("Burp.", "Croak."),
        Occasion.BIG_PILE: ("Swamped.", "Bogged down."),
        Occasion.NEARLY_OUT: ("No rush.", "A hop to go."),
        Occasion.WON: ("This is my grin.", "Oh. Good."),
        Occasion.LOST: ("Back to the bog.", "Nap time."),
    },
    "duchess": {
        Occasion.GREETING: ("You may bow.", "Charmed, surely.", "Amuse me."),
        Occasion.RIGHT_DOUBT: ("How common.", "I smelled a rat.", "Purrfect."),
        Occasion.WRONG_DOUBT: ("I meant to.", "How dare you."),
        Occasion.CAUGHT: ("The butler did!", "You saw nothing."),
        Occasion.VINDICATED: ("The very idea!", "Now apologise."),
        Occasion.HECKLE: ("Sit up straight!", "Hiss, darling."),
        Occasion.BIG_PILE: ("Fetch a porter!", "A cat-astrophe!"),
        Occasion.NEARLY_OUT: ("Call my coach.", "Must dash."),
        Occasion.WON: ("Naturally.", "Cream, please."),
        Occasion.LOST: ("Not amused.", "Eight lives left"),
    },
    "baron": {
        Occasion.GREETING: ("What ho!", "On my honour!", "Warm in here?"),
        Occasion.RIGHT_DOUBT: ("Poppycock!", "Scoundrel!"),
        Occasion.WRONG_DOUBT: ("Good gravy!", "Harrumph!"),
        Occasion.CAUGHT: ("Oh, blubber.", "Wrong monocle!", "A misprint, sir!"),
        Occasion.VINDICATED: ("Tusk, tusk!", "Even I'm amazed!"),
        Occasion.HECKLE: ("Balderdash!", "Steady, old bean"),
        Occasion.BIG_PILE: ("Mere ballast!", "Iceberg ahead!"),
        Occasion.NEARLY_OUT: ("Land ho!", "Ready my medal!"),
        Occasion.WON: ("Build my statue!", "Jolly good, me!"),
        Occasion.LOST: ("Sunk, by gum!", "A moral victory!"),
    },
    "rocco": {
        Occasion.GREETING: ("Nice watch, pal.", "Deal me in!", "It's not a mask."),
        Occasion.RIGHT_DOUBT: ("Busted, pal!", "I know garbage."),
        Occasion.WRONG_DOUBT: ("Aw, rubbish.", "I was set up!"),
        Occasion.CAUGHT: ("I was framed!", "Sticky paws.", "It fell in!"),
        Occasion.VINDICATED: ("Clean paws!", "Got an alibi!"),
        Occasion.HECKLE: ("Boo!", "Shoe's untied!", "Wobble wobble!"),
        Occasion.BIG_PILE: ("Ooh, trash!", "What a haul!"),
        Occasion.NEARLY_OUT: ("Start the van!", "Getaway time."),
        Occasion.WON: ("Stole it!", "Perfect crime!"),
        Occasion.LOST: ("I was robbed!", "Bin there."),
    },
    "coop": {
        Occasion.GREETING: ("Is there bread?", "Be gentle!", "Oh! Hello!"),
        Occasion.RIGHT_DOUBT: ("I was right?!", "Sorry! But ha!"),
        Occasion.WRONG_DOUBT: ("Sorry, sorry!", "Oh, crumbs."),
        Occasion.CAUGHT: ("I panicked!", "I confess!", "I had to!"),
        Occasion.VINDICATED: ("I just shake!", "It's my face!"),
        Occasion.HECKLE: ("Um... boo?", "Is that a hawk?"),
        Occasion.BIG_PILE: ("I can't fly now!", "Too much post!"),
        Occasion.NEARLY_OUT: ("Homing in!", "Don't flap..."),
        Occasion.WON: ("What a coo!", "Me? Really?"),
        Occasion.LOST: ("Phew, it's over.", "Crumbs again."),
    },
    "finn": {
        Occasion.GREETING: ("Come on in!", "Water's lovely.", "Hello, chum."),
        Occasion.RIGHT_DOUBT: ("Chomp!", "Smelled fishy.", "Snack time!"),
        Occasion.WRONG_DOUBT: ("Bit a rock.", "Ow, my tooth!"),
        Occasion.CAUGHT: ("Hooked!", "Red herring!"),
        Occasion.VINDICATED: ("The whole tooth!", "You bit!"),
        Occasion.HECKLE: ("Behind you!", "I smell fear!"),
        Occasion.BIG_PILE: ("A big mouthful.", "In deep now."),
        Occasion.NEARLY_OUT: ("Circling...", "Closing in."),
        Occasion.WON: ("Card shark!", "Fin."),
        Occasion.LOST: ("All washed up.", "Still hungry."),
    },
}


def remark(character: str, occasion: Occasion, roll: float) -> str:
    """One of the character's lines for the occasion, chosen by ``roll``, from 0 to 1."""
    lines = _REMARKS[character][occasion]
    return lines[min(int(roll * len(lines)), len(lines) - 1)]
