"""`Pool`: a whole class's counts in one picture."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import astuple

import traitlets

from kit import checks, workbook
from kit.errors import BadTally, KitError
from kit.estimate import Estimate
from kit.tallies import cells, pooling
from kit.tallies.reading import Source, pasted_tallies, read_tallies, typed_tally
from kit.tallies.tally import Tally
from kit.tallies.writing import as_workbook
from kit.words import Phrase, Text, _, quoted, sentences
from widgets.charts.plots import MOST_DOTS
from widgets.figures import count
from widgets.lesson import pooled
from widgets.lesson.sheet import Sheet, buttons, fold, form, note
from widgets.table.forms import Form, field, fields
from widgets.table.keeping import fingerprint
from widgets.table.screen import Data, act, button

FORMAT = 1
MOST_UNDONE = 50
MOST_NAMED = 5
LONGEST_ABOUT = 200
REFUSAL_STAYS = 10
COLUMNS = {"name": _("Name"), "hits": _("Hits"), "trials": _("Trials")}


class Pool(Sheet):
    """Counts are typed, pasted or uploaded. The browser keeps them, under this `label`."""

    tallies = traitlets.Tuple(read_only=True)

    def __init__(
        self, label: str = "", tallies: Iterable[Tally] = (), *, lang: str | None = None
    ) -> None:
        self._label = str(label)
        self._before: list[tuple[Tally, ...]] = []
        self._edition = self._pastes = 0
        """A click on a row names the edition that it saw."""
        self._editing: int | None = None
        self._news: list[Data] = []
        self._refused: dict[str, tuple[int, Phrase]] = {}
        """By name, with the edition. A quick typist looks up only after a few more rows."""
        self._greeted = False
        self._slot: str | None = None
        super().__init__(lang=lang)
        self._change(_checked(tallies))
        self._before.clear()
        self._draw()

    @property
    def estimate(self) -> Estimate | None:
        """The share of hits in all the trials together."""
        return pooling.pooled(self.tallies) if self.tallies else None

    def add(self, name: str, hits: int, trials: int) -> None:
        self._added([Tally(name, hits, trials)])

    def read(self, source: Source) -> None:
        """Add the rows of a file, given its path or its bytes."""
        self._added(read_tallies(source))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write an xlsx file, which `read` gives back unchanged."""
        workbook.save(path, as_workbook(self.tallies, self._lang))

    def _added(self, new: Sequence[Tally], name: str = "") -> None:
        self._change([*self.tallies, *new])
        added = _("Rows added: {n}.", n=len(new))
        self._tell(note(_about(name, added), "right", "check"), more=bool(name))

    def _tell(self, news: Data, *, more: bool = False) -> None:
        self._news = [*self._news, news] if more else [news]
        self._draw(sentences(news["text"], pooled.summary(self.tallies) if self.tallies else None))

    def _change(self, tallies: Sequence[Tally], *, keep: bool = True) -> None:
        if len(tallies) > MOST_DOTS:
            raise BadTally(_("A pool holds up to {most} rows.", most=count(MOST_DOTS)))
        self._before = [*self._before, self.tallies][-MOST_UNDONE:]
        self._edition, self._editing = self._edition + 1, None
        if not self._greeted:
            self._slot = self._slot_for(tallies)
        elif keep:
            self._keep(json.dumps({"format": FORMAT, "tallies": [*map(astuple, tallies)]}))
        self.set_trait("tallies", tuple(tallies))

    def _slot_for(self, tallies: Sequence[Tally]) -> str:
        """Another label, or other starting rows, make it another pool."""
        return f"pool:{fingerprint(self._label, [*map(astuple, tallies)])}"

    # What the browser may ask.

    def _greet(self, message: Data) -> None:
        super()._greet(message)
        about = self._address.given.get("about", "")[:LONGEST_ABOUT]
        if about and not (self._label or self._greeted):
            self._label = about
            self._slot = self._slot_for(self.tallies)
            self._draw()  # The page greets again, with what it keeps under this label.
            return
        self._greeted = True
        try:
            kept = _kept(message.get("kept"))
        except (ValueError, LookupError, TypeError, RecursionError):
            self._slot = None  # It may be a newer release's, so it is not written over.
            unread = _("The pool in this browser cannot be read, and new rows will not be kept.")
            self._tell(note(unread, "wrong", "warning"))
            return
        if kept is not None and kept != self.tallies:
            self._change(kept, keep=False)
            self._before.clear()
            self._draw()

    def _on_add(self, message: Data) -> None:
        name, hits, trials = map(Form(message.get("form")).value, COLUMNS)
        name = name.strip()
        self._refused.pop(name, None)
        try:
            tally = typed_tally(name, hits, trials)
            self._change([*self.tallies, tally])
        except KitError as error:
            if name:
                why = _about(quoted(name), sentences(_("Not added."), error.phrase))
                self._refused[name] = self._edition, why
            raise
        self._tell(note(_("Added: {row}.", row=_row(tally)), "right", "check"))

    def _on_paste(self, message: Data) -> None:
        new = pasted_tallies(Form(message.get("form")).value("cells"))
        self._change([*self.tallies, *new])
        self._pastes += 1
        self._tell(note(_("Rows added: {n}.", n=len(new)), "right", "check"))

    def _on_open(self, message: Data) -> None:
        """One of the chosen files. A bad one does not stop the others."""
        name = quoted(str(message.get("name", "")))
        if not message.get("place"):
            self._news = []
        try:
            if message.get("too_big"):
                raise BadTally(cells.too_big())
            self._added(read_tallies(message["file"]), name)
        except KitError as error:
            refusal = sentences(_("That file was not opened."), error.phrase)
            self._tell(note(_about(name, refusal), "wrong", "warning"), more=True)

    def _on_edit(self, message: Data) -> None:
        self._editing, self._news = self._place(message), []
        self._draw()

    def _on_correct(self, message: Data) -> None:
        if (place := self._place(message)) is not None:
            tally = typed_tally(*map(Form(message.get("form")).value, COLUMNS))
            self._change([*self.tallies[:place], tally, *self.tallies[place + 1 :]])
            self._tell(note(_("Corrected: {row}.", row=_row(tally)), "right", "check"))

    def _on_remove(self, message: Data) -> None:
        if (place := self._place(message)) is not None:
            gone = self.tallies[place]
            self._change([*self.tallies[:place], *self.tallies[place + 1 :]])
            self._tell(note(_("Removed: {row}.", row=_row(gone)), "hint"))

    def _on_clear(self, message: Data) -> None:
        self._change([])
        self._refused.clear()
        self._tell(note(_("The pool is empty. Undo brings the rows back."), "hint"))

    def _on_undo(self, message: Data) -> None:
        if self._before:
            *earlier, last = self._before
            self._change(last)
            self._before = earlier
            self._tell(note(_("Undone."), "hint"))

    def _on_save(self, message: Data) -> None:
        self._hand_over("pool.xlsx", workbook.XLSX, as_workbook(self.tallies, self._lang))

    def _place(self, message: Data) -> int | None:
        place = message.get("place")
        current = message.get("edition") == self._edition and isinstance(place, int)
        return place if current and place in range(len(self.tallies)) else None

    # Showing.

    def _title(self) -> Phrase:
        return _("The class's results")

    def _surroundings(self) -> Data:
        return {"slot": self._slot, "biggest": cells.MOST_BYTES, "look": "pool"}

    def _blocks(self) -> list[Data]:
        rows = self.tallies
        blocks = [note(self._label, "ask")] if self._label else []
        if rows:
            blocks.append(pooled.dots(rows, self._lang).block(self._lang))
            blocks += [note(pooled.summary(rows), "hint"), note(pooled.spread(rows))]
        else:
            blocks.append(note(_("Add each pupil's or pair's count. Each becomes one dot.")))
        usual = {"trials": rows[-1].trials} if rows else {}
        add = button(_("Add"), act("add", clears=["name", "hits"]), "new")
        blocks.append(form("add", _fields(usual), submit=add, resumes=True))
        blocks += [
            *(self._troubles() or [*self._refusals(), *self._news]),
            *self._repeats(),
            self._pasting(),
        ]
        tools = [
            button(_("Open files"), act("choose_file"), "open"),
            button(_("Save as a spreadsheet"), act("save"), "save", off=not rows),
            button(_("Undo"), act("undo"), "undo", off=not self._before),
            button(_("Empty the pool"), act("clear"), "close", off=not rows),
        ]
        return [*blocks, buttons(*tools), *([self._table()] if rows else [])]

    def _pasting(self) -> Data:
        label = _("Cells from a spreadsheet, or lines that were handed in: name, hits, trials")
        box = fields(field("cells", label, "", long=True))
        submit = button(_("Add these"), act("paste"), "new")
        return fold(_("Paste many rows"), form(f"paste {self._pastes}", box, submit=submit))

    def _refusals(self) -> list[Data]:
        latest = list(self._refused.values())[-MOST_NAMED:]
        return [
            note(text, "wrong", "warning")
            for at, text in latest
            if self._edition - at <= REFUSAL_STAYS
        ]

    def _repeats(self) -> list[Data]:
        twins = [
            _about(
                self.tallies[place].name,
                _("Row {n} may repeat row {earlier}.", n=place + 1, earlier=earlier + 1),
            )
            for place, earlier in pooling.repeats(self.tallies).items()
        ]
        more = "…" if twins[MOST_NAMED:] else None
        told = sentences(
            *twins[:MOST_NAMED], more, _("Every row counts, unless you remove it below.")
        )
        return [note(told, "hint", "warning") | {"key": "repeats"}] if twins else []

    def _table(self) -> Data:
        repeats = pooling.repeats(self.tallies)
        rows: list[list[object]] = [["", *COLUMNS.values(), ""]]
        for place, each in enumerate(self.tallies):
            which = {"place": place, "edition": self._edition}
            tools = buttons(
                button(_("Correct"), act("edit", **which)),
                button(_("Remove"), act("remove", **which)),
            )
            number = f"{place + 1} ⚠" if place in repeats else str(place + 1)
            rows.append([number, each.name, count(each.hits), count(each.trials), tools])
            if place == self._editing:
                submit = button(_("Done"), act("correct", **which), "check")
                editor = form(f"row {which}", _fields(vars(each)), submit=submit, resumes=True)
                rows[-1] = [number, editor | {"spans": len(COLUMNS) + 1}]
        table = {"kind": "grid", "text": _("Rows: {n}.", n=len(rows) - 1), "rows": rows}
        return fold(_("Correct or remove a row"), table | {"headed": True, "wraps": True})

    def __repr__(self) -> str:
        heading = f"A pool: {self._label}" if self._label else "A pool"
        if not self.tallies:
            return f"{heading}\nNo counts yet"
        rows = [f"  {_row(each)}" for each in self.tallies]
        return "\n".join([heading, *rows, str(pooled.summary(self.tallies)).replace("**", "")])


def _fields(values: Data) -> Data:
    listed = (
        field(name, label, values.get(name, ""), numeric=name != "name")
        for name, label in COLUMNS.items()
    )
    return fields(*listed, row=True)


def _row(tally: Tally) -> Text:
    counted = _("{hits} of {n}", hits=count(tally.hits), n=count(tally.trials))
    return _about(tally.name, counted)


def _about(name: str, text: Phrase) -> Phrase:
    # A name's own stars must not turn into bold.
    return _("{name}: {value}", name=name.replace("**", "*\u2060*"), value=text) if name else text


def _checked(tallies: object) -> list[Tally]:
    listed = checks.listed("“tallies”", tallies, MOST_DOTS)
    for each in listed:
        if not isinstance(each, Tally):
            raise BadTally(_("That must be a Tally, not {value}.", value=quoted(each)))
    return [each for each in listed if isinstance(each, Tally)]


def _kept(text: object) -> tuple[Tally, ...] | None:
    if text is None:
        return None
    stored = json.loads(str(text))
    if stored["format"] != FORMAT:
        raise ValueError("another format")
    return tuple(Tally(*row) for row in stored["tallies"])
