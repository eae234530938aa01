"""Unpacks a pack when one of its modules is first imported."""

import sys
import warnings
import zlib
from collections.abc import Sequence
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

GZIP = 31
"""zlib's name for that format."""


class Packs:
    """The last of `sys.meta_path`. `host` is the worker's script."""

    def __init__(self, host: Any) -> None:
        self._host = host
        self._waiting: dict[str, list[str]] = host.waiting.to_py()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, _target: object = None
    ) -> ModuleSpec | None:
        top = name.partition(".")[0]
        for pack in [pack for pack, tops in self._waiting.items() if top in tops]:
            self.unpack(pack)
            if spec := PathFinder.find_spec(name, path):
                return spec
        return None

    def unpack(self, pack: str) -> None:
        from pyodide.ffi import to_js  # type: ignore[import-not-found]

        fetched = self._host.fetch(pack)
        if not fetched:
            from kit.errors import BadSetup
            from kit.words import _

            raise BadSetup(
                _("Part of the site could not be fetched. Check the connection, and try again.")
            )
        self._host.unpack(to_js(zlib.decompress(fetched.to_bytes(), GZIP)))
        del self._waiting[pack]
        invalidate_caches()


def install(host: Any) -> None:
    sys.meta_path.append(Packs(host))
    warnings.filterwarnings("ignore", "tqdm:disabling monitor")  # A browser has no threads.
