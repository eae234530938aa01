"""Puts the site together. Each file in `static` is named after its contents."""

import json
import sys
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from kit.words import languages
from widgets.core import bundle
from widgets.launcher.errors import LaunchError
from widgets.launcher.site import compiling, fetching, folder, packs, pages, pins, previews
from widgets.launcher.site.compiling import STATIC
from widgets.launcher.site.notebooks import (
    KIT_FOLDER,
    OWN_FOLDER,
    Companions,
    Notebook,
    kit_notebooks,
    own_notebooks,
)
from widgets.launcher.site.packs import Files, Pyodide, Sources
from widgets.launcher.site.papers import paper_of
from widgets.teacher.paper.ahead import file_for

ICON_SIZES = (192, 512)
UNNAMED = "the-build-has-yet-to-be-named"


def build_site(target: Path, lessons: Path | None = None) -> None:
    try:
        folder.own_files(target)  # A refusal need not wait for the build.
        files = site_files(lessons)
        folder.write(target, files)
    except OSError as error:
        raise LaunchError(
            f"{error.filename or target} cannot be written or read ({error.strerror}). "
            "The site's folder is as it was."
        ) from error
    size = sum(map(len, files.values())) / 10**6
    print(f"The site is in {target}: {len(files)} files, {size:.0f} MB. Any static host serves it.")
    print(f'To try it here: python -m http.server --directory "{target}"')


def site_files(lessons: Path | None) -> Files:
    notebooks = kit_notebooks()
    notebooks += own_notebooks(lessons, notebooks, _say) if lessons else []
    pyodide = Pyodide.read(fetching.pyodide(_say))
    sources = packs.gather(pyodide, fetching.wheels(pins.WHEELS, _say))
    linked = _add_notebooks(sources, notebooks)
    orders = [(each.path, each.root, _previewed_in(each)) for each in notebooks]
    folders = (f"{KIT_FOLDER}/", f"{OWN_FOLDER}/")
    beside = {path: data for path, data in sources.files.items() if path.startswith(folders)}
    with previews.drawing(orders, beside, OWN_FOLDER) as drawn:
        rehearsed = compiling.rehearse(pyodide, sources, _say)
        files: Files = {}
        shared = _add_static(files, pyodide, sources.packed(rehearsed))
    html = {
        each.page: pages.page(each, shared, preview).encode()
        for each, preview in zip(notebooks, drawn, strict=True)
    }
    taken = {name.casefold() for name in (*files, *html, "offline.js", folder.LIST)}
    for name, contents in linked.items():
        if name.casefold() in taken or name.startswith("static/"):
            _say(f"{name} is left out, since the site needs that name. Rename it.")
        else:
            files[name] = contents
    return _as_one_build(files, html)


def _previewed_in(notebook: Notebook) -> Sequence[str]:
    """What the teacher's page and the pool show depends on their address and on the storage."""
    return languages() if notebook.is_door else [notebook.book.lang] if notebook.has_steps else []


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _add_notebooks(sources: Sources, notebooks: Sequence[Notebook]) -> Files:
    """Gives the files that a teacher's pages link to."""
    modules = set(packs.top_names(sources.files))
    linked: Files = {}
    for notebook in notebooks:
        sources.add({notebook.path: notebook.for_python()}, packs.START)  # The door lists them.
        if not notebook.is_own:
            sources.named_at_start += [] if notebook.is_door else [notebook.path]
            continue
        found = Companions(notebook, _say)
        beside = {f"{OWN_FOLDER}/{name}": data for name, data in found.for_python.items()}
        sources.add(beside | notebook.for_download(), packs.LESSONS)
        linked |= found.for_page
        if paper := paper_of(notebook.file):
            sources.add({f"{OWN_FOLDER}/{file_for(notebook.file.stem)}": paper}, "paper")
        else:
            _say(f"{notebook.name} did not run to its end, and so has no worksheet.")
        if published := sorted({*found.for_python, *found.for_page}):
            _say(f"{notebook.name} is published with: {', '.join(published)}.")
        if lacking := found.lacking(modules):
            _say(
                f"{notebook.name} needs {', '.join(lacking)}, which the site lacks. "
                "Its page will have a notice in place of each cell that fails."
            )
        if found.unreadable:
            _say(f"{notebook.name} has code that is not plain Python, such as a % or ! line.")
    return linked


def _add_static(files: Files, pyodide: Pyodide, contents: dict[str, Files]) -> pages.Shared:
    def add(name: str, data: bytes | str) -> str:
        data = data.encode() if isinstance(data, str) else data
        stem, _dot, ending = name.partition(".")
        path = f"static/{stem}-{sha256(data).hexdigest()[:12]}.{ending}"
        files[path] = data
        return path

    def pack(name: str, data: bytes, modules: Sequence[str] = ()) -> dict[str, object]:
        # Not ".gz", which some hosts would unpack on the way.
        path = add(f"{name}.bin", packs.compressed(data))
        return {"file": Path(path).name, "size": len(files[path]), "modules": modules}

    runtime = {
        # Not ".mjs", for which some hosts have no type.
        "loader": Path(add("pyodide.js", pyodide.files["pyodide.mjs"])).name,
        "packs": {
            "wasm": pack("wasm", pyodide.files["pyodide.asm.wasm"]),
            "glue": pack("glue", pyodide.files["pyodide.asm.mjs"]),
            **{n: pack(n, packs.joined(it), packs.top_names(it)) for n, it in contents.items()},
        },
    }
    icons = {
        size: add(f"icon{size}.png", (STATIC / f"icon-{size}.png").read_bytes())
        for size in ICON_SIZES
    }
    files["manifest.json"] = json.dumps(pages.manifest(icons), indent=1).encode()
    return pages.Shared(
        build=UNNAMED,
        script=add("site.js", bundle.script(STATIC / "site.js")),
        styles=add("site.css", "".join(each.read_text(encoding="utf-8") for each in pages.STYLES)),
        worker=add("worker.js", _script("worker.js", RUNTIME=runtime)),
        widgets=add("widgets.js", bundle.module()),
        icon=icons[ICON_SIZES[0]],
    )


def _script(name: str, **constants: object) -> str:
    declared = (f"const {each} = {json.dumps(value)};\n" for each, value in constants.items())
    return "".join(declared) + bundle.script(STATIC / name)


def _as_one_build(files: Files, html: Files) -> Files:
    """The build is named after all that is in it, in its pages and its service worker."""
    build = sha256(packs.joined(files | html) + _script("offline.js").encode()).hexdigest()[:16]
    html = {name: page.replace(UNNAMED.encode(), build.encode()) for name, page in html.items()}
    listed = {"build": build, "pages": list(html), "files": list(files)}
    # Without .nojekyll, GitHub Pages would leave out a file whose name starts with "_".
    return (
        files
        | html
        | {"offline.js": _script("offline.js", OFFLINE=listed).encode(), ".nojekyll": b""}
    )
