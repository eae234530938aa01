"""`picklepond check`: does each notebook still run, and give what it has stored?"""

import difflib
import json
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import nbformat

from widgets.launcher.environment import prepare_environment
from widgets.launcher.errors import LaunchError
from widgets.launcher.own import trial
from widgets.launcher.own.trial import Outcome, Outputs
from widgets.lesson import own
from widgets.lesson.player.book import read_book

MOST_LINES, LONGEST_LINE = 6, 160
UNSEEDED = (
    "It gives something different each time, so it cannot be checked. Give each sample or "
    'simulation a seed, here or in a cell above: deck.sample(2, n=100, seed="any word").'
)
SEALED = "An answer, a hint or an explanation in it has changed. Those are stored sealed."


def check(target: Path, *, update: bool, seconds: int) -> bool:
    """Reports on a folder's notebooks, or on one notebook, and says whether all is well."""
    files = [target] if target.is_file() else own.notebooks_in(target)
    if not files:
        lacking = "no notebook in" if target.is_dir() else "no folder"
        raise LaunchError(f"There is {lacking} {target}. To start one: picklepond new NAME FOLDER")
    failed = 0
    for file in files:
        print(f"{file.name}: ", end="", flush=True)
        verdict, problems, notes = check_notebook(file, update=update, seconds=seconds)
        lines = [f"  {line}" for text in (*problems, *notes) for line in text.split("\n")]
        print(verdict, *lines, sep="\n", flush=True)
        failed += bool(problems)
    print(f"\n{len(files) - failed} of {len(files)} passed.")
    return not failed


def check_notebook(file: Path, *, update: bool, seconds: int) -> tuple[str, list[str], list[str]]:
    """A verdict, the problems, and notes on what is no problem yet."""
    try:
        stored = own.read_notebook(file)
    except own.BadNotebook as error:
        return "FAILED", [str(error)], []
    prepare_environment()
    lesson, kept = own.as_lesson(stored), _stored_outputs(stored)
    first = trial.run(lesson, kept, file.parent, seconds)
    broken = {n: each.failure for n, each in first.items() if each.failure}
    changed = [n for n, each in first.items() if each.differs]
    if not broken and (changed or update):  # Only a second run tells a change from a whim.
        fresh = {n: each.outputs for n, each in first.items()}
        second = trial.run(lesson, fresh, file.parent, seconds).items()
        broken = {n: e.failure or UNSEEDED for n, e in second if e.failure or e.differs}
    notes = [*_notes(file, stored, update=update)]
    if update and not broken:
        try:
            written = _store(file, stored, first)
        except (OSError, own.BadNotebook) as error:
            return "FAILED", [f"It cannot be updated, and is as it was. {error}"], notes
        return "outputs stored" if written else "ok", [], notes
    stale = {} if update else _stale(stored, kept, first)
    found = sorted((stale | broken).items())
    problems = [f"{_where(lesson, n)}\n" + _indented(text) for n, text in found]
    if any(each.failure for each in first.values()):
        notes.append("The cells after the one that failed were not run.")
    if update:
        notes.append("Nothing was stored. Mend that, and update again.")
    elif stale.keys() - broken.keys():
        notes.append("If the new outputs are right, store them: add --update to this command.")
    return "FAILED" if problems else "ok", problems, notes


def _stored_outputs(stored: Mapping[str, Any]) -> dict[int, Outputs]:
    """Damaged ones count as none, so that an update mends them."""
    found = {}
    for number, cell in enumerate(stored["cells"], 1):
        outputs = cell.get("outputs")
        if isinstance(outputs, list) and all(map(_is_output, outputs)):
            found[number] = outputs
    return found


def _is_output(output: object) -> bool:
    if not isinstance(output, dict):
        return False
    try:
        nbformat.validate(output, ref="output", version=4, version_minor=5)
    except nbformat.ValidationError:
        return False
    return True


