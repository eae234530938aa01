"""The pages' scripts, styles and fonts: compressed once, and kept by browsers for good.

Each address changes with what it holds, so an upgrade never meets a stale copy.
"""

import gzip
import mimetypes
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from tornado.web import HTTPError, RequestHandler

from widgets.core import bundle
from widgets.launcher.direct import pages
from widgets.launcher.live import script

KEPT = "/voila/kept/"
FOR_GOOD = "max-age=31536000, immutable"


def module_address() -> str:
    return KEPT + bundle.file_name()


def direct_address() -> str:
    return KEPT + pages.file_name()


def class_script_address() -> str:
    return KEPT + script.file_name()


class Assets:
    """The widgets' module, and Voilà's own scripts and extensions. The first folder wins."""

    def __init__(self, static: Iterable[str], extensions: Iterable[str]) -> None:
        files = {**_listed("static", static), **_listed("labextensions", extensions)}
        seen = [
            (name, path.stat().st_size, path.stat().st_mtime_ns) for name, path in files.items()
        ]
        self._folder = f"{KEPT}{sha256(ascii(seen).encode()).hexdigest()[:16]}/"
        self._files = {self._folder + name: path for name, path in files.items()}
        self.packed = cache(self._pack)

    def page_config(self, config: dict[str, Any], **_request: object) -> dict[str, Any]:
        """Voilà's `page_config_hook`, which sends its scripts here."""
        return config | {
            "fullStaticUrl": f"{self._folder}static",
            "fullLabextensionsUrl": f"{self._folder}labextensions",
        }

    def _pack(self, address: str) -> bytes:
        if address == module_address():
            return gzip.compress(bundle.module().encode())
        if address == direct_address():
            return gzip.compress(pages.script().encode())
        if address == class_script_address():
            return gzip.compress(script.script().encode())
        if address not in self._files:
            raise HTTPError(404)
        return gzip.compress(self._files[address].read_bytes(), compresslevel=6)


class Asset(RequestHandler):
    def initialize(self, assets: Assets) -> None:
        self._assets = assets

    def get(self, name: str) -> None:
        packed = self._assets.packed(KEPT + name)
        self.set_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.set_header("Cache-Control", FOR_GOOD)
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(packed)
        else:
            self.write(gzip.decompress(packed))


def _listed(kind: str, folders: Iterable[str]) -> dict[str, Path]:
    return {
        f"{kind}/{path.relative_to(folder).as_posix()}": path
        for folder in reversed(list(folders))
        for path in sorted(Path(folder).rglob("*"))
        if path.is_file()
    }
