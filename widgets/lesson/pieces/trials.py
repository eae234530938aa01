"""What an experiment repeats. Each kind runs in slices, so that a million take little memory."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, repeat
from random import Random
from typing import Any

import numpy as np

import kit
from kit.deals import deal_code
from kit.deck import Deck
from kit.errors import BadQuestion, cause
from kit.game import Bot, Game
from kit.odds.answers import Distribution
from kit.odds.asking import Event, passing
from kit.odds.spread import failed_at
from kit.rows import Array
from kit.simulation import measures
from kit.words import Phrase, _, sentences
from widgets.figures import count
from widgets.lesson.pieces.batches import Batch, Outcome, as_values, checked
from widgets.lesson.pieces.dealer import LONGEST_SHOWN, SLICE

SECOND_LOOK = 10_000


class Trials(ABC):
    quantity: Phrase = _("result")
    """What a trial gives, unless the author names it."""
    are_games = is_one_card = False
    has_exact = True

    @abstractmethod
    def run(self, n: int, seed: str) -> Iterator[Batch]: ...

    @abstractmethod
    def caption(self) -> Phrase | None:
        """How the cards are drawn."""

    def _exact(self) -> Distribution | None:
        return None

    def exact(self) -> Distribution | None:
        try:
            return self._exact()
        except BadQuestion as error:
            if error.__cause__:
                raise
            return None  # too many hands to count, or none that meets the condition

    def first_run(self, n: int, seed: str) -> Batch:
        """Refuse a faulty question. What looks like one in `n` trials may only be a rare event."""
        try:
            return self.whole(n, seed)
        except BadQuestion as error:
            if error.__cause__:
                raise
        self.whole(SECOND_LOOK, seed)
        return self.whole(n, seed)

    def whole(self, n: int, seed: str) -> Batch:
        """A small run as one batch, with the first slice's cards."""
        batches = list(self.run(n, seed))
        values = np.concatenate([batch.values for batch in batches])
        return Batch(values, batches[-1].is_share, batches[0].hand)


@dataclass
class Hands(Trials):
    deck: Deck
    draw: int
    question: Outcome
    given: Event | None
    how: Mapping[str, bool | None]
    """`put_back` and `ordered`."""

    def __post_init__(self) -> None:
        self.is_one_card = self.draw == 1

    def run(self, n: int, seed: str) -> Iterator[Batch]:
        sample = self.deck.sample(self.draw, n=n, seed=seed, **self.how)
        known, is_share, start = np.empty(0), True, 0
        for answers, places in sample.slices(self.question, self.given):
            new, are_truths = as_values(answers[len(known) :])
            known, is_share = np.append(known, new), is_share and are_truths
            yield Batch(known[places], is_share, partial(_hand_at, sample, start))
            start += len(places)

    def _exact(self) -> Distribution:
        return self.deck.distribution(self.question, self.draw, given=self.given, **self.how)

    def caption(self) -> Phrase:
        sizes = {"draw": self.draw, "size": count(len(self.deck))}
        if self.draw == 1:
            return _("Each trial draws 1 of {size} afresh.", size=sizes["size"])
        return sentences(
            _("Each trial draws {draw} of {size}, putting each back.", **sizes)
            if self.how["put_back"]
            else _("Each trial draws {draw} of {size}, without putting back.", **sizes),
            _("Order counts.") if self.how["ordered"] else None,
        )


def _hand_at(sample: Sequence[Sequence[Any]], start: int, place: int) -> Sequence[Any]:
    return sample[start + place]


@dataclass
class Chances(Trials):
    """A value of a distribution. Without a `question`, that is the result."""

    chances: Distribution
    question: Outcome | None

    def run(self, n: int, seed: str) -> Iterator[Batch]:
        draws = self.chances.draws(n, seed=seed)
        while drawn := list(islice(draws, SLICE)):
            places = {value: place for place, value in enumerate(dict.fromkeys(drawn))}
            values, is_share = as_values([*map(self._answer, places)])
            hand = partial(self._hand, drawn, seed)
            yield Batch(values[[*map(places.__getitem__, drawn)]], is_share, hand)
        if self.question:
            self.question.check(())

    def _answer(self, value: Any) -> Any:
        try:
            return self.question.ask(value) if self.question else checked(value)
        except Exception as error:
            raise failed_at(value, error) from error

    def _hand(self, drawn: Sequence[Any], seed: str, place: int) -> Sequence[Any]:
        return [drawn[place]] if self.question else ()

    def _exact(self) -> Distribution:
        return self.chances.map(self.question.ask) if self.question else self.chances

    def caption(self) -> Phrase:
        return _("Each trial gives one value, at random.")


