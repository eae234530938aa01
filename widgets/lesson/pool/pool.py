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
from kit.tallies.reading import Source, read_results, typed_result
from kit.tallies.tally import Result, Tally
from kit.tallies.writing import as_cells, as_workbook
from kit.words import Phrase, Text, _, quoted, sentences
from widgets.charts.plots import MOST_DOTS
from widgets.core.activity import After
from widgets.core.acts import Handler, Hello
from widgets.core.blocks import buttons, news, note
from widgets.core.controls import act, button
from widgets.core.forms import Form
from widgets.core.messages import AroundPiece
from widgets.core.piece import Piece
from widgets.core.shapes import Block
from widgets.lesson.pool import pooled
from widgets.lesson.pool import rows as pool_rows
from widgets.lesson.pool import store as pool_store
from widgets.lesson.pool.arrivals import FULL, counted
from widgets.lesson.pool.preview import Preview
from widgets.lesson.pool.refused import Refused
from widgets.lesson.pool.rows import entries_in, plain, told

MOST_UNDONE = 50
LONGEST_ABOUT = 200


class Pool(Piece):
    """Counts are typed, pasted or uploaded. The browser keeps them, under this `label`."""

    tallies = traitlets.Tuple(read_only=True)

    def __init__(
        self,
        label: str = "",
        tallies: Iterable[Result] = (),
        *,
        after: After = None,
        lang: str | None = None,
    ) -> None:
        self._label: Text = str(label)
        self._before: list[tuple[Result, ...]] = []
        self._edition = 0
        """A press on a row names the edition that it saw. Rows move from one to the next."""
        self._editing: int | None = None
        self._removed: tuple[int, Result] | None = None
        self._preview, self._refused = Preview(), Refused()
        self._news: dict[str, Block] = {}
        """The report on the last press, by the part of the page that it belongs to."""
        self._slots = pool_store.Slots("", ())
        self._on_page = False
        super().__init__(after=[after], lang=lang)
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

    def _handlers(self) -> Sequence[Handler]:
        return [self, self._preview, self._refused]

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
        slots = self._slots
        stored = page.stored if isinstance(page.stored, dict) else {slots.current: page.kept}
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
            self._refused.warn(error.phrase)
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
                self._refused.add(each.name, as_cells(each), error.phrase)

    def on_switch(self, name: str) -> None:
        if name in self._slots.others:
            self._slots.current = name  # The page greets again.

    # Rows that are typed.

    def on_add(self, form: Form) -> None:
        entries = name, *counts = entries_in(form)
        self._refused.forget([name])
        try:
            result = typed_result(entries)
            self._change([*self.tallies, result])
        except KitError as error:
            if name or counts[0]:
                self._refused.add(name, entries, error.phrase)
            raise
        self._tell(_("Added: {row}.", row=told(result)))

    # Rows that are pasted or opened.

    def on_change(self) -> None:
        self._news = {}

    on_paste = on_change

    def on_open(self, file: bytes, name: str = "", too_big: bool = False) -> None:
        """One of the chosen files. A bad one does not stop the others."""

        def grids() -> list[cells.Grid]:
            if too_big:
                raise BadTally(cells.too_big())
            return cells.grids_of(file)

        self._preview.open(quoted(name)[1:-1], grids)
        self._news = {}
        self._draw(_("**What was read.** Nothing is added yet."))

    def on_accept(self, seen: int) -> None:
        """A text or a file that gave no row stays, with the reason."""
        if seen != self._preview.edition:
            return
        used = {n: each for n, each in self._preview.lines(self.tallies).items() if counted(each)}
        lines = [line for listed in used.values() for line in listed]
        self._change([*self.tallies, *counted(lines)])
        self._refused.forget(each.name for each in counted(lines))
        for line in lines:
            if line.faulty and line.why:
                self._refused.add("".join(line.entries[:1]), line.cells, line.why)
        self._preview.drop(used)
        left = sum(bool(line.why) for line in lines)
        passed = _("Rows passed over: {n}.", n=left) if left else None
        self._tell(sentences(_("Rows added: {n}.", n=len(counted(lines))), passed), "pasting")

    # Rows that are in the pool.

    def on_edit(self, place: int, edition: int) -> None:
        self._editing = place if self._has_row(place, edition) else None

    def on_cancel(self) -> None:
        self._editing = None

    def on_correct(self, place: int, edition: int, form: Form) -> None:
        if self._has_row(place, edition):
            result = typed_result(entries_in(form))
            self._change([*self.tallies[:place], result, *self.tallies[place + 1 :]])
            self._editing = None
            self._tell(_("Corrected: {row}.", row=told(result)))

    def on_remove(self, place: int, edition: int) -> None:
        if self._has_row(place, edition):
            gone = self.tallies[place]
            self._change([*self.tallies[:place], *self.tallies[place + 1 :]])
            self._removed = place, gone
            self._tell(_("Removed: {row}.", row=told(gone)), "table", good=False)

    def on_clear(self) -> None:
        self._change([])
        self._tell(_("The pool is empty. Undo brings the rows back."), good=False)

    def on_undo(self) -> None:
        if self._before:
            *earlier, last = self._before
            self._change(last)
            self._before = earlier
            self._tell(_("Undone."), good=False)

    def on_save(self) -> None:
        self._hand_over("pool.xlsx", workbook.XLSX, as_workbook(self.tallies, self._lang))

    def _has_row(self, place: int, edition: int) -> bool:
        return edition == self._edition and place in range(len(self.tallies))

    # Showing.

    def _title(self) -> Phrase:
        return _("The class's results")

    def _surroundings(self) -> AroundPiece:
        slot, slots = self._slots.current, list(self._slots.labels)
        return {"slot": slot, "slots": slots, "biggest": cells.MOST_BYTES, "look": "pool"}

    def _blocks(self) -> list[Block]:
        rows = self.tallies
        blocks: list[Block] = [note(self._label, "ask")] if self._label else []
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
        blocks += [*self._other_pools(), pool_rows.adding(rows), *self._reports("typing")]
        blocks += [*pool_rows.repeats(rows), tools]
        blocks += [self._preview.paste_box(), *self._reports("pasting")]
        if self._preview.arrivals:
            blocks.append(self._preview.block(rows))
        if rows or self._removed:
            blocks.append(pool_rows.listing(rows, self._edition, self._editing, self._removed))
        return blocks

    def _reports(self, where: str) -> list[Block]:
        """The news of this part of the page, and the rows that were not added, beside the news."""
        blocks = [self._news[where]] if where in self._news else []
        is_latest = (where == "pasting") == ("pasting" in self._news)
        return [*blocks, *self._refused.blocks(self._trouble)] if is_latest else blocks

    def _other_pools(self) -> list[Block]:
        offers = [
            button(
                _("Open {title} (rows: {n})", title=quoted(self._slots.labels[slot]), n=n),
                act("switch", name=slot, once=True),
            )
            for slot, n in self._slots.others.items()
        ]
        why = note(_("This browser keeps more rows under this title in another language."), "hint")
        return [why, buttons(*offers)] if offers else []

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
