"""The main journeys of tests/browser, with the site for their `pond`. trial.py has the rest."""

# ruff: noqa: F401
import pytest

from kit import FiveCucumbers
from tests.browser import test_playing
from tests.browser.test_homework import test_homework_goes_from_a_phone_to_the_teachers_page
from tests.browser.test_keeping import test_back_and_forward_move_between_the_door_and_the_game

pytestmark = pytest.mark.usefixtures("pond")  # first, so that it outlasts the pages


def test_a_whole_game_from_the_front_door(new_page, pond):
    """One is enough: test_visiting.py plays Kva-Kva, and test_same_python.py simulates it."""
    test_playing.test_a_whole_game_from_the_front_door(new_page, pond, FiveCucumbers())
