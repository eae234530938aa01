"""Who holds which kernel, and whether there is room for another."""

from asyncio import Task
from collections.abc import Container
from dataclasses import dataclass
from math import ceil
from subprocess import Popen

from widgets.launcher.forks import Fork

USUAL_SEATS = 50


@dataclass(eq=False)
class Seat:
    """One open page. It has no kernel until that has started."""

    visitor: str
    kernel: str | None = None
    process: Popen[bytes] | Fork | None = None
    tries: int = 0
    """Earlier starts of this page, which stalled."""
    waiting: bool = True
    """For the kernel, and not for the browser."""
    opened: bool = False
    abandoned: bool = False
    watch: Task[None] | None = None
    """Ends the kernel if the page's start stalls."""

    @property
    def died(self) -> bool:
        return self.process is not None and self.process.poll() is not None


class Seats:
    """At most `most`, and `each` for one visitor. A seat is free once its kernel has ended."""

    def __init__(self, most: int, each: int, kernels: Container[str]) -> None:
        self.most, self._each, self._kernels = most, each, kernels
        self._taken: list[Seat] = []
        self._known: set[str] = set()

    def take(self, visitor: str, *, belongs: bool = False) -> Seat | None:
        # A reload asks for its new seat before the old one is free, so newcomers leave a tenth.
        for_newcomers = max(1, self.most - ceil(self.most / 10))
        full = len(self) >= (self.most if belongs or visitor in self._known else for_newcomers)
        if full or sum(seat.visitor == visitor for seat in self._taken) >= self._each:
            return None
        self._known.add(visitor)
        self._taken.append(seat := Seat(visitor))
        return seat

    def leave(self, seat: Seat) -> None:
        self._taken = [each for each in self._taken if each is not seat]

    def of(self, kernel: str) -> Seat | None:
        return next((seat for seat in self._taken if seat.kernel == kernel), None)

    def owner(self, kernel: str) -> str | None:
        seat = self.of(kernel)
        return seat.visitor if seat else None

    def is_alive(self, kernel: str, visitor: str) -> bool:
        return self.owner(kernel) == visitor and kernel in self._kernels

    def __len__(self) -> int:
        self._taken = [s for s in self._taken if s.kernel is None or s.kernel in self._kernels]
        return len(self._taken)
