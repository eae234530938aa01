"""Scenes: what a view of a game looks like, as plain data."""

from widgets.table.scenes.cucumbers import CucumberScenery
from widgets.table.scenes.kvakva import KvaKvaScenery
from widgets.table.scenes.scenery import Scenery

__all__ = ["SCENERIES", "Scenery"]

SCENERIES: dict[str, type[Scenery]] = {
    scenery.box.kind.name: scenery for scenery in (CucumberScenery, KvaKvaScenery)
}
