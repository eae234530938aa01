"""Run by tests/test_third_game.py, in a copy of the project that has High Card."""

from kit.highcard.rules import HighCard

import kit
from tests.widgets.pages import Page
from tests.widgets.test_coach import block, cells, ledger, press, review
from widgets import FrontDoor, Table, TeacherDesk


def test_it_is_simulated_and_advised():
    results = kit.simulate(HighCard(), ["expert", "lowest"], n=50, seed=1)
    assert results.wins[0].value > 0.7
    assert results.replay(3).scores == tuple(results.scores[3])


def test_it_is_played_with_odds_a_hint_and_a_review():
    page = Page(Table(HighCard().position([[3, 20], [5, 7]]), odds=True))
    assert cells(page)[0][1] == ">99%"
    assert page.press("Hint").scene["told"].startswith("Play the 20")
    assert page.click(3).widget.state.winners == (1,)
    summary = review(page)
    assert ledger(summary)[0] == "100%"
    step = press(page, summary, "Next")
    assert block(press(page, step, "Deal the unseen cards"), "spread")["columns"]
    for name in ("rules", "log", "last", "seen", "new"):
        assert page.panel(name)["blocks"], name


def test_the_front_door_offers_it_and_keeps_it():
    games = Page(FrontDoor()).hello().scene["door"]["games"]
    assert [each["title"] for each in games][-1] == "High Card"
    page = Page(FrontDoor()).hello("?game=high-card&players=3&deal=frog")
    assert page.widget.state == HighCard(players=3).start("frog")
    kept = [page.play_out().update["keep"]["text"]]
    again = Page(FrontDoor()).hello("?game=high-card&players=3", kept=kept, reloaded=True)
    assert again.widget.state == page.widget.state


def test_the_teachers_page_has_its_paper():
    assert "High Card" in str(Page(TeacherDesk()).hello().update)
