"""The coach's words for Frog Kva-Kva."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kit.advice.players import Players
from kit.advice.review import Stretch
from kit.advice.weighing import Trial, Weighing
from kit.kvakva.chances import Prospect, Search, chances
from kit.kvakva.rules import KvaKvaView
from kit.notation import CALLED_QUEEN, QUEEN, Move, card_of
from kit.words import Phrase, Text, _, ngettext
from widgets import figures
from widgets.core.shapes import CardFace
from widgets.games import assuming
from widgets.games.kvakva.presenter import MOST_SHOWN, points
from widgets.games.tutor import Column, Odds, Tutor

if TYPE_CHECKING:
    from kit.kvakva.holding import Holding


class KvaKvaTutor(Tutor):
    measure = _("Chance to win: more is better")
    more_is_better = True
    score = _("Your points at the end")
    start = _("Your chance to win at the start")
    plays_on = _(
        "Until the cards run out, the simple bots play on as they always do. Everybody else, and "
        "you too, plays on as the good bot (steady) would. A tie is a share of a win."
    )

    def odds(self, view: KvaKvaView, players: Players) -> Odds:
        found, read, target = chances(view), _holding(view, players), self.game.target
        low = _(
            "Missed turns show that {known} of them are minus cards in other hands. "
            "That leaves {left} to count.",
            known=found.known_low,
            left=found.unseen - found.known_low,
        )
        left_out = _(
            "Somebody missed a turn and later played a minus card, which may have been a new "
            "one. So that hand may hold more minus cards than are counted here."
        )
        kind = _("Exact, if unseen cards can be anywhere")
        if read:
            kind = assuming.kind(view, read.players, counted=read.counted)
        elif any(turn.seat != view.seat for turn in view.history):
            kind = _("Estimated, if unseen cards can be anywhere")
        rows = [
            _("Card that then makes {target}", target=target),
            _("Next player has it"),
            _("You draw it"),
        ]
        if self.presenter.settings.dots:  # A child who counts dots has not met percentages.
            rows, kind = rows[:1], _("Does the next player have it?")
        return Odds(
            rows=rows,
            columns=[self._column(view, *each, read) for each in found.moves.items()],
            kind=kind,
            method=[
                _("First, count as if unseen cards could be anywhere.") if read else None,
                _("Cards that you cannot see: {n}.", n=found.unseen),
                low if found.known_low else None,
                left_out if found.maybe_more and not read else None,
                _("Then allow for what the others' moves tell about their hands.")
                if read
                else None,
            ],
            assumes=[
                *assuming.about_hands(view, read.players if read else Players((), tells=False)),
                _("A Queen can take the pile too, but she is not counted here.")
                if QUEEN in view.unseen
                else None,
                _("The sum may change before you can play the card that you draw."),
            ],
        )

    def short(self, move: Move) -> Text:
        if isinstance(move, int):
            return f"{figures.sign(move, signed=True)}{abs(move)}"
        if move in (QUEEN, CALLED_QUEEN):
            return _("Kva-Kva!") if move == CALLED_QUEEN else _("Silent Queen")
        return _("New sum: {card}", card=card_of(move))

    def named(self, move: Move) -> Text:
        if isinstance(move, int):
            return _("the {card}", card=self.short(move))
        if move == CALLED_QUEEN:
            # Translators: this move and the next two are objects, as in "Play the Queen".
            return _("the Queen with the call")
        if move == QUEEN:
            return _("the Queen without the call")
        return _("the {card} as the new sum", card=card_of(move))

    def figure(self, hundredths: int, *, signed: bool = False) -> Text:
        return f"{figures.sign(hundredths, signed)}{abs(hundredths)}%"

    def amount(self, hundredths: int) -> Phrase:
        return ngettext("{n} win in 100 games", "{n} wins in 100 games", abs(hundredths))

    def promise(self, view: KvaKvaView, weighing: Weighing) -> Phrase:
        chance = self.figure(weighing.trials[weighing.best].hundredths)
        return _("you win about {chance} of games", chance=chance)

    def reason(self, view: KvaKvaView, weighing: Weighing, other: Move) -> Phrase | None:
        prospects = chances(view).moves
        best, theirs = prospects[weighing.best], prospects[other]
        if best.taken == "over":
            return None
        if best.taken and theirs.taken in (None, "over"):
            return _("it takes the pile")
        if card_of(other) == QUEEN != card_of(weighing.best):
            return _("it saves your Queen for later")
        if theirs.taken == "over":
            return _("it does not give the pile away")
        read = _holding(view, weighing.players)
        risk, other_risk = (
            read.next_player[move] if read else float(prospects[move].next_player.chance)
            for move in (weighing.best, other)
        )
        shown = [_shown(view, prospects[m], m, read)[0] for m in (weighing.best, other)]
        if risk >= other_risk or shown[0] == shown[1]:
            return None
        return _(
            "the next player's chance of {target} is {chance}, not {other}",
            target=self.game.target,
            chance=shown[0],
            other=shown[1],
        )

    def where(self, view: KvaKvaView) -> Phrase:
        return _("Move {n}", n=len(view.history) + 1)

    def on_table(self, view: KvaKvaView) -> tuple[Phrase, list[CardFace]]:
        caption = _("Sum: {total}. Cards in the pile: {n}", total=view.total, n=len(view.pile))
        return caption, [self.presenter.card(card) for card in view.pile[-MOST_SHOWN:]]

    def span(self, played: Sequence[Stretch]) -> Phrase:
        return _("The whole game")

    def ending(self, played: Sequence[Stretch]) -> Phrase:
        result, score = played[-1].result, points(played[-1].score)
        if not result:
            return _("Result: no win ({points})", points=score)
        if result < 1:
            return _("Result: a shared win ({points})", points=score)
        return _("Result: a win ({points})", points=score)

    def tally(self, trial: Trial) -> Phrase:
        return _(
            "a win in {count} of {deals} deals",
            count=figures.count(round(trial.value.value * trial.value.n)),
            deals=figures.count(trial.value.n),
        )

    def _column(
        self, view: KvaKvaView, move: Move, prospect: Prospect, read: Holding | None
    ) -> Column:
        needed, theirs, yours = self.short(prospect.needed), prospect.next_player, prospect.draw
        # Translators: in a narrow column, for "no such card".
        shown = needed if prospect.needed in self.game.deck else _("none")
        note = None
        if prospect.taken:
            note = _("loses pile") if prospect.taken == "over" else _("takes pile")
        counting = [
            _("The pile is taken, and a new one starts.") if prospect.taken else None,
            _(
                "The sum is then {total}, so {target} needs the {card}. "
                "Unseen cards like that: {copies} of {among}.",
                total=prospect.total,
                target=self.game.target,
                card=needed,
                copies=theirs.copies,
                among=theirs.among,
            ),
        ]
        has, draws = _shown(view, prospect, move, read)
        if theirs.copies:
            counting += [
                _("Unknown cards in the next player's hand: {n}.", n=theirs.tries),
                *_worked(theirs),
                _("Going by the others' moves, it is {chance}.", chance=has) if read else None,
                _("Cards that you draw: {n}.", n=yours.tries),
                *_worked(yours),
                _("Going by the others' moves, it is {chance}.", chance=draws) if read else None,
            ]
        else:
            counting.append(_("So nobody else can hold one, and you cannot draw one."))
        return Column(move, [shown, has, draws], counting, note)


def _holding(view: KvaKvaView, players: Players) -> Holding | None:
    from kit.kvakva.holding import holding  # NumPy loads on first use

    return holding(view, players) if players.tells else None


def _shown(view: KvaKvaView, prospect: Prospect, move: Move, read: Holding | None) -> list[str]:
    """The chances that the next player has the card that is needed, and that you draw it."""
    plain = prospect.next_player.chance, prospect.draw.chance
    if not read:
        return [figures.whole_percent(chance) for chance in plain]
    sure = read.counted and read.players.known_to(view)
    return [
        assuming.percent(chance, sure=sure or by_the_rules in (0, 1))
        for chance, by_the_rules in zip(
            (read.next_player[move], read.draw[move]), plain, strict=True
        )
    ]


def _worked(search: Search) -> list[Phrase]:
    chance = search.chance
    equals = "≈" if (100 * chance).denominator > 1 else "="
    result = f"{chance.fraction} {equals} {figures.whole_percent(chance)}"
    if chance.denominator > 10**9:
        result = figures.whole_percent(chance)
    if search.tries < 2:
        plain = f"{search.copies}/{search.among}"
        shown = result if not search.tries or chance.fraction == plain else f"{plain} = {result}"
        return [_("The chance is {result}.", result=shown)]
    product = " × ".join(f"{wrong}/{left}" for wrong, left in search.misses)
    return [
        _("The chance that none of them is that card: {product}.", product=product),
        _("Take that from 1, and the chance is {result}.", result=result),
    ]


TUTOR = KvaKvaTutor