class Waits(Chances):
    """The number of draws until a card comes."""

    def __init__(
        self, deck: Deck, until: Any, question: Outcome | None, put_back: bool | None
    ) -> None:
        super().__init__(deck.wait(until, put_back=put_back), question)
        self._put_back, counts = put_back, deck.counts
        wanted = until if callable(until) else next(iter(Deck([until])))
        self._hits = {card: counts[card] for card in passing(counts, wanted)}
        self._misses = {card: n for card, n in counts.items() if card not in self._hits}
        if question is None:
            self.quantity = _("number of draws")

    def _hand(self, drawn: Sequence[Any], seed: str, place: int) -> Sequence[Any]:
        """Given the wait, every run of that many misses is as likely as in a shuffled deck."""
        rng, misses = Random(f"{seed}/{place}"), drawn[place] - 1
        shown, cards, copies = min(misses, LONGEST_SHOWN), [*self._misses], [*self._misses.values()]
        missed = []
        if shown and self._put_back:
            missed = rng.choices(cards, copies, k=shown)
        elif shown:
            missed = rng.sample(cards, shown, counts=copies)
        return [*missed, *rng.choices([*self._hits], [*self._hits.values()])]

    def caption(self) -> Phrase:
        if self._put_back:
            return _("Each trial draws until the one we wait for, putting each back.")
        return _("Each trial draws until the one we wait for, without putting back.")


@dataclass
class Calls(Trials):
    """The author's own trial: a function of a seeded `random.Random`."""

    trial: Callable[[Random], Any]
    question: Callable[[Any], Any] | None
    has_exact = False

    def run(self, n: int, seed: str) -> Iterator[Batch]:
        rng = Random(deal_code(seed))
        for start in range(0, n, SLICE):
            results = map(self.trial, repeat(rng, min(SLICE, n - start)))
            try:
                answers = list(map(self.question, results) if self.question else results)
            except Exception as error:
                raise BadQuestion(_("The trial failed. {why}", why=cause(error))) from error
            yield self._batch(answers)

    @staticmethod
    def _batch(answers: list[Any]) -> Batch:
        kinds = set(map(type, answers))
        if type(None) in kinds:
            raise BadQuestion(_("The trial gave no result, only None. Is a “return” missing?"))
        if kinds <= {bool, int, float} and np.isfinite(values := np.array(answers, float)).all():
            return Batch(values, kinds == {bool})
        return Batch(*as_values([*map(checked, answers)]))

    def caption(self) -> None:
        return None


@dataclass
class Repeated(Trials):
    """The total of several trials, in which yes is 1."""

    one: Trials
    times: int

    def __post_init__(self) -> None:
        self.are_games, self.has_exact = self.one.are_games, self.one.has_exact

    def run(self, n: int, seed: str) -> Iterator[Batch]:
        left = np.empty(0)
        for batch in self.one.run(n * self.times, seed):
            if batch.values.dtype != float or np.isnan(batch.values).any():
                raise BadQuestion(
                    _("“repeat” adds results up, so each must be a number, and none left out.")
                )
            if batch.is_share:
                self.quantity = _("how many of {n}", n=self.times)
            values = np.append(left, batch.values)
            whole, left = np.split(values, [len(values) - len(values) % self.times])
            yield self._batch(whole.reshape(-1, self.times), is_share=batch.is_share)

    @staticmethod
    def _batch(rows: Array, *, is_share: bool) -> Batch:
        parts = rows.astype(bool) if is_share else rows
        totals = rows.sum(axis=1).round(10)  # or 0.1 + 0.2 would get a bar beside 0.3
        return Batch(totals, False, lambda place: parts[place].tolist())

    def _exact(self) -> Distribution | None:
        one = self.one.exact()
        if one and any(type(value) is bool for value in one):
            one = one.map(lambda value: value + 0)
        return one and one.repeat(self.times)

    def caption(self) -> Phrase:
        return sentences(self.one.caption(), _("One result adds up {n} of these.", n=self.times))


@dataclass
class Games(Trials):
    game: Game
    bots: str | Bot | Sequence[str | Bot]
    question: Callable[[Any], Any]
    cards: Callable[[Any], Sequence[Any]] | None
    are_games, has_exact = True, False

    def run(self, n: int, seed: str) -> Iterator[Batch]:
        """In one slice, since the question may look at all the results together."""
        results = kit.simulate(self.game, self.bots, n, seed, progress=False)
        values = measures.numbers(self.question(results))
        if values.shape != (n,):
            raise BadQuestion(measures.ONE_FOR_EACH)

        def hand(i: int) -> Sequence[Any]:
            return self.cards(results.replay(i)) if self.cards else results._plan.start(i).hands[0]

        yield Batch(values.astype(float), values.dtype == bool, hand)

    def caption(self) -> Phrase:
        if self.cards:
            return _("Each trial is a whole game, played by bots.")
        return _("Each game: the first player's starting hand, and the result.")
