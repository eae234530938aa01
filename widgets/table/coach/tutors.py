"""Each game's tutor."""

from __future__ import annotations

from kit.advice.players import Players
from kit.cucumbers.rules import FiveCucumbers
from kit.kvakva.rules import KvaKva
from widgets.table.coach.cucumbers import CucumberTutor
from widgets.table.coach.kvakva import KvaKvaTutor
from widgets.table.coach.tutor import Tutor
from widgets.table.scenes import Scenery
from widgets.table.sitting import Sitting

TUTORS: dict[str, type[Tutor]] = {FiveCucumbers.name: CucumberTutor, KvaKva.name: KvaKvaTutor}


def tutor_for(scenery: Scenery) -> Tutor:
    return TUTORS[scenery.game.name](scenery)


def players_at(sitting: Sitting) -> Players:
    bots = (seat.bot if isinstance(seat.bot, str) else None for seat in sitting.seats)
    return Players(tuple(bots), laid_tell=False)
