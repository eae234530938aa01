"""Files, and games kept in the browser."""

import json
from pathlib import Path

import pytest

import kit
from kit import FiveCucumbers, KvaKva
from tests.widgets.pages import Page
from widgets import Table

RELEASED = Path(__file__).with_name("kept")


def test_a_saved_file_opens_on_another_table_even_after_notepad():
    first = Table(KvaKva(), deal=7)
    saved = Page(first).go_on().send({"do": "save"}).reply("download")
    assert kit.loads(saved["text"]) == first.state
    second = Table(FiveCucumbers())
    Page(second).send({"do": "open"}, saved["text"].replace("\n", "\r\n").encode("utf-16"))
    assert second.state == first.state


@pytest.mark.parametrize(
    ("message", "file", "cause"),
    [
        ({}, b"", "is empty"),
        ({}, b"\x89PNG\r\n", "not a saved Pickle Pond game"),
        ({}, kit.dumps(KvaKva().start(1))[:90].encode(), "cut off"),
        ({"too_big": True}, b"", "the limit is 4 MB"),
    ],
)
def test_a_bad_file_gets_a_message_and_the_game_stays(message, file, cause):
    table = Table(KvaKva(), deal=7)
    page = Page(table).go_on()
    before = table.state
    assert cause in page.send({"do": "open", **message}, file).reply("notice")["text"]
    assert table.state is before


@pytest.mark.parametrize(
    "replace",
    [
        lambda page: page.send({"do": "deal", "form": {"game": "five-cucumbers"}}),
        lambda page: page.send({"do": "again"}),
        lambda page: page.send({"do": "open"}, kit.dumps(KvaKva().start(1)).encode()),
    ],
)
def test_a_game_that_is_replaced_can_be_had_back(replace):
    table = Table(KvaKva(), deal=7)
    page = Page(table).go_on()
    before = table.state
    back = replace(page).reply("notice")["buttons"][0]["act"]
    assert table.state != before
    assert back in [each["act"] for each in page.panel("menu")["blocks"][-1]["buttons"]]
    assert page.send(back).widget.state == before


def lowest(view, rng):
    return view.legal_moves[0]


@pytest.mark.parametrize(
    "make",
    [
        lambda: Table(KvaKva(), seats=["Żaneta", lowest, "highest"], dots=True),
        lambda: Table(KvaKva(players=2).position(hands=[[1, 2], [3, 4]], draw=[1, 1])),
    ],
)
def test_a_reload_resumes_but_running_the_cell_again_does_not(make):
    page = Page(make()).go_on().go_on()
    kept = [page.update["keep"]["text"]]
    assert Page(make()).hello(kept=kept, reloaded=False).widget.state.moves == ()
    after = Page(make()).hello(kept=kept, reloaded=True)
    assert after.widget.state == page.widget.state
    assert after.update["keep"] == page.update["keep"]


def test_a_reload_does_not_undo_what_a_living_kernel_has_played():
    page = Page(Table(KvaKva(), deal=7))
    old = page.update["keep"]["text"]
    moves = page.go_on().widget.state.moves
    assert page.hello(kept=[old], reloaded=True).widget.state.moves == moves


def test_the_moves_of_one_position_are_not_played_on_another():
    mine, other = (KvaKva(players=2).position(hands=[[1, 2], [3, n]]) for n in (4, 5))
    kept = Page(Table(mine)).go_on().update["keep"]["text"]
    assert Page(Table(other)).hello(kept=[kept], reloaded=True).widget.state is other


def test_twin_tables_have_their_own_slots():
    assert (
        Page(Table(KvaKva(), deal=7)).update["slot"] != Page(Table(KvaKva(), deal=7)).update["slot"]
    )


def test_a_game_kept_in_format_1_still_resumes():
    text = (RELEASED / "dealt.json").read_text(encoding="utf-8")
    page = Page(Table(FiveCucumbers())).hello(kept=[text], reloaded=True)
    assert page.widget.state == kit.loads(json.loads(text)["record"])
    assert [seat["name"] for seat in page.scene["seats"]] == ["Алёша", "Duck", "Turtle"]
    assert (page.update["clock"]["seconds"], page.update["pace"]) == (300, 2)


def test_a_position_kept_in_format_1_still_resumes():
    text = (RELEASED / "position.json").read_text(encoding="utf-8")
    table = Table(KvaKva(players=2).position(hands=[[1, 2], [3, 4]]))
    assert Page(table).hello(kept=[text], reloaded=True).widget.state.moves == (1, 3)


def test_a_cell_run_after_a_restart_offers_its_game_back():
    before = Page(Table(KvaKva(), deal=7)).go_on()
    kept = [before.update["keep"]["text"]]
    page = Page(Table(KvaKva(), deal=7)).hello(kept=kept, unfinished=kept, reloaded=False)
    assert page.send(page.reply("notice")["buttons"][0]["act"]).widget.state == before.widget.state
    assert before.hello(kept=kept, unfinished=kept).reply("notice") is None  # a second view


def test_a_game_in_which_only_bots_have_moved_is_not_called_unfinished():
    page = Page(Table(KvaKva(), deal=7, first=1))
    assert not page.update["keep"]["unfinished"]
    assert page.go_on().update["keep"]["unfinished"]
