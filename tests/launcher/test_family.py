"""`--family`, in two browsers: a table by its code, and a server that is killed in mid-game."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import ON_OFFER, hand, press
from tests.browser.test_access import PHONE
from tests.launcher.classmates import join
from tests.launcher.servers import PICKLEPOND, running
from tests.launcher.test_classroom import HERE

FAMILY = [*PICKLEPOND, "--family", "--address", HERE, "--seats", "4", "--no-browser", "--port", "0"]


def take_turn(page):
    page.locator(ON_OFFER).first.click()


@pytest.mark.loses_connection
def test_a_family_plays_from_two_devices_through_a_restart(tmp_path, new_page):
    ola, dad = pages = [new_page(viewport=PHONE) for _ in range(2)]
    with running(FAMILY, tmp_path) as server:
        dad.goto(f"{server.url}/board")
        expect(dad.get_by_role("link")).to_have_text(["Play on this computer"])
        for page, name in zip(pages, ["Ola", "<b>Dad</b>"], strict=True):
            page.goto(f"{server.url}/play.ipynb?pace=0")
            expect(page.get_by_text("The others at your table will see it.").last).to_be_visible()
            join(page, name)
        assert "teacher" not in server.printed().lower()
        ola.locator("[data-game=five-cucumbers] [data-do=invite]").click()
        dad.get_by_label("A friend's table code").fill(ola.locator("[data-table]").inner_text())
        dad.keyboard.press("Enter")
        expect(ola.get_by_role("listitem").nth(1)).to_have_text("<b>Dad</b>")
        press(ola, "Deal")
        expect(dad.get_by_text("It is Ola's turn.")).to_be_visible()
        take_turn(ola)
        expect(dad.locator(".pp")).to_have_attribute("data-phase", "move")
        held = hand(dad)
        dad.evaluate("window.isOld = true")
        server.python().kill()
        server.process.wait()
    with running(FAMILY, tmp_path):
        dad.wait_for_function("!window.isOld && document.querySelector('[data-card]')")
        assert hand(dad) == held
        take_turn(dad)
        expect(ola.get_by_text("Trick 2 of 7")).to_be_visible()
        expect(dad.locator("[data-card]")).to_have_count(6)
        for page in pages:
            page.close()
