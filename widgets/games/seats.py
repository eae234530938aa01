"""Who sits where, and what the table calls them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kit import checks
from kit.catalogue import BOT_NAMES, USUAL_BOT
from kit.errors import BadSetup
from kit.game import Bot
from kit.words import Phrase, Text, _, languages, quoted
from widgets.art import players
from widgets.core.pictures import Art, art

LONGEST_NAME = 1000
LONGEST_SHOWN = 20

# In the order of the portraits in `players.animal`.
ANIMALS = (
    _("Duck"), _("Turtle"), _("Snail"), _("Fish"), _("Bee"), _("Mouse"), _("Owl"), _("Hedgehog"),
)  # fmt: skip


@dataclass(frozen=True)
class Seat:
    """A person, who may have a name, or a bot: a built-in one's name or a function."""

    name: str = ""
    bot: str | Bot | None = None


def person(name: str) -> Seat:
    if len(name) > LONGEST_NAME:
        raise BadSetup(checks.too_long(_("The name"), LONGEST_NAME))
    # A lone surrogate cannot be sent to a browser.
    name = " ".join(name.encode(errors="replace").decode().split())
    pronouns = {_("You").say(lang).casefold() for lang in languages()}
    return Seat("" if name.casefold() in pronouns else name)


def read_seat(entry: object) -> Seat:
    if callable(entry):
        return Seat(bot=entry)
    if entry is None or isinstance(entry, str):
        return Seat(bot=entry) if entry in BOT_NAMES else person(entry or "")
    raise BadSetup(
        _(
            "A seat takes a person's name, a bot's name or a function, not {value}.",
            value=quoted(entry),
        )
    )


def read_seats(entries: object, count: int) -> tuple[Seat, ...]:
    return tuple(map(read_seat, checks.by_seat("“seats”", entries, count)))


def alone(count: int, seat: int | None, bot: str | Bot = USUAL_BOT) -> tuple[Seat, ...]:
    """One person among bots."""
    return tuple(Seat() if place == (seat or 0) else Seat(bot=bot) for place in range(count))


def shortened(text: str, most: int = LONGEST_SHOWN) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


class Roster:
    """The players as the table speaks of them. A lone person with no name is "you"."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.people = [place for place, seat in enumerate(seats) if seat.bot is None]
        lone = len(self.people) == 1 and not seats[self.people[0]].name
        self.you = self.people[0] if lone else None
        self.names: list[Text] = []
        self.faces: list[Art] = []
        for place, seat in enumerate(seats):
            before = sum(other < place for other in self.people)
            if seat.bot is None:
                unnamed = _("You") if lone else _("Player {n}", n=place + 1)
                self.names.append(shortened(seat.name) or unnamed)
                self.faces.append(art(players.person, before))
            else:
                own = getattr(seat.bot, "__name__", "")
                self.names.append(shortened(own) if own.isidentifier() else ANIMALS[place - before])
                self.faces.append(art(players.animal, place - before))

    def about(self, seat: int, you: Phrase, other: Phrase, **values: object) -> Phrase:
        """The sentence in the right person, with `{name}` and `values` filled in."""
        phrase = you if seat == self.you else other
        return replace(phrase, values={**phrase.values, **values, "name": self.names[seat]})
