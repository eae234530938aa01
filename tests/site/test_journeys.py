"""The main journeys of tests/browser, with the site for their `pond`. trial.py has the rest."""

# ruff: noqa: F401
import pytest

from tests.browser.test_homework import test_homework_goes_from_a_phone_to_the_teachers_page
from tests.browser.test_keeping import test_back_and_forward_move_between_the_door_and_the_game
from tests.browser.test_lessons import test_the_door_leads_to_a_lesson_and_back
from tests.browser.test_playing import test_a_whole_game_from_the_front_door

pytestmark = pytest.mark.usefixtures("pond")  # first, so that it outlasts the pages
