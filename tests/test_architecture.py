"""The layout and the import directions of docs/architecture.md."""

import ast
import graphlib
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import main
from game.catalog import specs
from game.rules.spec import Game

ROOT = Path(__file__).parent.parent
PACKAGES = ("game", "scenes", "sounds", "sprites")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
VALUE_TYPES = [
    f"game.rules.{name}"
    for name in ("cards", "moves", "events", "views", "spec", "claims", "decisions")
]
VALUE_TYPES += ["game.rules.doubt", "game.rules.treasure", "game.people.characters"]
VALUE_TYPES += ["game.people.names", "game.words"]
GAME_WORDS = [word for spec in specs() for word in (spec.key, spec.title)]
BELOW_SCENES = ["game", "sprites", "sounds", "pygame"]
UNDER_EVERY_SCENE = [*BELOW_SCENES, "scenes.input", "scenes.app", "scenes.manager", "scenes.ui"]
# Besides itself. A module belongs to the first entry that holds it.
MAY_IMPORT = {
    "game.rules.options": ["game.catalog", "game.rules"],
    "game.rules": ["game.fields", "game.words"],
    "game.bots.roster": ["game"],
    "game.bots": [*VALUE_TYPES, "game.chance", "game.clock", "game.hold"],
    "game.phones": ["game", "websockets", "segno", "psutil"],
    "game.storage": ["game", "filelock", "platformdirs"],
    "game": [],
    "sprites": [*VALUE_TYPES, "pygame"],
    "sounds": [*VALUE_TYPES, "pygame"],
    "scenes.input": BELOW_SCENES,
    **dict.fromkeys(("scenes.app", "scenes.manager", "scenes.ui"), UNDER_EVERY_SCENE),
    "scenes.window": UNDER_EVERY_SCENE,
    "scenes.flows": [*BELOW_SCENES, "scenes"],
}
A_SCENE_MAY_IMPORT = [*UNDER_EVERY_SCENE, "scenes.table", "scenes.games", "scenes.seating"]


def within(module, package):
    return f"{module}.".startswith(f"{package}.")


def imports_in(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def forbidden_imports(module, source):
    own_scene = ".".join(module.split(".")[:2])
    home = next((package for package in MAY_IMPORT if within(module, package)), own_scene)
    allowed = [home, *MAY_IMPORT.get(home, A_SCENE_MAY_IMPORT), *sys.stdlib_module_names]
    is_core = within(module, "game") and not within(module, "game.phones")
    return [
        name
        for name in imports_in(source)
        if not any(within(name, a) for a in allowed) or (is_core and within(name, "game.phones"))
    ]


def modules():
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    return {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in paths}


def test_imports_run_one_way():
    found = {
        module: forbidden_imports(module, path.read_text(encoding="utf-8"))
        for module, path in modules().items()
    }
    assert len(found) > 100
    assert {module: names for module, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("game.match", "def late():\n    import pygame"),
        ("game.rules.doubt", "from game import match"),
        ("game.table.port", "from game.phones import messages"),
        ("game.bots.doubt.plan", "from game.rules import referee"),
        ("sprites.cards.deck", "from game.match import Match"),
        ("sounds.mixer", "import numpy"),
        ("scenes.app.app", "from scenes.table.table import Table"),
        ("scenes.table.table", "from scenes.turn import scene"),
        ("scenes.menu", "from scenes.menus.options import OptionsScene"),
        ("scenes.turn.scene", "from ..flows import game"),
    ],
)
def test_an_import_the_wrong_way_is_noticed(module, source):
    assert forbidden_imports(module, source)


def import_circle(sources):
    """Modules that import each other in a ring, if any do. Lazy and type-only imports count."""
    graph = {
        module: {m for name in imports_in(source) for m in (name, name.rpartition(".")[0])}
        for module, source in sources.items()
    }
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def sources():
    return {module: path.read_text(encoding="utf-8") for module, path in modules().items()}


def test_no_imports_run_in_a_circle():
    assert import_circle(sources()) is None


@pytest.mark.parametrize(
    "line",
    [
        "def late():\n    from game.rules import referee",
        "if TYPE_CHECKING:\n    from game.rules.views import SeatView",
        "import game.match",
    ],
)
def test_a_circle_is_noticed(line):
    planted = sources()
    planted["game.rules.cards"] += line
    assert "game.rules.cards" in import_circle(planted)


def names_a_game(node):
    is_member = isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("Game")
    return is_member and node.attr in Game.__members__


def branches_on_game(source):
    """The lines that compare a game with one in particular, or list or key by the ones known."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare(left=left, comparators=others):
                parts = [part for side in (left, *others) for part in ast.walk(side)]
                asks = any(getattr(part, "attr", "") in ("game", "key", "title") for part in parts)
                asks |= any(getattr(part, "id", "") == "game" for part in parts)
                spelt = any(getattr(part, "value", None) in GAME_WORDS for part in parts)
                found = any(map(names_a_game, parts)) or (asks and spelt)
            case ast.MatchValue(value=value):
                found = names_a_game(value)
            case ast.Dict(keys=keys):
                found = any(map(names_a_game, keys))
            case ast.For(iter=ast.Name(id="Game")) | ast.comprehension(iter=ast.Name(id="Game")):
                found = True
            case _:
                found = False
        if found:
            yield getattr(node, "lineno", None) or node.iter.lineno


def test_shared_code_never_branches_on_which_game_it_is():
    paths = [ROOT / "main.py", *modules().values()]
    found = {path: [*branches_on_game(path.read_text(encoding="utf-8"))] for path in paths}
    assert {path: lines for path, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    "source",
    [
        "if options.game is Game.DOUBT: pass",
        "feels = game in (options.Game.TREASURE,)",
        "feels = options.game != 'treasure'",
        "feels = spec.title == 'I Doubt It'",
        "match game:\n    case Game.DOUBT: pass",
        "seats = {Game.DOUBT: 4}[game]",
        "titles = [TITLES[game] for game in Game]",
    ],
)
def test_a_branch_on_the_game_is_noticed(source):
    assert [*branches_on_game(source)]


def test_the_top_level_is_fixed():
    ignored = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()]
    names = {path.name for path in ROOT.iterdir() if not any(map(path.match, [".*", *ignored]))}
    fixed = {"main.py", *PACKAGES, "tests", "requirements.txt"}
    assert fixed <= names <= fixed | {"README.md", "pyproject.toml", "docs"}


def test_every_package_is_listed_for_the_wheel():
    folders = {module.rpartition(".")[0] for module in modules()}
    listed = set(PROJECT["tool"]["setuptools"]["packages"])
    assert listed == {"straight_face", *(f"straight_face.{folder}" for folder in folders)}


def test_no_tests_folder_can_shadow_a_package():
    folders = {path.parent for path in (ROOT / "tests").rglob("*.py")}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []


def test_the_version_is_the_same_everywhere():
    assert PROJECT["project"]["version"] == main.VERSION


def test_pip_and_uv_install_the_same_things():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    required = [line for line in lines if line and not line.startswith("#")]
    assert required == PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["dev"]


def test_importing_starts_nothing():
    script = (
        f"import threading, pygame, {', '.join(m for m in modules() if '__' not in m)}\n"
        "parts = pygame.display, pygame.font, pygame.joystick, pygame.mixer\n"
        "assert not any(part.get_init() for part in parts) and threading.active_count() == 1"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
