"""`Question`: a prediction, a choice, a number, or an answer in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

import traitlets

from kit import checks
from kit.errors import BadQuestion, KitError
from kit.estimate import Estimate
from kit.words import Phrase, _, languages, sentences
from widgets.core import shapes
from widgets.core.activity import After, Deed
from widgets.core.acts import Hello
from widgets.core.blocks import buttons, note
from widgets.core.controls import act, button
from widgets.core.forms import Form, clean
from widgets.core.formulas import formulas_in
from widgets.core.journal import Event, Summary
from widgets.core.piece import Piece, seal
from widgets.core.shapes import Block, Note
from widgets.lesson.marking.marking import LONGEST_WORDS, marking
from widgets.lesson.marking.working import Unclear
from widgets.lesson.pieces.entries import MOST_HINTS, Entries
from widgets.lesson.pieces.exhibits import Exhibit, block_of, exhibits
from widgets.lesson.pieces.vote import ClassVote

TRIES_BEFORE_HELP = 2
LONGEST_DRAFT = 5 * LONGEST_WORDS
QUARTER = Fraction(1, 4)


class Question(Piece):
    """Asks `text`. With `choices` the learner picks one; otherwise they type.

    `wrong` maps each likely wrong answer to the thinking behind it. `worked` is shown at the end.
    With `predict`, the first answer locks in and is not marked. With no `answer`, it is open.
    A number may be typed as working, such as `1-(5/6)^6`, unless `working` is off.
    """

    value = traitlets.Any(read_only=True)
    """The learner's latest answer."""

    def __init__(
        self,
        text: str,
        answer: Any = None,
        *,
        choices: Sequence[Any] | None = None,
        wrong: Mapping[Any, str] | None = None,
        hints: str | Sequence[str] = (),
        worked: Exhibit | Sequence[Exhibit] = (),
        show: Exhibit | Sequence[Exhibit] = (),
        predict: bool = False,
        kind: str | None = None,
        within: float | None = None,
        working: bool = True,
        after: After = None,
        lang: str | None = None,
    ) -> None:
        self._marking = marking(
            answer, choices, wrong or {}, kind, within, predict=predict, working=working
        )
        self._text, self._predict = str(text), predict
        self._entries = Entries(self._marking, self._text)
        self._options = self._entries.options
        self._hints = (
            [hints] if isinstance(hints, str) else checks.listed("“hints”", hints, MOST_HINTS)
        )
        self._worked, self._show = exhibits(worked), exhibits(show)
        super().__init__(after=[after], lang=lang)
        self._memo_slot = seal(self._text, self._options, *map(str, self._show))
        self._forget()
        self._draw()

    def _forget(self) -> None:
        self.set_trait("value", None)
        self._hints_given = self._tries = 0
        self._in_box = ""
        self._draft: str | None = None
        """What has been typed or picked, and not yet sent."""
        self._read: Any = None
        """The latest answer as it was read, with the places that were typed."""
        self._echoed: tuple[str, Phrase | None] | None = None
        """An entry that is being typed, and how it reads."""
        self._verdict: Note | None = None
        self._vote = ClassVote(self._options)

    @property
    def right(self) -> bool:
        """Whether the latest answer is the right one."""
        marked = self._marking
        judged = marked.answer is not None and marked.kind != "words" and self.value is not None
        return judged and marked.is_right(self._read)

    def submit(self, entry: object) -> None:
        """Answer, as the learner would by typing or choosing."""
        self._take(entry, self._lang)

    def _take(self, entry: object, lang: str) -> None:
        if self.done:
            raise BadQuestion(_("This question has been answered."))
        self._read = self._entries.read(entry, lang)
        numeric = self._marking.is_numeric
        self._in_box = clean(Fraction(entry) if numeric and isinstance(entry, Fraction) else entry)
        self._draft = self._echoed = None
        self._tries += 1
        self._write("answered", self._entries.noted(self._in_box, self._lang))
        self.set_trait("value", Fraction(self._read) if numeric else self._read)
        if self._predict:
            self._conclude(note(_("Locked in. Now let us find out!"), "right", "check"))
        elif self._marking.kind == "words":
            self._conclude(note(_("Now compare your answer with ours."), "right", "check"))
        elif self.right:
            right = sentences(self._entries.value_of(self._read), _("That is right!"))
            self._conclude(note(right, "right", "check"))
        else:
            pointer = self._marking.pointer(self._read)
            self._verdict = note(
                sentences(self._entries.value_of(self._read), _("Not quite."), pointer),
                "wrong",
                "again",
            )
            self._draw(self._verdict["text"])

    def comparison(self) -> Phrase:
        """A prediction set against the answer."""
        marked = self._marking
        yours = _("You predicted: **{value}**.", value=marked.shown(self.value))
        if marked.answer is None:
            return yours
        if self.right:
            near = marked.shown(self.value) != marked.shown(marked.answer)
            return sentences(yours, _("That is right!"), self._the_answer() if near else None)
        return sentences(yours, marked.thinking(self._read), self._the_answer())

    def summary(self) -> Summary:
        summary, marked = replace(super().summary(), title=self._text), self._marking
        if not (self._predict and self.done):
            return summary
        found = None if marked.answer is None else marked.shown(marked.answer)
        return replace(summary, predicted=marked.shown(self.value), found=found)

    def _content(self) -> Sequence[object]:
        answer = self._marking.answer
        if isinstance(answer, Estimate):  # Without a seed, it differs at every visit.
            answer = None
        elif self._marking.is_numeric and answer is not None:
            answer = f"{float(answer):.9g}"
        return (self._text, self._options, *map(str, self._show), str(answer), self._predict)

    def _replay(self, event: Event) -> None:
        match event.kind:
            case "answered":
                self._answer_again(event)
            case "drafted" if not self.done:
                self._in_box = self._draft = self._entries.entry_of(event)
            case "hinted":
                self.on_hint()
            case "gave_up" if self._tries and not (self.done or self._predict):
                self._give_up()
            case "voted":
                counted = self._vote.hands
                self._vote.recall(event.data)
                if self._vote.hands != counted and not self.done:
                    self._in_box = self._vote.favourite

    def _answer_again(self, event: Event) -> None:
        entry, lang = self._entries.entry_of(event), event.data.get("lang")
        tries = self._tries + max(int(event.data.get("tries", 1)), 1)
        try:
            self._take(entry, lang if lang in languages() else self._lang)
        except Unclear as error:  # An earlier release may have been less careful.
            self._in_box, self._verdict = entry, note(error.phrase, "hint", "warning")
        self._tries = tries

    def _from_memo(self, memo: Any) -> list[Deed]:
        return self._entries.from_memo(memo, self._lang)

    def on_hello(self, page: Hello) -> None:
        """Only a new view gets the draft. In an old one, it would fight the typist."""
        super().on_hello(page)
        if self._draft is not None and not self.done:
            self._in_box = self._draft
            self._draw()

    def on_answer(self, entry: str = "") -> None:
        if self.done:
            return
        unseen = not (self._echoed and self._echoed[0] == entry)
        try:
            if unseen and self._entries.needs_echo(entry):
                self._show_reading(entry)  # Enter came before the echo, so it takes another.
                self._note_draft(entry)
            else:
                self.submit(entry)
        except KitError as error:  # An unclear entry is no wrong answer.
            self._note_draft(entry)
            self._echoed, self._verdict = None, note(error.phrase, "hint", "warning")
            self._draw(error.phrase)

    def on_change(self, form: Form, entry: str | None = None) -> None:
        if self.done:
            return
        if entry is None:
            self._vote.note_down(form)
            self._write("voted", self._vote.written(), slot="vote")
            return
        self._note_draft(entry)
        if self._marking.is_numeric:
            self._echoed = None
            with suppress(KitError):  # Half an entry is no mistake yet.
                self._show_reading(entry)

    def _note_draft(self, entry: str) -> None:
        if entry in self._options or not self._options:
            self._draft = clean(entry[:LONGEST_DRAFT])
            self._write("drafted", self._entries.noted(self._draft, self._lang), slot="draft")

    def _show_reading(self, entry: str) -> None:
        self._echoed = entry, self._entries.echo(entry, self._lang)
        if self._predict:
            self._verdict = None
        self._draw(self._echoed[1])

    def on_votes(self, form: Form) -> None:
        """The class's favourite is chosen, but the teacher still has to give it as the answer."""
        if self._options and not self.done:
            self._vote.count(str(self.key), form)
            self._in_box, self._draft = self._vote.favourite, None
            self._write("voted", self._vote.written(), slot="vote")
            self._draw(self._vote.result)

    def on_hint(self) -> None:
        if self._hints_given < len(self._hints):
            self._hints_given += 1
            self._write("hinted")
            self._draw(str(self._hints[self._hints_given - 1]))

    def on_worked(self) -> None:
        if self._may_give_up:
            self._give_up()

    def _give_up(self) -> None:
        self._write("gave_up")
        self._conclude(note(self._the_answer(), "hint", "eye"))

    @property
    def _may_give_up(self) -> bool:
        """Only after a try, so that nobody reads the answer without committing to one."""
        stuck = self._tries >= TRIES_BEFORE_HELP or self._hints_given == len(self._hints)
        return not self.done and self._tries > 0 and stuck

    def _conclude(self, verdict: Note) -> None:
        self._verdict, self._echoed = verdict, None
        try:
            self.set_trait("done", True)
        finally:
            self._draw(verdict["text"])

    def _the_answer(self) -> Phrase:
        marked = self._marking
        fraction = None if self._predict else marked.fraction()
        return sentences(
            _("The answer: **{value}**.", value=marked.shown(marked.answer)),
            _("As a fraction: **{value}**.", value=fraction) if fraction else None,
        )

    def _title(self) -> Phrase:
        if self._predict:
            return _("Predict")
        return _("Think it through") if self._marking.kind == "words" else _("Question")

    def _blocks(self) -> list[Block]:
        blocks = [note(self._text, "ask"), *(block_of(part, self._lang) for part in self._show)]
        blocks += [*self._vote.blocks(str(self.key), asking=self._takes_vote), self._entry()]
        if self._echoed and (reading := self._echoed[1]):
            blocks.append(note(reading, "hint", "eye") | {"key": "reading"})
        if self._verdict:
            blocks.append(self._verdict | {"key": f"verdict {self._tries}"})
        if self.done:
            return [*blocks, *(block_of(part, self._lang) for part in self._worked)]
        blocks += [note(str(hint), "hint", "hint") for hint in self._hints[: self._hints_given]]
        helps = []
        if self._hints_given < len(self._hints):
            label = _("Another hint") if self._hints_given else _("Hint")
            helps.append(button(label, act("hint"), "hint"))
        if self._may_give_up:
            helps.append(button(_("Show me how"), act("worked"), "eye"))
        return [*blocks, buttons(*helps)] if helps else blocks

    def _page_facts(self) -> tuple[object, ...]:
        return (*super()._page_facts(), self._takes_vote)

    @property
    def _takes_vote(self) -> bool:
        return bool(self._options) and self._address.projector and not self.done

    @property
    def _example(self) -> Phrase:
        """The example must not be the answer."""
        marked = self._marking
        if marked.kind == "chance" and marked.answer is not None and marked.is_right(QUARTER):
            return _("Your answer, such as 1/5, 20% or 1 in 5")
        return _("Your answer, such as 1/4, 25% or 1 in 4")

    def _entry(self) -> shapes.Entry:
        kind = self._marking.kind
        verb = _("Lock it in") if self._predict else _("Done") if kind == "words" else _("Check")
        labels = {"chance": self._example, "number": _("Your answer, as a number")}
        return {
            "kind": "entry",
            "label": labels.get(kind, _("Your answer")),
            "options": self._options or None,
            "formulas": formulas_in(*self._options) or None,
            "long": kind == "words",
            "value": self._in_box,
            "shut": self.done,
            "submit": verb,
        }

    def __repr__(self) -> str:
        marked = self._marking
        lines = [f"{self._title()}: {self._text}", *map(str, self._show)]
        lines += [f"  - {choice}" for choice in marked.choices]
        hidden = [
            *(marked.shown(each) for each in (marked.answer, *marked.wrong) if each is not None),
            *marked.wrong.values(),
            *self._hints,
            *self._worked,
        ]
        return "\n".join([*lines, f"Sealed answers: {seal(*map(str, hidden))}"])
