"""Nothing that ``game`` words for a player is left in English."""

from dataclasses import fields, is_dataclass
from random import Random

import pytest

from game.bots.bot import Level
from game.bots.cast import STYLES
from game.bots.remarks import Occasion, remark
from game.catalog import GAMES, specs
from game.match import Match
from game.modes.arcade.perks import PERKS
from game.modes.arcade.scoring import score_of
from game.modes.arcade.tables import EDITIONS
from game.modes.board import Board, Entry
from game.modes.quick_play import choice_name, quick_choices
from game.modes.show import points
from game.modes.show.acts import ACTS, FULL, venue_of
from game.modes.show.awards import honours
from game.modes.warm_up import TITLES, WarmUp
from game.people.characters import CHARACTERS
from game.people.feats import TROPHIES
from game.review import highlights
from game.rules.cards import Suit
from game.rules.decisions import PlayCards
from game.rules.events import Doubted
from game.rules.spec import GameOptions, Preset
from game.settings import Shout
from game.storage.folder import Folder
from game.storage.store import Store
from game.table import hints
from game.table.account import Account, doing, tie_words, with_notes, worded
from game.table.aids import AIDS
from game.table.picking import Picker
from game.table.seating import Assist, HandMode, Holds, Player
from game.words import said
from tests.game.tables import events_of, random_game
from tests.words import made_up

PRESETS = [
    pytest.param(GameOptions(spec).with_preset(preset), id=f"{spec.key}-{preset}")
    for spec in specs()
    for preset in spec.presets
]


def faults_in(lines, names=CHARACTERS):
    """The lines that keep some English, or a placeholder."""
    with made_up.installed():
        spoken = {said(line, made_up.CODE) for line in lines}
    assert any(spoken)
    return {line for line in spoken if made_up.english_in(line, names) or "{" in line}


def name(seat):
    return CHARACTERS[seat].title()


def words_in(*things):
    """Every string among their fields, and among those fields' own."""
    for thing in things:
        if isinstance(thing, str):
            yield thing
        elif isinstance(thing, tuple):
            yield from words_in(*thing)
        elif is_dataclass(type(thing)):
            yield from words_in(*(getattr(thing, field.name) for field in fields(thing)))


def told_now(match):
    """To the seat that decides, or to the next if a play awaits its doubt."""
    claim = match.public_view().claim
    seat = (claim.seat + 1) % match.public_view().seats if claim else match.decision.seat
    view = match.view(seat)
    account = Account(view, match.events(seat), view.options.spec.cards_are_clues)
    yield from (doing(view, name), account.yours_next, account.advice)
    yield from (news.told(name) for news in (*account.bounties, account.latest_gain) if news)
    if account.notebook:
        yield account.tally
    if isinstance(view.prompt, PlayCards):
        yield from words_in(view.prompt)
        picker = Picker(view, tuple(Suit))
        yield hints.for_play(account, picker)
        picker.add_true()
        yield hints.for_play(account, picker)
    elif view.prompt:
        for words in words_in(view.prompt):
            yield worded(words, view, name)
        yield with_notes(worded(view.prompt.note, view, name), account.ruled_out)
    elif claim:
        yield from (claim.words, account.evidence(claim.rank), hints.for_claim(account, claim))


def told_of(record):
    match = Match(record.deal)
    for move in record.moves:
        yield from told_now(match)
        match.apply(move)
    yield from (tie_words(doubt, name) for doubt in events_of(match, Doubted))
    yield from words_in(*highlights.moments(record), *highlights.awards(record))
    yield from words_in(*score_of(record, 0, 0).breakdown())


@pytest.mark.parametrize("options", PRESETS)
def test_a_game_and_its_lie_reel(options):
    """The records have no names, so the lie reel numbers its players."""
    options, seats = options.with_rules(limit=20), options.spec.usual_seats
    records = (random_game(options, seats, seed).record() for seed in range(5))
    assert not faults_in(line for record in records for line in told_of(record))


@pytest.mark.parametrize("options", PRESETS)
def test_the_rules_on_offer(options):
    spec = options.spec
    lines = [spec.title, spec.seats_in_words, *words_in(spec.presets[options.preset])]
    for option in (option for option in spec.options if option.offered(options)):
        lines += [option.label, option.help]
        for value in option.values:
            changed = options.with_rules(**{option.name: value})
            lines += [option.shown(changed), changed.rules_title]
    assert not faults_in(lines)


def test_the_choices_of_a_menu():
    labels = [
        each.label for kind in (Level, Preset, HandMode, Assist, Holds, Shout) for each in kind
    ]
    assert not faults_in([*labels, *map(choice_name, quick_choices()), *words_in(*AIDS.values())])


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_character(character):
    lines = [remark(character, occasion, roll) for occasion in Occasion for roll in (0, 0.5, 1)]
    assert not faults_in([STYLES[character].blurb, *lines])


@pytest.mark.parametrize("game", GAMES)
def test_the_lessons(game):
    for lesson in GAMES[game].lessons:
        assert not faults_in([lesson.title, lesson.pitch, *(beat.words for beat in lesson.beats)])


def test_the_trophies():
    rows = [(each.title, each.task, each.prize_title) for each in TROPHIES.values()]
    assert not faults_in(words_in(*rows))


def test_the_arcade():
    rungs = [rung for edition in EDITIONS.values() for rung in edition]
    rows = [(perk.title, perk.about) for perk in PERKS.values()]
    for twist in (rung.twist for rung in rungs if rung.twist):
        rows.append((twist.title, twist.rule, twist.plan.format(rival=name(0))))
    assert not faults_in(words_in(*rows, *(rung.title for rung in rungs)))


def test_the_show():
    rows = [(act.title, act.sentence) for act in ACTS.values()]
    rows += [venue_of(game, FULL).title for game in range(FULL)]
    for deed in (*points.deeds_of(0, []), "wins", "watched", "right_votes", "wrong_votes"):
        board = Board(tuple(Entry(Player(CHARACTERS[n]), deeds={deed: n}) for n in range(3)))
        rows += [honour for _, honour in honours(board)]
    assert not faults_in(words_in(*rows))


def test_a_warm_up():
    """One doubts everything, two doubt only the lie, and one never presses."""
    warm_up, lines = (
        WarmUp([Player(each) for each in CHARACTERS[:4]], Random(1)),
        {*TITLES.values()},
    )
    while not warm_up.finished:
        warm_up.press(0, True)
        if warm_up.is_lie:
            warm_up.doubt(2 if warm_up.lanes[1].caught_in is not None else 1)
        warm_up.update(0.25)
        captions = filter(None, map(warm_up.caption, warm_up.seats))
        claim = warm_up.claimed.words if warm_up.claimed else ""
        lines |= {warm_up.advice, claim, *(caption.words for caption in captions)}
    assert not faults_in(lines)


def test_notices_keep_only_a_files_name_and_its_fault_in_english(tmp_path):
    (tmp_path / "settings.json").write_text("")
    (tmp_path / "save.json").write_text('{"format": 99}')
    notices = Store(tmp_path).take_notices()
    assert len(notices) == 2
    assert not faults_in(notices, ["settings.json save.json", "file: is empty"])


def test_the_notices_of_a_folder_that_another_copy_holds(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.folder.LOCK_PATIENCE", 0)
    ours = Folder(tmp_path)
    with Folder(tmp_path).locked(), pytest.raises(TimeoutError) as refusal, ours.locked():
        pass
    ours.tell_of_disk(refusal.value)
    ours.tell_of_recovery()
    assert not faults_in(ours.take_notices())
