"""`Workshop`: change a rule, predict what it does, and measure the game's length and luck."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from typing import Any

import kit
from kit import checks, estimate
from kit.deals import deal_code
from kit.errors import BadQuestion, BadSetup
from kit.estimate import Estimate
from kit.game import Game
from kit.words import Phrase, Text, _, sentences
from widgets import charts
from widgets.core.activity import After, Deed
from widgets.core.address import PLAY_PAGE, page_address, table_parameters
from widgets.core.blocks import buttons, fields, fold, form, grid, news, note
from widgets.core.controls import act, button, field
from widgets.core.forms import Form
from widgets.core.journal import Event, Summary
from widgets.core.piece import Piece, seal
from widgets.core.shapes import Block, Note
from widgets.figures import count, figure, interval
from widgets.games.house_rules import HouseRules, changed_rules
from widgets.lesson.pieces.exhibits import checked_game

GAMES_A_SEAT = 1000
LONGEST_GAME = 3000
"""In moves. Longer games would keep the class waiting."""
MOST_TRIES = 6
LEAST_CHANGE = 0.03

ASKED = {"length": _("The game will be"), "skill": _("The better player will win")}
GUESSES = {
    "length": {1: _("longer"), -1: _("shorter"), 0: _("about the same")},
    "skill": {1: _("more often"), -1: _("less often"), 0: _("about the same")},
}


@dataclass(frozen=True)
class Measured:
    """`skill` is the share of games that one steady bot wins among random ones."""

    game: Game
    length: Estimate
    skill: Estimate


def measure(game: Game, seed: str | None = None) -> Measured:
    """Length among steady bots. For skill, each seat starts equally often."""
    seed = deal_code(seed)
    trial = kit.simulate(game, "steady", 3, seed, progress=False)
    if trial.lengths.max() > LONGEST_GAME:
        raise BadSetup(
            _(
                "Such a game takes over {most} moves. Try a smaller change.",
                most=count(LONGEST_GAME),
            )
        )
    n, bots = GAMES_A_SEAT * game.players, ["steady", *["random"] * (game.players - 1)]
    runs = [
        kit.simulate(game, bots, GAMES_A_SEAT, f"{seed}-{first}", first=first, progress=False)
        for first in range(game.players)
    ]
    won = sum(run.wins[0].value * run.n for run in runs)
    length = kit.simulate(game, "steady", n, seed, progress=False).length
    return Measured(game, length, estimate.share(won, n))


def evidence(new: Estimate, usual: Estimate) -> int:
    """Up or down, if the two intervals do not meet."""
    return (new.low > usual.high) - (new.high < usual.low)


def direction(new: Estimate, usual: Estimate) -> int:
    """The same, if a player might notice. From 98% to 99% is no small step: the losses halve."""
    size = min(usual.value, 1 - usual.value) if usual.is_share else usual.value
    return evidence(new, usual) if abs(new.value - usual.value) >= LEAST_CHANGE * size else 0


class Workshop(Piece):
    """A form with the house rules of `game`. Each try is measured against `game` itself."""

    _form: Form
    _tries: list[tuple[Form, Measured]]

    def __init__(self, game: Game, *, after: After = None, lang: str | None = None) -> None:
        self._game = checked_game(game)
        self._forget()
        super().__init__(after=[after], lang=lang)
        self._memo_slot = seal(game)
        self._draw()

    @cached_property
    def _usual(self) -> Measured:
        return measure(self._game, "usual")

    def _page_facts(self) -> tuple[object, ...]:
        return (*super()._page_facts(), self._address.page)

    def on_change(self, form: Form) -> None:
        # The page has only one rule in view, and the others stay as they were left.
        self._form, self._asking = Form(self._form.said | form.said), True
        self._write("drafted", {"form": self._form.said}, slot="draft")

    def on_measure(self, form: Form) -> None:
        self.on_change(form)  # It stays as it is if it is refused.
        form = self._form
        found = measure(self._game_of(form))
        self._write("measured", _noted(form.said, astuple(found.length), astuple(found.skill)))
        self._add_try(form, found)
        self._draw(sentences(*(verdict["text"] for verdict in self._verdicts())))

    def on_again(self) -> None:
        self._asking = True
        self._draw()

    def _add_try(self, asked: Form, found: Measured) -> None:
        self._tries = [*self._tries, (asked, found)][-MOST_TRIES:]
        self._made += 1
        self._form, self._asking = _cleared(asked), False
        self.set_trait("done", True)

    def summary(self) -> Summary:
        summary = replace(super().summary(), title=self._title())
        if not self._tries:
            return summary
        (asked, found), usual = self._tries[-1], self._usual
        guessed = {name: int(asked.value(name)) for name in ASKED}
        seen = {name: evidence(getattr(found, name), getattr(usual, name)) for name in ASKED}
        title = sentences(Phrase("{x}.", {"x": summary.title}), self._changes(found.game))
        return replace(summary, title=title, predicted=_in_words(guessed), found=_in_words(seen))

    def _content(self) -> Sequence[object]:
        return (self._game,)

    def _forget(self) -> None:
        self._form, self._made, self._asking = Form(), 0, True
        self._tries = []

    def _replay(self, event: Event) -> None:
        data = event.data
        if event.kind == "drafted":
            self._form = Form(data["form"])
            self._asking = not self._tries or self._form.said != _cleared(self._tries[-1][0]).said
        elif event.kind == "measured":
            asked = Form(data["form"])
            length, skill = (_estimate(*data[name]) for name in ASKED)
            number = int(data.get("number", self._made + 1))
            self._add_try(asked, Measured(self._game_of(asked), length, skill))
            self._made = number

    def _from_memo(self, memo: Any) -> list[Deed]:
        made, said, kept = memo
        numbered = enumerate(kept, int(made) - len(kept) + 1)
        tries = [("measured", _noted(*each) | {"number": n}) for n, each in numbered]
        return [*tries, ("drafted", {"form": said})]

    def _game_of(self, asked: Form) -> Game:
        """The game of a try that has a changed rule and both predictions."""
        game = HouseRules(self._game, asked).game(self._game.players)
        if game == self._game:
            raise BadQuestion(_("These are the usual rules. Change one first."))
        if not all(map(asked.value, ASKED)):
            raise BadQuestion(_("Make both predictions first."))
        for name, guesses in GUESSES.items():
            checks.choice(_("The answer"), asked.value(name), [*map(str, guesses)])
        return game

    def _verdicts(self) -> list[Note]:
        (asked, found), usual = self._tries[-1], self._usual
        return [
            _verdict("length", asked, found.length, usual.length),
            _verdict("skill", asked, found.skill, usual.skill),
        ]

    def _title(self) -> Phrase:
        return _("Workshop: {game}", game=self._game.title)

    def _blocks(self) -> list[Block]:
        """The form and the findings take turns, since a phone has room for only one."""
        if self._asking:
            return [self._question(), *([self._history()] if self._tries else [])]
        again = button(_("Try again"), act("again"), "again")
        page = page_address(PLAY_PAGE, **table_parameters(self._tries[-1][1].game))
        link = self._address.own_link(page)
        play = link and button(_("Play with these rules"), None, "play", href=link, apart=True)
        return [*self._verdicts(), buttons(again, *([play] if play else [])), self._history()]

    def _question(self) -> Block:
        lists = (
            field(name, label, self._form.value(name), {"": _("Choose…")} | GUESSES[name])
            for name, label in ASKED.items()
        )
        guesses = fields(*lists, label=_("Predict"))
        submit = button(_("Measure it"), act("measure"), "play")
        return form(f"try {self._made}", *self._one_rule(), guesses, submit=submit)

    def _one_rule(self) -> list[Block]:
        """A choice of rule, the field for it, and what else has been changed."""
        rules = HouseRules(self._game, self._form)
        listed, last = rules.fields(), len(rules.box.house_rules)
        labels = {str(place): each["label"] for place, each in enumerate(listed[: last + 1])}
        chosen = int(picked) if (picked := self._form.value("rule")) in labels else 0
        # The deck comes last, and may have a list of cards after it.
        places = range(chosen, len(listed) if chosen == last else chosen + 1)
        shown = [listed[place] for place in places]
        shown[0]["label"] = _("Change it to")
        which = field("rule", _("The rule to change"), chosen, labels, redraws=True)
        usual = HouseRules(self._game, Form()).in_words()
        said = (each for place, each in enumerate(rules.in_words()) if place not in places)
        others = [each for each in said if each not in usual]
        also = note(sentences(_("Also changed:"), *others))
        return [fields(which, *shown), *([also] if others else [])]

    def _history(self) -> Block:
        first = self._made - len(self._tries) + 1
        named = {_("Try {n}", n=n): m for n, (_asked, m) in enumerate(self._tries, first)}
        named = {_("usual"): self._usual, **named}
        lengths = {name: each.length for name, each in named.items()}
        skills = {name: each.skill for name, each in named.items()}
        moves, wins = _("moves in a game"), _("games that the better player wins")
        plots = [
            charts.intervals(lengths, moves.say(self._lang), from_zero=True),
            charts.intervals(
                skills, wins.say(self._lang), mark=1 / self._game.players, mark_name=_("pure luck")
            ),
        ]
        rows = [
            [name, self._changes(each.game), interval(each.length), interval(each.skill)]
            for name, each in named.items()
        ]
        headings: list[Text] = ["", _("House rules"), moves, wins]
        table = grid(
            _("Estimates with their 95% intervals."), [headings, *rows], headed=True, wraps=True
        )
        about = _(
            "The better player is a steady bot among bots that play any card. "
            "In a game of pure luck it would land on the dashed line."
        )
        small = _("Where two intervals meet, the gap may be chance, and counts as about the same.")
        drawn: Block = {"kind": "charts", "charts": [plot.block(self._lang) for plot in plots]}
        return fold(_("All the tries"), drawn, note(sentences(about, small)), table)

    def _changes(self, game: Game) -> Phrase:
        return sentences(*changed_rules(game, self._game))

    def __repr__(self) -> str:
        usual = self._usual
        return f"A workshop for {self._game!r}\nSealed results: {seal(usual.length, usual.skill)}"


def _noted(said: object, length: object, skill: object) -> dict[str, object]:
    return {"form": said, "length": length, "skill": skill}


def _estimate(value: Any, low: Any, high: Any, n: Any, *rest: Any) -> Estimate:
    if not 0 <= value <= LONGEST_GAME or not -LONGEST_GAME <= low <= high <= 2 * LONGEST_GAME:
        raise ValueError("no game measures so")
    return Estimate(value, low, high, int(n), *rest)


def _in_words(directions: dict[str, int]) -> Phrase:
    said = (
        _("{about} {how}.", about=ASKED[name], how=GUESSES[name][way])
        for name, way in directions.items()
    )
    return sentences(*said)


def _cleared(asked: Form) -> Form:
    """The same rules, awaiting new predictions."""
    return Form(asked.said | dict.fromkeys(ASKED, ""))


def _verdict(name: str, asked: Form, new: Estimate, usual: Estimate) -> Note:
    about, words, guess = ASKED[name], GUESSES[name], int(asked.value(name))
    found, noticed = evidence(new, usual), direction(new, usual)
    before, after = (figure(each.value, percent=each.is_share) for each in (usual, new))
    text = sentences(
        _(
            "{about}… You said: {guess}. The bots found: **{found}**.",
            about=about,
            guess=words[guess],
            found=words[found],
        ),
        _("Wins went from {before} to {after}.", before=before, after=after)
        if new.is_share
        else _("The moves in a game went from {before} to {after}.", before=before, after=after),
        _("That is so little that “about the same” is right too.") if found != noticed else None,
    )
    return news(note(text, *(("right", "check") if guess in (found, noticed) else ("hint", "eye"))))
