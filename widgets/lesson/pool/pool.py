"""`Pool`: a whole class's counts in one picture."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence

import traitlets

from kit import checks, workbook
from kit.errors import BadTally, KitError
from kit.estimate import Estimate
from kit.tallies import cells, pooling
from kit.tallies.columns import Column
from kit.tallies.lines import shown
from kit.tallies.reading import NO_COUNTS, Source, read_results, typed_result
from kit.tallies.tally import Result, Tally, Values
from kit.tallies.writing import as_cells, as_workbook
from kit.words import Phrase, Text, _, quoted, sentences
from widgets.charts.plots import MOST_DOTS
from widgets.core.acts import Hello
from widgets.core.forms import Form, field, fields
from widgets.core.piece import Piece, buttons, fold, form, news, note
from widgets.core.screen import Data, act, button
from widgets.lesson.pool import pooled
from widgets.lesson.pool import rows as pool_rows
from widgets.lesson.pool import store as pool_store
from widgets.lesson.pool.arrivals import FULL, Arrival, counted
from widgets.lesson.pool.preview import Preview
from widgets.lesson.pool.rows import about, box, entries_in, plain, told

MOST_UNDONE = 50
MOST_NAMED = 5
LONGEST_ABOUT = 200


class Pool(Piece):
    """Counts are typed, pasted or uploaded. The browser keeps them, under this `label`."""

    tallies = traitlets.Tuple(read_only=True)

    def __init__(
        self, label: str = "", tallies: Iterable[Result] = (), *, lang: str | None = None
    ) -> None:
        self._label: Text = str(label)
        self._before: list[tuple[Result, ...]] = []
        self._edition = 0
        """A press on a row names the edition that it saw. Rows move from one to the next."""
        self._editing: int | None = None
        self._removed: tuple[int, Result] | None = None
        self._preview, self._pasted, self._pastes = Preview(), "", 0
        self._news: dict[str, Data] = {}
        """The report on the last press, by the part of the page that it belongs to."""
        self._refused: list[tuple[str, Phrase, Phrase]] = []
        """Rows not added: the name, the report and its cause. A typist looks up much later."""
        self._slots = pool_store.Slots("", ())
        self._on_page = False
        super().__init__(lang=lang)
        self._change(_checked(tallies))
        self._before.clear()
        self._draw()

    @property
    def estimate(self) -> Estimate | None:
        """The share of hits, or the mean, in all the trials together."""
        return pooling.pooled(self.tallies) if self.tallies else None

    def add(self, name: str, hits: int, trials: int) -> None:
        self._added([Tally(name, hits, trials)])

    def read(
        self,
        source: Source,
        *,
        name: Column | Sequence[Column] | None = None,
        hits: Column | None = None,
        trials: Column | None = None,
        sheet: str | None = None,
    ) -> None:
        """Add a file's tallies, as `kit.read_tallies` reads them, or its values for a mean."""
        self._added(read_results(source, name, hits, trials, sheet))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write an xlsx file, which `read` gives back unchanged."""
        workbook.save(path, as_workbook(self.tallies, self._lang))

    def _added(self, new: Sequence[Result]) -> None:
        self._change([*self.tallies, *new])
        self._tell(_("Rows added: {n}.", n=len(new)))

    def _tell(self, text: Phrase, where: str = "typing", *, good: bool = True) -> None:
        self._news = {where: news(plain(text, "right", "check") if good else plain(text, "hint"))}
        self._draw(sentences(text, pooled.summary(self.tallies) if self.tallies else None))

    def _change(self, rows: Sequence[Result], *, keep: bool = True) -> None:
        if len(rows) > MOST_DOTS:
            raise BadTally(FULL)
        for each in rows:
            if why := pooling.misfit(rows[0], each):
                raise BadTally(why)
        if tuple(rows[: len(self.tallies)]) != self.tallies:
            self._edition, self._editing = self._edition + 1, None
        self._before = [*self._before, self.tallies][-MOST_UNDONE:]
        self._removed = None
        if not self._on_page:
            self._slots = pool_store.Slots(str(self._label), rows)
        elif keep and self._slots.settled:
            self._keep(pool_store.written(rows))
        self.set_trait("tallies", tuple(rows))

    # Finding the rows that the browser keeps.

    def on_hello(self, page: Hello) -> None:
        super().on_hello(page)
        named = self._address.given.get("about", "")[:LONGEST_ABOUT]
        was_on_page, self._on_page = self._on_page, True
        if named and not (self._label or was_on_page):
            self._label = pool_store.title_of(named) or named
            self._slots = pool_store.Slots(named, self.tallies)
            self._draw()  # The page greets again, with what it keeps under this label.
            return
        slots, sent = self._slots, page.stored
        stored = sent if isinstance(sent, dict) else {slots.current: page.kept}
        if slots.current and slots.current in stored:  # Or it is from before the label.
            before = slots.current, slots.others, self.tallies
            self._take_up(stored)
            if before != (slots.current, slots.others, self.tallies):
                self._draw()

    def _take_up(self, stored: Mapping[str | None, object]) -> None:
        # A quick typist adds rows between the two greetings.
        early = () if self._slots.settled else self.tallies[len(self._slots.start) :]
        try:
            kept = self._slots.opened(stored)
        except BadTally as error:
            self._refused.append(("", error.phrase, error.phrase))
            return
        kept = self.tallies[: len(self.tallies) - len(early)] if kept is None else kept
        if kept != self.tallies:
            self._change(kept, keep=False)
            self._before, self._news = [], {}
        try:
            if early:
                self._added(early)
        except BadTally as error:
            for each in early:
                self._not_added(each.name, as_cells(each), error.phrase)

    def _on_switch(self, message: Data) -> None:
        if message.get("name") in self._slots.others:
            self._slots.current = message["name"]
            self._draw()  # The page greets again.

    # Rows that are typed.

    def _on_add(self, message: Data) -> None:
        entries = name, *counts = entries_in(message)
        self._refused = [each for each in self._refused if not name or each[0] != name]
        try:
            result = typed_result(entries)
            self._change([*self.tallies, result])
        except KitError as error:
            if name or counts[0]:
                self._not_added(name, entries, error.phrase)
            raise
        self._tell(_("Added: {row}.", row=told(result)))

    def _not_added(self, name: str, row: Sequence[str], why: Phrase) -> None:
        self._refused.append((name, about(shown(row), sentences(_("Not added."), why)), why))

    def _on_dismiss(self, message: Data) -> None:
        self._refused.clear()
        self._draw()

    # Rows that are pasted or opened.

    def _on_change(self, message: Data) -> None:
        sent = Form(message.get("form"))
        if "cells" not in sent.said:
            self._preview.choose(sent)
        elif (text := sent.value("cells")) != self._pasted:
            self._pasted = text
            arrival = Arrival("", lambda: [cells.split(text)]) if text.strip() else None
            self._preview.put(arrival, pasted=True)
        self._news = {}
        self._draw()

    def _on_paste(self, message: Data) -> None:
        self._on_change(message)
        if not self._pasted.strip():
            raise BadTally(NO_COUNTS)

    def _on_open(self, message: Data) -> None:
        """One of the chosen files. A bad one does not stop the others."""

        def opened() -> list[cells.Grid]:
            if message.get("too_big"):
                raise BadTally(cells.too_big())
            return cells.grids_of(message["file"])

        self._preview.put(Arrival(quoted(str(message.get("name", "")))[1:-1], opened))
        self._news = {}
        self._draw(_("**What was read.** Nothing is added yet."))

    def _on_take(self, message: Data) -> None:
        self._preview.take(message)
        self._draw()

    def _on_mend(self, message: Data) -> None:
        self._preview.take(message, entries_in(message))
        self._draw()

    def _on_leave_out(self, message: Data) -> None:
        self._preview.leave_out_hidden(message)
        self._draw()

    def _on_accept(self, message: Data) -> None:
        """A text or a file that gave no row stays, with the reason."""
        if message.get("seen") != self._preview.edition:
            return
        used = {n: each for n, each in self._preview.lines(self.tallies).items() if counted(each)}
        lines = [line for listed in used.values() for line in listed]
        self._change([*self.tallies, *counted(lines)])
        names = {each.name for each in counted(lines)} - {""}
        self._refused = [each for each in self._refused if each[0] not in names]
        for line in lines:
            if line.faulty and line.why:
                self._not_added("".join(line.entries[:1]), line.cells, line.why)
        self._drop(used)
        left = sum(bool(line.why) for line in lines)
        passed = _("Rows passed over: {n}.", n=left) if left else None
        self._tell(sentences(_("Rows added: {n}.", n=len(counted(lines))), passed), "pasting")

    def _on_discard(self, message: Data) -> None:
        self._drop(list(self._preview.arrivals))
        self._draw()

    def _drop(self, numbers: Iterable[int]) -> None:
        self._preview.drop(numbers)
        if self._pasted and 0 not in self._preview.arrivals:
            self._pasted, self._pastes = "", self._pastes + 1

    # Rows that are in the pool.

    def _on_edit(self, message: Data) -> None:
        self._editing = self._place(message)
        self._draw()

    def _on_cancel(self, message: Data) -> None:
        self._editing = self._preview.editing = None
        self._draw()

    def _on_correct(self, message: Data) -> None:
        if (place := self._place(message)) is not None:
            result = typed_result(entries_in(message))
            self._change([*self.tallies[:place], result, *self.tallies[place + 1 :]])
            self._editing = None
            self._tell(_("Corrected: {row}.", row=told(result)))

    def _on_remove(self, message: Data) -> None:
        if (place := self._place(message)) is not None:
            gone = self.tallies[place]
            self._change([*self.tallies[:place], *self.tallies[place + 1 :]])
            self._removed = place, gone
            self._tell(_("Removed: {row}.", row=told(gone)), "table", good=False)

    def _on_clear(self, message: Data) -> None:
        self._change([])
        self._tell(_("The pool is empty. Undo brings the rows back."), good=False)

    def _on_undo(self, message: Data) -> None:
        if self._before:
            *earlier, last = self._before
            self._change(last)
            self._before = earlier
            self._tell(_("Undone."), good=False)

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
        kept = {"slot": self._slots.current, "slots": list(self._slots.labels)}
        return kept | {"biggest": cells.MOST_BYTES, "look": "pool"}

    def _blocks(self) -> list[Data]:
        rows = self.tallies
        blocks = [note(self._label, "ask")] if self._label else []
        if rows:
            blocks += pooled.picture(rows, self._lang)
        else:
            blocks.append(note(_("Add each pupil's or pair's count. Each becomes one dot.")))
        tools = buttons(
            button(_("Open files"), act("choose_file"), "open"),
            button(_("Save as a spreadsheet"), act("save"), "save", off=not rows),
            button(_("Undo"), act("undo"), "undo", off=not self._before),
            button(_("Empty the pool"), act("clear", once=True), "close", off=not rows),
        )
        blocks += [*self._other_pools(), self._typing(), *self._reports("typing"), *self._repeats()]
        blocks += [tools, self._pasting(), *self._reports("pasting")]
        if self._preview.arrivals:
            blocks.append(self._preview.block(rows))
        return [*blocks, self._table()] if rows or self._removed else blocks

    def _typing(self) -> Data:
        last = self.tallies[-1] if self.tallies else None
        blank = ["", ""] if isinstance(last, Values) else ["", "", str(last.trials) if last else ""]
        add = button(_("Add"), act("add", clears=["name", "hits", "values"]), "new")
        return form("add", pool_rows.entry_fields(blank), submit=add, resumes=True)

    def _pasting(self) -> Data:
        label = _("Cells from a spreadsheet, or lines that were handed in: name, hits, trials")
        area = fields(field("cells", label, "", long=True, live=True))
        show = None if self._preview.arrivals else button(_("Add these"), act("paste"), "new")
        return fold(_("Paste many rows"), form(f"paste {self._pastes}", area, submit=show))

    def _reports(self, where: str) -> list[Data]:
        """The news of this part of the page, and the rows that were not added, beside the news."""
        blocks = [self._news[where]] if where in self._news else []
        # The refusal of the row just typed is told already.
        refused = [text for _name, text, why in self._refused if why is not self._trouble]
        if refused and (where == "pasting") == ("pasting" in self._news):
            listed = [plain(text, "wrong", "warning") for text in refused[-MOST_DOTS:]]
            close = buttons(button(_("Close"), act("dismiss", once=True), quiet=True))
            blocks.append(box("refused", "refused", *listed, close))
        return blocks

    def _other_pools(self) -> list[Data]:
        offers = [
            button(
                _("Open {title} (rows: {n})", title=quoted(self._slots.labels[slot]), n=n),
                act("switch", name=slot, once=True),
            )
            for slot, n in self._slots.others.items()
        ]
        why = note(_("This browser keeps more rows under this title in another language."), "hint")
        return [why, buttons(*offers)] if offers else []

    def _repeats(self) -> list[Data]:
        twins = [
            about(
                self.tallies[place].name,
                _("Row {n} may repeat row {earlier}.", n=place + 1, earlier=earlier + 1),
            )
            for place, earlier in pooling.repeats(self.tallies).items()
        ]
        more = "…" if twins[MOST_NAMED:] else None
        said = sentences(
            *twins[:MOST_NAMED], more, _("Every row counts, unless you remove it below.")
        )
        return [plain(said, "hint", "warning") | {"key": "repeats"}] if twins else []

    def _table(self) -> Data:
        listed = pool_rows.listing(self.tallies, self._edition, self._editing, self._removed)
        return fold(_("Correct or remove a row"), listed)

    def __repr__(self) -> str:
        heading = f"A pool: {self._label}" if self._label else "A pool"
        if not self.tallies:
            return f"{heading}\nNo counts yet"
        rows = [f"  {told(each)}" for each in self.tallies]
        return "\n".join([heading, *rows, str(pooled.summary(self.tallies)).replace("**", "")])


def _checked(tallies: object) -> list[Result]:
    listed = checks.listed("“tallies”", tallies, MOST_DOTS)
    for each in listed:
        if not isinstance(each, Result):
            raise BadTally(_("That must be a Tally, not {value}.", value=quoted(each)))
    return [each for each in listed if isinstance(each, Result)]
