"""Run by the build, in Pyodide: notes which modules the site uses, and compiles them."""

import json
import marshal
import os
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from types import ModuleType

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""A header that tells Python to trust the bytecode without reading its source."""


def rehearse(library: str, used: Sequence[str]) -> dict[str, bytes]:
    sys.dont_write_bytecode = False  # so that nothing is compiled twice
    _deal_first_cards()
    at_start = list(_imported(library))
    _use_the_rest(used)
    files = {"at_start.json": json.dumps(at_start).encode()}
    for path, module in _imported(library).items():
        spec = module.__spec__
        code = spec.loader.get_code(spec.name)  # type: ignore[union-attr]
        files[path] = MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
    return files


def _imported(library: str) -> dict[str, ModuleType]:
    found = {}
    for module in list(sys.modules.values()):
        origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
        if origin.startswith(library) and origin.endswith(".py"):
            found[os.path.relpath(origin, library)] = module
    return found


def _deal_first_cards() -> None:
    from kit.catalogue import GAMES
    from widgets.core.address import PLAY_PAGE
    from widgets.core.notebooks import NOTEBOOKS
    from widgets.launcher.site.worker.tab import Tab

    import_module("widgets.launcher.site.worker.imports")

    tab = Tab(lambda *_message: None, lambda _seconds: None)
    tab.open(str(NOTEBOOKS / PLAY_PAGE), "/")
    for query in ("lang=en", "lang=pl", *(f"game={name}&deal=1" for name in GAMES)):
        tab.hear(0, json.dumps({"do": "hello", "address": f"/?{query}"}))


def _use_the_rest(used: Sequence[str]) -> None:
    for name in used:
        import_module(name)
    for package in map(import_module, ("kit", "widgets")):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            with suppress(ImportError):  # It is for a kernel.
                import_module(found.name)
    import kit

    kit.simulate(kit.KvaKva(), n=2)
