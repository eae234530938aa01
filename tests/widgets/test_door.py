"""The front door and the page's address."""

from urllib.parse import parse_qs, urlsplit

import pytest

from kit import FiveCucumbers, KvaKva
from tests.widgets.pages import Page
from widgets import FrontDoor, Table
from widgets.launcher.files import NOTEBOOKS


def visit(query="", **page):
    return Page(FrontDoor()).hello(query, **page)


def link(page):
    return [block["text"] for block in page.panel("share")["blocks"] if block["kind"] == "copy"][1]


def test_the_door_offers_each_game_to_play_or_to_learn():
    page = visit("?pace=0&theme=dark")
    cucumbers, kvakva = (game["buttons"] for game in page.scene["door"]["games"])
    for buttons in (cucumbers, kvakva):
        lesson, query = buttons[1]["href"].split("?")
        assert (NOTEBOOKS / lesson).is_file()
        assert query == "pace=0&theme=dark"
    page.send(kvakva[0]["act"])
    assert (page.widget.state.game, page.scene["phase"]) == (KvaKva(), "move")
    assert page.reply("address") == {"query": "?pace=0&theme=dark&game=kva-kva", "push": True}


def test_an_address_deals_at_once():
    page = visit("?game=Five-Cucumbers&players=6&deal=Frog+7&pace=0,5&token=abc&lang=")
    assert page.widget.state == FiveCucumbers(players=6).start("frog 7")
    assert page.update["pace"] == 0.5
    assert page.reply("notice") is page.reply("address") is None


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("players=9", "from 2 to 8, not 9"),
        ("players=two", "not “two”"),
        ("players=" + "9" * 5000, "from 2 to 8"),
        ("players=2.5", "not 2.5"),
        ("pace=-1", "The pace"),
        ("pace=nan", "The pace"),
        ("pace=1e999", "The pace"),
        ("lang=<b>", "The language"),
        ("lang=../../x", "The language"),
        ("first=3", "from 0 to 2"),
        ("deal=" + "x" * 1001, "at most 1000"),
        ("rules=[", "not a set of house rules"),
        ("rules=" + "[" * 5000, "not a set of house rules"),
        ('rules={"wings":2}', "no house rule “wings”"),
        ('rules={"deck":null}', "The deck must be a list"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_parameter_gets_a_message_and_a_game(query, cause, caplog):
    page = visit(f"?game=kva-kva&{query}")
    assert cause in page.reply("notice")["text"]
    assert (page.widget.state.game, page.scene["phase"]) == (KvaKva(), "move")
    assert not caplog.records


def test_an_unknown_game_gets_a_message_and_the_door():
    page = visit("?game=chess")
    assert "“five-cucumbers” or “kva-kva”" in page.reply("notice")["text"]
    assert "door" in page.scene


@pytest.mark.parametrize(
    "game",
    [
        KvaKva(players=4),
        KvaKva(players=2, target=7, deck=[1, 2, "Q"] * 2),
        FiveCucumbers(players=2, hand_size=30),
    ],
    ids=repr,
)
@pytest.mark.parametrize("deal", ["7", "Алёша & <b>#?%20"])
def test_a_link_gives_a_friend_the_same_deal(game, deal):
    page = Page(Table(game, deal=deal, first=1)).hello()
    friend = visit("?" + urlsplit(link(page)).query)
    assert friend.reply("notice") is None
    assert friend.widget.state == page.widget.state


def test_a_lesson_s_link_leads_to_the_play_page_without_the_token():
    page = Page(Table(KvaKva(), deal=7))
    page.send({"do": "hello", "address": "https://hub.test/u/voila/render/nb/en/02.ipynb?token=x"})
    assert (
        link(page) == "https://hub.test/u/voila/render/nb/play.ipynb?game=kva-kva&players=3&deal=7"
    )


def test_on_binder_a_link_starts_the_friend_s_own_server(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.test/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/owner/repo/HEAD")
    start, query = link(visit("?game=kva-kva&deal=7")).split("?")
    assert start == "https://binder.test/v2/gh/owner/repo/HEAD"
    assert parse_qs(query) == {"urlpath": ["voila/render/play.ipynb?game=kva-kva&players=3&deal=7"]}


def test_a_tab_resumes_only_a_game_that_fits_its_address():
    page = visit("?game=kva-kva&deal=7").go_on()
    kept = [page.update["keep"]["text"]]
    for query in ("?game=kva-kva", "?game=kva-kva&deal=7&players=3"):
        assert visit(query, kept=kept).widget.state == page.widget.state
    for query in ("?game=kva-kva&deal=8", "?game=kva-kva&players=4", "?game=five-cucumbers"):
        assert visit(query, kept=kept).widget.state.moves == ()


def test_the_address_follows_a_new_game_so_that_a_reload_finds_it():
    page = visit("?game=kva-kva&deal=7&pace=0").go_on().send({"do": "again"})
    assert page.reply("address") == {"query": "?game=kva-kva&pace=0", "push": False}


def test_an_unfinished_game_waits_at_the_door_even_with_no_storage():
    page = visit("?game=kva-kva").go_on()
    state, kept = page.widget.state, page.update["keep"]["text"]
    for door in (page.send(page.update["home"]["act"]), visit(unfinished=[kept])):
        (offer,) = door.scene["door"]["shelf"]
        assert door.send(offer["act"]).widget.state == state


def test_back_and_forward_keep_the_game_even_with_no_storage():
    page = visit("?game=kva-kva").go_on()
    state = page.widget.state
    assert "door" in page.hello("").scene
    assert page.hello("?game=kva-kva").widget.state == state


def test_a_refusal_speaks_the_reader_s_language_down_to_its_quotation_marks():
    text = visit("?game=chess", languages=["de", "ru-RU"]).reply("notice")["text"]
    assert "«chess»" in text
    assert "“" not in text


def test_each_table_has_its_own_language():
    tables = [Page(Table(KvaKva(), lang=lang)).hello(languages=["pl"]) for lang in ("ru", None)]
    assert [page.scene["title"] for page in tables] == ["Лягушка Ква-Ква", "Żabka Kwa-Kwa"]
