"""Runs a lesson's code cells, in order, and keeps what they show."""

from __future__ import annotations

import ast
import json
import linecache
import traceback
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from typing import Any, Protocol

from kit.errors import KitError
from kit.words import Text, _
from widgets.core.activity import Activity, making
from widgets.core.acts import log
from widgets.core.formulas import typeset
from widgets.core.messages import Output
from widgets.lesson.player.book import Part

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
MOST_LETTERS = 20_000
"""Of one stretch of printed text."""


@dataclass
class Result:
    """What a cell has shown, and which of our widgets it has made."""

    outputs: list[Output] = field(default_factory=list)
    widgets: list[Activity] = field(default_factory=list)
    held: ExitStack | None = None
    """If the cell ran ahead, its widgets need send the page nothing until this is closed."""

    def print(self, text: str) -> None:
        if not self.outputs or "text" not in self.outputs[-1]:
            self.outputs.append({"text": ""})
        both = self.outputs[-1]["text"] + text
        self.outputs[-1]["text"] = both if len(both) <= MOST_LETTERS else both[:MOST_LETTERS] + "…"


class Shell(Protocol):
    """All that the player needs of the Python around it."""

    namespace: dict[str, Any]

    def python(self, source: str) -> str:
        """A cell's source as plain Python."""

    def display(self, value: object) -> None: ...

    def collecting(self, result: Result) -> AbstractContextManager[None]:
        """Meanwhile, whatever is printed or displayed goes to `result`."""


class TooLong(BaseException):
    """A shell raises this in a cell that would keep the rest of the lesson waiting for ever."""


def run_cell(
    shell: Shell, cell: Part, *, ahead: bool = False, edited: Collection[int] = ()
) -> Result:
    """A cell that fails gives a notice, after whatever it had shown.

    `edited` has the numbers of the cells, up to this one, whose code is the learner's.
    """
    result = Result(held=ExitStack() if ahead else None)
    try:
        with making() as made, shell.collecting(result):
            _execute(shell, cell)
    except BaseException as error:
        log.info("Cell %s failed.", cell.cell, exc_info=True)
        result.outputs.append(_notice(error, cell, edited))
    result.widgets = [each for each in made if each._update]  # One that failed has drawn nothing.
    return result


def output_of(data: Mapping[str, Any], metadata: Mapping[str, Any]) -> Output:
    """From Jupyter's bundle of all the forms that a value has."""
    if WIDGET_VIEW in data:  # Its text and picture are for where it cannot run.
        data, metadata = {WIDGET_VIEW: data[WIDGET_VIEW]}, {}
    elif "text/markdown" in data and "text/html" not in data:
        return {"prose": _html(data["text/markdown"])}
    elif set(data) == {"text/plain"}:
        return {"text": data["text/plain"][:MOST_LETTERS] + "\n"}
    return {"bundle": json.dumps({"data": data, "metadata": metadata})}


def _html(markdown: str) -> str:
    import mistune  # which a lesson with no computed prose never needs

    class KeepingFormulas(mistune.HTMLRenderer):
        def inline_math(self, tex: str) -> str:
            return f"${mistune.escape(tex)}$"

        def block_math(self, tex: str) -> str:
            return f"<p>$${mistune.escape(tex)}$$</p>"

    plugins: Sequence[str] = ("table", "strikethrough", "math")
    render = mistune.create_markdown(renderer=KeepingFormulas(escape=False), plugins=plugins)
    return typeset(str(render(markdown)))


def _execute(shell: Shell, cell: Part) -> None:
    """As in Jupyter, a last line that is an expression is shown, unless a semicolon ends it."""
    source, name = shell.python(cell.source), _file_name(cell.cell)
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    code = ast.parse(source, name)
    last = code.body[-1] if code.body else None
    if isinstance(last, ast.Expr):
        code.body.pop()
    exec(compile(code, name, "exec", dont_inherit=True), shell.namespace)
    if isinstance(last, ast.Expr):
        shown = compile(ast.Expression(last.value), name, "eval", dont_inherit=True)
        value = eval(shown, shell.namespace)
        after = source.split("\n")[(last.end_lineno or 1) - 1].encode()[last.end_col_offset :]
        if value is not None and not after.lstrip().startswith(b";"):
            shell.display(value)


def _file_name(cell: int) -> str:
    return f"<cell {cell}>"


def _notice(error: BaseException, cell: Part, edited: Collection[int]) -> Output:
    """A slip is put on the last of the learner's lines that led to it, even in an earlier cell."""
    why, own = _last_line(error), {_file_name(number): number for number in edited}
    if not own:
        return {"problem": _("Cell {n} of this notebook did not work.", n=cell.cell), "why": why}
    for file, line in reversed(list(_way_to(error))):
        if file in own and line:
            return {
                "problem": _("Line {n} of your code did not work.", n=line),
                "code": linecache.getline(file, line).strip()[:300],
                "why": why,
                "slip": {"cell": own[file], "line": line},
            }
    return {"problem": _("This did not work with your code."), "why": why}


def _way_to(error: BaseException) -> Iterator[tuple[str | None, int | None]]:
    """Files and lines. The kit gives a bot's own error as the cause of its refusal."""
    for each in filter(None, (error, error.__cause__)):
        for frame, line in traceback.walk_tb(each.__traceback__):
            yield frame.f_code.co_filename, line
        if isinstance(each, SyntaxError):
            yield each.filename, each.lineno


def _last_line(error: BaseException) -> Text:
    if isinstance(error, TooLong):
        return _("It took too long, and was stopped.")
    if isinstance(error, KitError):
        return error.phrase
    return (
        traceback.format_exception_only(error)[-1].strip()[:300].encode(errors="replace").decode()
    )
