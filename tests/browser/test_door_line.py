"""The play page's own line to its kernel, which stands in for Voilà's scripts."""

from playwright.sync_api import expect

from tests.browser.tables import go_on, hand, settled, sit, standing
from tests.launcher.samples import AS_ON_IOS, OLD_IPAD
from tests.launcher.servers import wait_until

SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(...how) {
        super(...how);
        sockets.push(this);
    }
};"""


def test_a_broken_line_loses_neither_a_move_nor_its_answer(new_page, pond):
    page, unbroken = new_page(), sit(new_page(), pond)
    page.add_init_script(SOCKETS)
    table = sit(page, pond)
    table.locator("[data-card]").first.evaluate("card => { sockets[0].close(); card.click(); }")
    expect(table.locator("[data-card]")).to_have_count(6)
    assert standing(settled(table)) == standing(go_on(unbroken))

    page.evaluate("""() => {
        sockets[1].onmessage = ({ data }) => {
            if (/"answered": ?"move"/.test(new TextDecoder().decode(data))) sockets[1].close();
        };
    }""")
    table.locator("[data-card]:not([aria-disabled])").first.click()
    expect(table.locator("[data-card]")).to_have_count(5)
    assert standing(settled(table)) == standing(go_on(unbroken))
    assert len(hand(go_on(table))) == 4
    assert page.evaluate("sockets.length") == 3


def test_an_old_ipad_plays_and_its_kernel_ends_on_leaving(page, pond):
    page.add_init_script(AS_ON_IOS + OLD_IPAD)
    assert len(hand(go_on(sit(page, pond)))) == 6
    kernel = pond.kernel_of(page)
    page.goto("about:blank")
    wait_until(lambda: kernel not in pond.kernels(), "the kernel ends")
