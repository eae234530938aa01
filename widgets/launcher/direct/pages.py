"""Which pages those are, and the script that they get."""

import ast
import re
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from nbconvert.preprocessors import Preprocessor
from nbformat import NotebookNode

from widgets.core import bundle
from widgets.core.linked import WIDGET_VIEW

Resources = dict[str, Any]

KNOWN = {"kit", "widgets", "numpy", *sys.stdlib_module_names}
"""Modules that show nothing but our widgets, text, plain HTML and pictures."""
OTHER_WAYS = re.compile(r"_repr_|_ipython|__import__|importlib|runpy|\bexec\b")
"""To show anything at all, with no `import` of another module."""


class Direct(Preprocessor):
    """Gives the template `is_direct`, to ask once the cells have run.

    Only our own server names this: somebody else's proxy may not pass the script's protocol.
    That also puts it before `Steps`, which takes a lesson's cells away.
    """

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        known = all(_is_known(cell.source) for cell in nb.cells if cell.cell_type == "code")
        resources["is_direct"] = lambda ran: known and _shows_only_widgets(ran)
        return nb, resources


def _is_known(source: str) -> bool:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):  # such as IPython's % lines
        return False
    used = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    used += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in used} <= KNOWN and not OTHER_WAYS.search(source)


def _shows_only_widgets(nb: NotebookNode) -> bool:
    """Outside a lesson's steps, text and errors need Voilà's renderers, and prose its MathJax."""
    if any(cell.cell_type != "code" for cell in nb.cells):
        return False
    outputs = [output for cell in nb.cells for output in cell.outputs]
    return bool(outputs) and all(WIDGET_VIEW in output.get("data", ()) for output in outputs)


@cache
def script() -> str:
    return bundle.script(Path(__file__).with_name("static") / "direct.js")


def file_name() -> str:
    return f"direct-{sha256(script().encode()).hexdigest()[:16]}.js"
