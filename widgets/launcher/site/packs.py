"""Python's files, in packs that the browser fetches as it needs them. `runtime.js` reads them."""

import gzip
import json
import tarfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

import kit
import widgets
from widgets.launcher.site import pins
from widgets.launcher.site.pins import Wheel

Files = dict[str, bytes]
"""By their paths from the folder that is on the browser's `sys.path`."""

START, LESSONS, LIBRARY = "start", "lessons", "library"
"""What the first card needs; the rest of what the kit uses; the rest of the standard library."""
NUMPY, MORE_NUMPY = "numpy", "more_numpy"
ORDER = (START, LESSONS, NUMPY, "paper", "sheets", LIBRARY, MORE_NUMPY)
"""In which they arrive."""
OURS = ("kit/", "widgets/")

_UNUSED_FOLDERS = {"__pycache__", "tests", "static", "include", "f2py", "_pyinstaller", "_examples"}
_UNUSED_ENDINGS = (".pyi", ".pxd", ".po", ".a", ".h", ".c", "-musl.so", ".DS_Store")


@dataclass
class Pyodide:
    """npm's package."""

    files: Files

    @classmethod
    def read(cls, archive: Path) -> "Pyodide":
        with tarfile.open(archive) as tar:
            found = ((each.name, tar.extractfile(each)) for each in tar)
            return cls({PurePosixPath(name).name: file.read() for name, file in found if file})

    def library(self) -> Files:
        return dict(_unzipped(BytesIO(self.files["python_stdlib.zip"])))


@dataclass
class Rehearsed:
    """The bytecode of the sources that Pyodide was seen to import, and which came first."""

    bytecode: Files = field(default_factory=dict)
    at_start: set[str] = field(default_factory=set)


@dataclass
class Sources:
    """All that Python can read in the browser, and the pack that each file usually goes in."""

    files: Files = field(default_factory=dict)
    packs: dict[str, str] = field(default_factory=dict)
    named_at_start: list[str] = field(default_factory=list)
    """The door asks only whether these are there, so they are empty until a lesson opens."""

    def add(self, files: Mapping[str, bytes], pack: str) -> None:
        self.files |= files
        self.packs |= dict.fromkeys(files, pack)

    def packed(self, rehearsed: Rehearsed | None) -> dict[str, Files]:
        packs: dict[str, Files] = {name: {} for name in ORDER}
        bytecode = rehearsed.bytecode if rehearsed else {}
        for path, contents in self.files.items():
            pack = packs[self._pack_of(path, rehearsed)]
            if path not in bytecode:
                pack[path] = contents
            elif path.startswith(OURS):
                pack |= {path: b"", _cached(path): bytecode[path]}
                packs[LESSONS][path] = contents  # Lessons show the source of bots and rules.
            else:
                pack[f"{path}c"] = bytecode[path]
        for path in self.named_at_start:
            packs[START][path], packs[LESSONS][path] = b"", self.files[path]
        return {name: files for name, files in packs.items() if files}

    def _pack_of(self, path: str, rehearsed: Rehearsed | None) -> str:
        usual = self.packs[path]
        if rehearsed is None:  # Nothing is known of what the start needs.
            return START if usual in (LESSONS, LIBRARY) else usual
        # Data goes with its package. Ahead of it, its folder would pass for an empty package.
        inits = (str(folder / "__init__.py") for folder in PurePosixPath(path).parents)
        owner = path if path.endswith(".py") else next(filter(self.files.get, inits), path)
        if owner in rehearsed.at_start:
            return START
        if owner in rehearsed.bytecode:
            return LESSONS if usual == LIBRARY else usual
        return MORE_NUMPY if usual == NUMPY else usual


def gather(pyodide: Pyodide, wheels: Mapping[Wheel, Path]) -> Sources:
    sources = Sources()
    sources.add(pyodide.library(), LIBRARY)
    for wheel, path in wheels.items():
        files = {name: data for name, data in _unzipped(path) if _is_used(name)}
        sources.add(files, wheel.pack)
    for package in (kit, widgets):
        sources.add(dict(_our_files(Path(package.__path__[0]))), LESSONS)
    return sources


def _unzipped(archive: Path | BytesIO) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as opened:
        yield from ((name, opened.read(name)) for name in opened.namelist() if name[-1] != "/")


def _is_used(path: str) -> bool:
    return not (_UNUSED_FOLDERS & set(path.split("/")) or path.endswith(_UNUSED_ENDINGS))


def _our_files(package: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package.parent).as_posix()
        serves = name.startswith(
            ("widgets/launcher/", "widgets/notebooks/", "widgets/teacher/live/")
        )
        leads_to_worker = name.endswith(("launcher/__init__.py", "site/__init__.py"))
        wanted = not serves or leads_to_worker or name.startswith("widgets/launcher/site/worker/")
        if wanted and path.is_file() and _is_used(name):
            yield name, path.read_bytes()


def _cached(path: str) -> str:
    source, tag = PurePosixPath(path), pins.PYTHON.replace(".", "")
    return str(source.parent / "__pycache__" / f"{source.stem}.cpython-{tag}.pyc")


def top_names(files: Files) -> list[str]:
    """The modules and packages that these files are, or are in."""
    tops = {path.split("/")[0].removesuffix(".pyc").removesuffix(".py") for path in files}
    return sorted(top for top in tops if "." not in top)


def joined(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's path and size, and then the files."""
    paths = sorted(files, key=lambda path: (PurePosixPath(path).suffix, path))  # to compress well
    index = json.dumps([[path, len(files[path])] for path in paths])
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def parted(pack: bytes) -> Files:
    index, _newline, rest = pack.partition(b"\n")
    stream = BytesIO(rest)
    return {path: stream.read(size) for path, size in json.loads(index)}


def compressed(contents: bytes) -> bytes:
    """Here, since a plain file server compresses nothing. The same bytes on every build."""
    return gzip.compress(contents, compresslevel=6, mtime=0)
