"""Who is playing: the regulars, and the person who plays alone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.people.cabinet import cabinet_of, carried_over
from game.people.characters import CHARACTERS
from game.people.names import name_key
from game.people.regulars import Regular, regular_called, remembering, with_figures
from game.table.seating import Assist, HandMode, Player
from game.words import _, ngettext, pgettext
from scenes.app.services import Services
from scenes.flows.evening import Evening
from scenes.manager import Flow, show
from scenes.menus.naming import NameScene
from scenes.menus.question import QuestionScene
from scenes.ui.choices import change_settings
from scenes.ui.name_forgetting import Forget


def regulars_of(evening: Evening) -> tuple[Regular, ...]:
    return with_figures(evening.services.settings.regulars, evening.store.scores().lifetime)


def remember(services: Services, players: Iterable[Player]) -> None:
    change_settings(services, regulars=remembering(services.settings.regulars, players))


def with_help(player: Player, source: Player | Regular) -> Player:
    return replace(player, assist=source.assist, aids=source.aids)


def keep_help(services: Services, player: Player, is_alone: bool) -> None:
    """With their name. Someone alone who has none keeps it until the game is quit."""
    if regular := regular_called(player.nickname, services.settings.regulars):
        player = replace(player, character=regular.character or player.character)
    if player.nickname:
        remember(services, [player])
    elif is_alone:
        services.unnamed = Regular("", None, player.assist, player.aids)


def with_latest_help(services: Services, player: Player, is_alone: bool) -> Player:
    """For someone in a saved game. A face hold that was chosen for that game stays."""
    latest = regular_called(player.nickname, services.settings.regulars)
    if is_alone and not player.nickname and services.unnamed != Regular(""):
        latest = services.unnamed
    if latest is None or player.phone or not player.is_person:
        return player
    assist = latest.assist if player.assist is Assist.NONE else player.assist
    return replace(player, assist=assist, aids=latest.aids)


def lone_player(services: Services) -> Player:
    """Whoever played alone last, as they like to play."""
    settings = services.settings
    you = Player(CHARACTERS[0], hand=HandMode.OPEN, initials=settings.initials)
    return _called(services, with_help(you, services.unnamed), settings.lone_name)


def ask_name(evening: Evening, player: Player) -> Flow[Player]:
    """The answer is also who plays alone from now on."""
    services = evening.services
    scene = NameScene(services, player, regulars_of(evening))
    while isinstance(name := (yield from show(scene)), Forget):
        if (yield from offer_to_forget(evening, name.name, player.character)):
            if name_key(name.name) == name_key(player.nickname):
                player = with_help(replace(player, nickname="", initials=""), Regular(""))
            scene = NameScene(services, player, regulars_of(evening))
    if name == player.nickname:
        return player
    before, services.unnamed = player, Regular("")
    if player.nickname:  # the help that came with the old name goes with it
        player = with_help(player, services.unnamed)
    player = _called(services, replace(player, initials=""), name)
    evening.store.change_cabinets(partial(carried_over, before, player))
    change_settings(services, name=name, initials="")
    remember(services, [player])
    return player


def offer_to_forget(evening: Evening, name: str, asker: str) -> Flow[bool]:
    """Says what would go, and returns whether it went."""
    services, store = evening.services, evening.store
    scores = store.scores()
    games = sum(t.games for each, t in scores.lifetime.items() if name_key(each) == name_key(name))
    trophies = len(cabinet_of(scores.cabinets, name).trophies)
    words = _(
        "{name} goes for good, with the figures of {games} and {trophies}. "
        "Replays, saved games and the top ten stay as they are."
    ).format(
        name=name,
        games=ngettext("{count} game", "{count} games", games),
        trophies=ngettext("{count} trophy", "{count} trophies", trophies),
    )
    answers = {
        "keep": (pgettext("one player", "Keep them").upper(), _("Nothing changes.")),
        "forget": (pgettext("one player", "Forget them").upper(), _("This cannot be undone.")),
    }
    question = QuestionScene(services, _("Forget this player?").upper(), words, answers, asker)
    if (yield from show(question)) != "forget":
        return False
    store.forget(name)
    services.settings = store.settings
    services.notify(_("{name} is forgotten.").format(name=name))
    return True


def _called(services: Services, player: Player, name: str) -> Player:
    if (regular := regular_called(name, services.settings.regulars)) and regular.character:
        player = with_help(replace(player, character=regular.character), regular)
    return replace(player, nickname=name)
