"""Small notebooks that exercise the server and the template, whatever the lessons say."""

import shutil
import sys
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.launcher.servers import QUICK_START, ROOT

COUNTER = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.id = "counter";
        button.style = `display: block; width: 100%; min-height: ${model.get("height")}`;
        button.onclick = () => model.send({});
        const show = () => { button.textContent = model.get("count"); };
        model.on("change:count", show);
        show();
    } }"""
    count = traitlets.Int(0).tag(sync=True)
    height = traitlets.Unicode("100dvh").tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: counter.set_trait("count", counter.count + 1))
'''

OLD_IPAD = """
delete AbortSignal.any; delete Promise.withResolvers; delete Object.groupBy; delete Map.groupBy;
delete URL.canParse; delete Element.prototype.checkVisibility; delete window.requestIdleCallback;
"""
AS_ON_IOS = "addEventListener('beforeunload', (event) => event.stopImmediatePropagation());"

NO_FORKS = "from widgets.launcher import forks; forks.SAFE = False"
"""As on macOS and Windows."""

LESSON = """# Ква-ква & co

The frog **hops** to the sum, $1 + 6 = 7$. Go [back to the pond](../play.ipynb).

## One rule at a time

> The highest card wins the trick.

- Play `8` or more,
- or your lowest card.

| card | cucumbers | a very wide heading | another very wide heading | Donaudampfschifffahrt |
|---|--:|---|---|---|
| 15 | 5 | yes | no | no |
| 2 | 1 | no | yes | no |
"""


def hold_timer(condition: str) -> str:
    """A script for a page: its timer of `ms` that meets `condition` waits for `timeIsUp()`."""
    return f"""{{
        const later = setTimeout;
        window.setTimeout = (act, ms, ...rest) =>
            {condition} ? void (window.timeIsUp = act) : later(act, ms, ...rest);
    }}"""


def write_samples(folder: Path) -> Path:
    """Write `play.ipynb`, a full page, and `ru/lesson.ipynb` into `folder`."""
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    notebooks = {
        "play.ipynb": new_notebook(
            cells=[new_code_cell(COUNTER), new_code_cell("counter")],
            metadata={"kernelspec": kernel, "title": "Sample", "picklepond": {"page": "full"}},
        ),
        "ru/lesson.ipynb": new_notebook(
            cells=[
                new_markdown_cell(LESSON),
                new_code_cell(COUNTER + "counter.height = '200px'\ncounter"),
                new_code_cell("import sys, kit, widgets\nprint(sys.executable)"),
                new_code_cell("import os\nprint(os.environ.get('QUERY_STRING'))"),
            ],
            metadata={"kernelspec": kernel, "picklepond": {"lang": "ru"}},
        ),
    }
    for name, notebook in notebooks.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook, folder / name)
    return folder


def serve_samples(folder: Path, **options: object) -> list[str]:
    """The command for picklepond's own server, on the samples."""
    return serve_folder(write_samples(folder), **options)


def serve_folder(folder: Path, first: str = "", **options: object) -> list[str]:
    """`first` is code that runs in the server before it starts."""
    code = (
        f"{first}\n{QUICK_START}; import pathlib, sys; from widgets.launcher.server import serve; "
        f"serve(pathlib.Path(sys.argv[1]), port=0, open_browser=False, **{options})"
    )
    return [sys.executable, "-c", code, str(folder)]


def installed_in(folder: Path) -> list[str]:
    """The `picklepond` command of a copy of the project, whose notebooks are the samples."""
    for package in ("kit", "widgets"):
        shutil.copytree(ROOT / package, folder / package)
    write_samples(folder / "notebooks")
    code = (
        "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); "
        "runpy.run_module('widgets.launcher', run_name='__main__')"
    )
    return [sys.executable, "-c", code, str(folder)]
