"""Each game's tutor."""

from __future__ import annotations

from kit.cucumbers.rules import FiveCucumbers
from kit.kvakva.rules import KvaKva
from widgets.table.coach.cucumbers import CucumberTutor
from widgets.table.coach.kvakva import KvaKvaTutor
from widgets.table.coach.tutor import Tutor
from widgets.table.scenes import Scenery

TUTORS: dict[str, type[Tutor]] = {FiveCucumbers.name: CucumberTutor, KvaKva.name: KvaKvaTutor}


def tutor_for(scenery: Scenery) -> Tutor:
    return TUTORS[scenery.game.name](scenery)