def _stale(
    stored: Mapping[str, Any], kept: Mapping[int, Outputs], outcomes: Mapping[int, Outcome]
) -> dict[int, str]:
    found, unrun_cells = {}, []
    for number, outcome in outcomes.items():
        cell = stored["cells"][number - 1]
        unrun = cell.get("execution_count") is None and "".join(cell["source"]).strip()
        if outcome.differs and (kept.get(number) or not unrun):
            found[number] = _change(_lines(kept.get(number, [])), _lines(outcome.outputs))
        elif unrun:
            unrun_cells.append(number)
    if unrun_cells:
        first, *others = unrun_cells
        too = f" The same goes for these cells: {', '.join(map(str, others))}." if others else ""
        found[first] = f"It was saved without being run, so its output cannot be checked.{too}"
    return found


def _lines(outputs: Outputs) -> list[str]:
    def text(output: Mapping[str, Any]) -> str:
        data = output.get("data", {})
        best = data.get("text/markdown") or data.get("text/plain") or output.get("text")
        return "".join(best or output.get("ename", ""))

    return [line for output in trial.lasting(outputs) for line in text(output).splitlines()]


def _change(before: list[str], after: list[str]) -> str:
    matcher = difflib.SequenceMatcher(None, before[:1000], after[:1000])
    spans = [span for tag, *span in matcher.get_opcodes() if tag != "equal"]
    gone = [line for start, end, _start, _end in spans for line in before[start:end]]
    come = [line for _start, _end, start, end in spans for line in after[start:end]]
    if come and all("Sealed" in line for line in (*gone, *come)):
        return SEALED
    lines = [
        f"{label} {line[:LONGEST_LINE]}"
        for label, part in (("stored:", gone), ("now:   ", come))
        for line in (part[:MOST_LINES] or ["(nothing)"] if gone or come else [])
    ]
    return "\n".join(["Its output has changed.", *lines])


def _where(lesson: Mapping[str, Any], number: int) -> str:
    """Cells are counted from the top, with those of text, as on the lesson's page."""
    book = read_book(lesson, "")
    steps = enumerate([] if book.whole else book.steps, 1)
    held = (f", in step {n} “{s.title}”" for n, s in steps if number in [p.cell for p in s.code])
    first, *rest = lesson["cells"][number - 1]["source"].strip().split("\n")
    start = first + rest[0].strip() if rest and first.endswith("(") else first
    return f"Cell {number}{next(held, '')}, which starts: {start[:LONGEST_LINE]}"


def _indented(text: str) -> str:
    return "\n".join(f"  {line}" for line in text.split("\n"))


def _notes(file: Path, stored: Mapping[str, Any], *, update: bool) -> Iterator[str]:
    if own.is_ours(file.name):
        yield "The kit has a page of this name, so --lessons will not serve this one. Rename it."
    if not update and trial.WIDGET_VIEW in json.dumps(stored):
        yield (
            "It was saved with its live widgets, which Jupyter may reopen as “model not found”. "
            "--update takes them out."
        )


def _store(file: Path, stored: Mapping[str, Any], outcomes: Mapping[int, Outcome]) -> bool:
    """Only outputs change. The file is replaced in one step, so it is never half written."""
    new = json.loads(json.dumps(stored))
    new["metadata"].pop("widgets", None)
    for count, (number, outcome) in enumerate(outcomes.items(), 1):
        counted = {"execution_count": count}
        outputs = [
            each | counted if "execution_count" in each else each for each in outcome.outputs
        ]
        new["cells"][number - 1] |= {**counted, "outputs": outputs}
    if new == stored:
        return False
    real = file.resolve()
    real.open("ab").close()  # Replacing it would get round a file's being read-only.
    partial = real.with_name(f".{real.name}.partial")
    try:
        text = json.dumps(new, indent=1, ensure_ascii=False) + "\n"
        partial.write_bytes(text.encode(errors="backslashreplace"))
        shutil.copymode(real, partial)
        if own.read_notebook(file) != stored:
            raise OSError("It was saved again while it was being checked.")
        partial.replace(real)
    finally:
        partial.unlink(missing_ok=True)
    return True
