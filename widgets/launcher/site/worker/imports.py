"""Unpacks a pack when one of its modules is first imported."""

import sys
import warnings
import zlib
from collections.abc import Sequence
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from kit.errors import KitError
from kit.words import _

GZIP = 31
"""zlib's name for that format."""
CHUNK = 2**16
ABSENT = ("numpy._distributor_init_local", "multiprocessing.synchronize")
"""NumPy and tqdm try these, which cannot work here. Looking for one would fetch a whole pack."""


class NotFetched(KitError):
    """A pack has not arrived. The next import tries again."""


class Packs:
    """The last of `sys.meta_path`. `host` is the worker's script."""

    def __init__(self, host: Any) -> None:
        self._host = host
        self._waiting: dict[str, list[str]] = host.waiting.to_py()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, _target: object = None
    ) -> ModuleSpec | None:
        top = None if name in ABSENT else name.partition(".")[0]
        for pack in [pack for pack, tops in self._waiting.items() if top in tops]:
            self.unpack(pack)
            if spec := PathFinder.find_spec(name, path):
                return spec
        return None

    def unpack(self, pack: str) -> None:
        if pack not in self._waiting:
            return
        if pack == "library":  # Alone, the folders that they share would pass for empty packages.
            self.unpack("lessons")
        fetched = self._host.fetch(pack)
        if not fetched:
            raise NotFetched(
                _("Part of the site could not be fetched. Check the connection, and try again.")
            )
        self._host.unpack(_inflated(fetched))
        del self._waiting[pack]
        invalidate_caches()


def _inflated(fetched: Any) -> Any:
    """From one of the browser's arrays to another, by chunks: Python's memory never shrinks."""
    size = int.from_bytes(fetched.subarray(-4).to_bytes(), "little")  # as gzip notes it
    whole, inflater, filled = fetched.constructor.new(size), zlib.decompressobj(GZIP), 0
    for start in range(0, len(fetched), CHUNK):
        chunk = inflater.decompress(fetched.subarray(start, start + CHUNK).to_bytes())
        whole.subarray(filled, filled := filled + len(chunk)).assign(chunk)
    return whole


def install(host: Any) -> Packs:
    sys.meta_path.append(packs := Packs(host))
    warnings.filterwarnings("ignore", "tqdm:disabling monitor")  # A browser has no threads.
    return packs
