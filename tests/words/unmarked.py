"""Finds words in the source that are not marked for translation.

``python -m tests.words.unmarked [PATH ...]`` lists them.
"""

import ast
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGES = ("game", "scenes", "sprites")
MARKERS = ("_", "pgettext", "ngettext")
# Records, the arena and the command line keep to English, and so do faults found in a file.
IN_ENGLISH = ("game/arena/", "game/records/", "game/fields.py", "game/_library.py")
IN_ENGLISH += ("game/storage/ids.py", "game/storage/crash_log.py")
_WORDLESS = ("sprites/engine/", "sprites/theme.py")
# The end of a line whose strings no player reads, or that stay the same in every language.
AS_IT_IS = "# not translated"
_SHOWN_ERRORS = ("RefusalError",)
_QUIET_CALLS = ("TypeVar", "TypeVarTuple", "NewType", "compile", "getattr", "hasattr", "cast")
_QUIET_CALLS += ("fail", "refuse")  # a Field's, for a fault in a file
_CARDS = re.compile(r"(([2-9AJQK]|10)[CDHS] ?|JOKER)+")
_WORDS = re.compile(r"(?<![\w#])([A-Z][a-z]+|[A-Z]{2,})(?![\w])|(\b[AI]|[a-z]{2,})[,.:]? [a-z]{2,}")
_DRAWING = re.compile(r'</|/>|="|(translate|rotate|scale)\(|^[MLQC]-?(\d|xx)')


def _called(node):
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", None) or getattr(function, "attr", "")


def _is_quiet(node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert():
            return True
        case ast.Raise(exc=error):
            return _called(error) not in _SHOWN_ERRORS
    return _called(node) in _QUIET_CALLS


def _is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _strings(node):
    """Each string's line and words, but for those that are marked."""
    if _is_quiet(node):
        return
    if _called(node) in MARKERS:
        for message in node.args[: 1 if _called(node) == "_" else 2]:
            if not _is_literal(message):
                yield node, "Only a literal can be marked"
    elif isinstance(node, ast.JoinedStr):
        yield node, "".join(part.value if _is_literal(part) else "xx" for part in node.values)
        for part in node.values:
            yield from () if _is_literal(part) else _strings(part.value)
    elif _is_literal(node):
        yield node, node.value
    else:
        for child in ast.iter_child_nodes(node):
            yield from _strings(child)


def unmarked_in(source):
    lines = source.splitlines()
    return [
        (node.lineno, words)
        for node, words in _strings(ast.parse(source))
        if re.search("[a-wyzA-Z]", words)
        and _WORDS.search(words)
        and not _DRAWING.search(words)
        and not _CARDS.fullmatch(words)
        and AS_IT_IS not in lines[node.end_lineno - 1]
    ]


def unmarked(within=PACKAGES):
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        name = path.relative_to(ROOT).as_posix()
        if name.startswith(tuple(within)) and not name.startswith(IN_ENGLISH + _WORDLESS):
            found = unmarked_in(path.read_text(encoding="utf-8"))
            yield from (f"{name}:{line}: {words!r}" for line, words in found)


if __name__ == "__main__":
    print(*unmarked(sys.argv[1:] or PACKAGES), sep="\n")
