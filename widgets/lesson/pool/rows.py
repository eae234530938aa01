"""A pool's rows as words, as fields to type in, and as a table."""

from __future__ import annotations

from collections.abc import Sequence

from kit.tallies import pooling
from kit.tallies.tally import Result, Tally, Values
from kit.tallies.writing import as_cells
from kit.words import Phrase, Text, _, sentences
from widgets.core import shapes
from widgets.core.blocks import box, buttons, fields, fold, form, grid, note
from widgets.core.controls import Act, act, button, field
from widgets.core.forms import Form
from widgets.core.shapes import Block, Note
from widgets.figures import count, figure

MOST_NAMED = 5
COLUMNS = {"name": _("Name"), "hits": _("Hits"), "trials": _("Trials")}
VALUE_COLUMNS = {"name": _("Name"), "values": _("Values, with spaces")}


def entry_fields(entries: Sequence[str]) -> shapes.Fields:
    """A name, hits and trials; or a name and values."""
    columns = VALUE_COLUMNS if len(entries) == len(VALUE_COLUMNS) else COLUMNS
    listed = (
        field(name, label, entry, numeric=name not in VALUE_COLUMNS)
        for (name, label), entry in zip(columns.items(), entries, strict=True)
    )
    return fields(*listed, row=True)


def entries_in(sent: Form) -> tuple[str, ...]:
    columns = VALUE_COLUMNS if "values" in sent.said else COLUMNS
    return tuple(sent.value(name).strip() for name in columns)


def adding(results: Sequence[Result]) -> Block:
    """The form for the next row, which starts with the trials of the last."""
    last = results[-1] if results else None
    blank = ["", ""] if isinstance(last, Values) else ["", "", str(last.trials) if last else ""]
    add = button(_("Add"), act("add", clears=["name", "hits", "values"]), "new")
    return form("add", entry_fields(blank), submit=add, resumes=True)


def editor(key: str, entries: Sequence[str], done: Act) -> shapes.Box:
    cancel = buttons(button(_("Cancel"), act("cancel")))
    filled = form(key, entry_fields(entries), cancel, submit=button(_("Done"), done, "check"))
    return box(key, "editor", filled, calls=True)


def plain(text: Text, look: str = "plain", picture: str | None = None) -> Note:
    """A note with somebody's own text in it, whose stars must not turn into bold."""
    return note(text, look, picture) | {"plain": True}


def headings_for(result: Result) -> list[Text]:
    return [*COLUMNS.values()] if isinstance(result, Tally) else [_("Name"), _("Mean"), _("Trials")]


def cells_of(result: Result) -> list[Text]:
    found = count(result.hits) if isinstance(result, Tally) else figure(result.mean)
    return [result.name, found, count(result.trials)]


def table(text: Text, rows: Sequence[Sequence[Text | Block]]) -> Block:
    return grid(text, rows, headed=True, wraps=True)


def told(result: Result) -> Phrase:
    if isinstance(result, Values):
        found = _("a mean of {mean} from {n}", mean=figure(result.mean), n=count(result.trials))
    else:
        found = _("{hits} of {n}", hits=count(result.hits), n=count(result.trials))
    return about(result.name, found)


def about(name: str, text: Phrase) -> Phrase:
    return _("{name}: {value}", name=name, value=text) if name else text


def repeats(results: Sequence[Result]) -> list[Block]:
    twins = [
        about(
            results[at].name, _("Row {n} may repeat row {earlier}.", n=at + 1, earlier=earlier + 1)
        )
        for at, earlier in pooling.repeats(results).items()
    ]
    more = "…" if twins[MOST_NAMED:] else None
    said = sentences(*twins[:MOST_NAMED], more, _("Every row counts, unless you remove it below."))
    return [plain(said, "hint", "warning") | {"key": "repeats"}] if twins else []


def listing(
    results: Sequence[Result], edition: int, editing: int | None, removed: tuple[int, Result] | None
) -> Block:
    """The row just `removed` keeps its place, with a way back."""
    twins, width = pooling.repeats(results), len(COLUMNS) + 2
    rows: list[list[Text | Block]] = []
    for place, each in enumerate(results):
        which = {"place": place, "edition": edition}
        tools = buttons(
            button(_("Correct"), act("edit", **which, once=True)),
            button(_("Remove"), act("remove", **which, once=True)),
        )
        rows.append(
            [f"{place + 1} ⚠" if place in twins else str(place + 1), *cells_of(each), tools]
        )
        if place == editing:
            rows[-1] = [
                editor(f"row {which}", as_cells(each), act("correct", **which)) | {"spans": width}
            ]
    if removed:
        gone = plain(_("Removed: {row}.", row=told(removed[1])))
        back = buttons(button(_("Undo"), act("undo", once=True), "undo"))
        rows.insert(removed[0], [box("removed", "removed", gone, back) | {"spans": width}])
    headings = headings_for(removed[1] if removed else results[0])
    listed = table(_("Rows: {n}.", n=len(results)), [["", *headings, ""], *rows])
    return fold(_("Correct or remove a row"), listed)
