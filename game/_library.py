"""Lets an installed copy be imported as ``straight_face.game`` and so on.

The source imports itself by plain names. Each module is loaded once, under its plain name, and
its long name is another name for the same module.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

_PREFIX = "straight_face."
_PACKAGES = ("game", "scenes", "sounds", "sprites")
_ROOT = Path(__file__).resolve().parent.parent


class _LongNames(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        plain = fullname.removeprefix(_PREFIX)
        if plain == fullname or plain.partition(".")[0] not in _PACKAGES:
            return None
        found = find_spec(plain)
        return found and ModuleSpec(fullname, self, origin=found.origin)

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(module.__name__.removeprefix(_PREFIX))


def _own_file(name: str) -> Path:
    return _ROOT / name / "__init__.py"


def _stranger(name: str) -> str | None:
    """Where another module of this name is, if the caller has imported one or could."""
    if name in sys.modules:
        file = getattr(sys.modules[name], "__file__", None) or "no file"
    else:
        # A bare folder of sounds or sprites has no origin, and a running script needs no import.
        file = (spec := find_spec(name)) and spec.origin
        script = getattr(sys.modules.get("__main__"), "__file__", None)
        if not file or (script and Path(file).resolve() == Path(script).resolve()):
            return None
    return None if Path(file).resolve() == _own_file(name) else file


def _share_names() -> None:
    for name in _PACKAGES:
        if file := _stranger(name):
            raise ImportError(
                f"Straight Face needs the module name {name!r}, which another module has "
                f"({file}). Rename that one, or move it into a package."
            )
    for name in _PACKAGES:
        if name not in sys.modules:
            spec = spec_from_file_location(name, _own_file(name))
            assert spec is not None and spec.loader is not None
            sys.modules[name] = module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
        sys.modules[_PREFIX + name] = sys.modules[name]
        setattr(sys.modules[_PREFIX[:-1]], name, sys.modules[name])
    sys.modules["game._library"] = sys.modules[__name__]
    sys.meta_path.insert(0, _LongNames())
