"""A class's pool, and what an experiment hands in to it."""

import json
from io import BytesIO

import pytest
from openpyxl import load_workbook

from kit import FiveCucumbers, KitError, Tally, read_tallies
from tests.widgets.sheets import Paper
from widgets import Experiment, Pool

ROWS = (Tally("Ola", 4, 10), Tally("Jan", 3, 10), Tally("Ewa", 6, 10))
KEPT_IN_FORMAT_1 = '{"format": 1, "tallies": [["\\u017baneta", 4, 10], ["=1+1", 0, 1000]]}'


def opened(rows=ROWS, **hello):
    pool = Pool(tallies=rows)
    return pool, Paper(pool).hello(**hello)


def add(page, name, hits, trials):
    return page.send({"do": "add", "form": {"name": name, "hits": hits, "trials": trials}})


def row_acts(page, place):
    (table,) = page.blocks("fold")[-1]["blocks"]
    return {each["label"]: each["act"] for each in table["rows"][place + 1][-1]["buttons"]}


def test_the_estimate_pools_trials_and_does_not_average_shares():
    pool, page = opened([Tally("a", 1, 10), Tally("b", 450, 990)])
    assert (pool.estimate.value, pool.estimate.n) == (0.451, 1000)
    assert "451 of 1,000" in page.text
    assert (pool.estimate.low, pool.estimate.high) == pytest.approx((0.420, 0.482), abs=0.001)
    assert Pool().estimate is None


def test_the_spread_is_the_binomial_one_and_counts_those_outside():
    # Binomial(10, 0.4): P(0) = 0.6% and P(8 or more) = 1.2%; one step further passes 2.5%.
    _, page = opened([Tally(str(n), hits, 10) for n, hits in enumerate([0, 4, 4, 4, 8])])
    assert "10 trials give from 1 to 7 hits" in page.text
    assert "such a range: 2 of 5" in page.text


def test_rows_are_typed_pasted_and_uploaded():
    pool, page = opened([])
    add(page, " Ola ", "4,0", "1 000")
    page.send({"do": "paste", "form": {"cells": "Jan\t3\t10\nEwa\t6\t10\n"}})
    page.send({"do": "open", "name": "a.csv"}, "имя;успехи;попытки\nАлёша;2;10".encode("cp1251"))
    assert pool.tallies == (Tally("Ola", 4, 1000), *ROWS[1:], Tally("Алёша", 2, 10))


@pytest.mark.parametrize(
    ("message", "file", "cause"),
    [
        ({"do": "add", "form": {"name": "a", "hits": "", "trials": "10"}}, b"", "missing"),
        ({"do": "add", "form": {"name": "a", "hits": "11", "trials": "10"}}, b"", "11"),
        ({"do": "paste", "form": {"cells": "a\t1\t10\nb\t-2\t10"}}, b"", "Row 2"),
        ({"do": "open", "name": "a.csv"}, b"name,hits,trials\na,1,10\nb,2.5,10", "Row 3"),
        ({"do": "open", "name": "a.csv", "too_big": True}, b"", "2 MB"),
        ({"do": "open", "name": "a.csv"}, b"a,1,10\n" * 1000, "1,000 rows"),
    ],
)
def test_a_wrong_entry_names_its_cause_and_the_pool_keeps_what_it_had(message, file, cause):
    pool, page = opened()
    assert cause in page.send(message, file).text
    assert pool.tallies == ROWS


def test_a_bad_file_among_several_does_not_stop_the_others():
    pool, page = opened([])
    page.send({"do": "open", "name": "bad.csv", "place": 0}, b"name,hits,trials\na,11,10")
    page.send({"do": "open", "name": "good.csv", "place": 1}, b"name,hits,trials\nOla,4,10")
    assert pool.tallies == ROWS[:1]
    assert "bad.csv" in page.text
    assert "good.csv" in page.text


def test_a_likely_duplicate_is_pointed_out_and_kept():
    pool, page = opened()
    assert "may repeat" not in page.text
    assert "Row 4 may repeat row 1" in add(page, "OLA", "4", "10").text
    assert pool.estimate.n == 40


def test_correcting_removing_emptying_and_undoing():
    pool, page = opened()
    edit = row_acts(page, 1)["Correct"]
    form = {"name": "Jan", "hits": "5", "trials": "10"}
    page.send(edit).send(edit | {"do": "correct", "form": form})
    assert pool.tallies[1] == Tally("Jan", 5, 10)
    remove = row_acts(page, 0)["Remove"]
    page.send(remove).send(remove)  # a double click
    assert [each.name for each in pool.tallies] == ["Jan", "Ewa"]
    assert page.press("Empty the pool").widget.tallies == ()
    page.press("Undo").press("Undo").press("Undo")
    assert pool.tallies == ROWS


def test_the_pool_survives_a_reload_and_a_stored_one_opens():
    pool, page = opened([])
    kept = add(page, "<i>Ola</i>", "4", "10").reply("keep")["text"]
    assert opened([], kept=kept)[0].tallies == pool.tallies
    stored, _ = opened([], kept=KEPT_IN_FORMAT_1)
    assert stored.tallies == (Tally("Żaneta", 4, 10), Tally("=1+1", 0, 1000))


@pytest.mark.parametrize("kept", ["{", "[]", json.dumps({"format": 2}), KEPT_IN_FORMAT_1[:-9]])
def test_a_stored_pool_that_cannot_be_read_is_not_written_over(kept):
    _, page = opened([], kept=kept)
    assert "cannot be read" in page.text
    assert "slot" not in add(page, "Ola", "4", "10").reel


@pytest.mark.parametrize("lang", ["en", "pl", "ru"])
def test_an_export_reads_back_unchanged_and_its_names_are_text(lang, tmp_path):
    names = ["=1+1", "<i>Ola</i>", "007", "Total", "@x", "Алёша", "1/2", ""]
    pool = Pool(tallies=[Tally(name, 4, 10) for name in names], lang=lang)
    saved = Paper(pool).send({"do": "save"}).file
    assert tuple(read_tallies(saved)) == pool.tallies
    cells = list(load_workbook(BytesIO(saved)).active["A"])[1:-1]
    assert {cell.data_type for cell in cells} == {"s"}
    pool.save(tmp_path / "pool.xlsx")
    again = Pool()
    again.read(tmp_path / "pool.xlsx")
    assert again.tallies == pool.tallies


def test_only_tallies_start_a_pool():
    with pytest.raises(KitError, match="must be a Tally"):
        Pool(tallies=[("Ola", 4, 10)])


@pytest.mark.parametrize("name", ["Ola", "Nowak, Ola", "=1+1", 'a "b"; c'])
def test_an_experiment_hands_in_a_line_and_a_file_that_the_pool_reads(name):
    experiment = Experiment(FiveCucumbers(), lambda hand: 15 in hand)
    learner = Paper(experiment).press("Deal 10").send({"do": "change", "form": {"name": name}})
    line = learner.blocks("fold")[-1]["blocks"][0]["blocks"][1]["text"]
    pool, page = opened([])
    page.send({"do": "paste", "form": {"cells": line}})
    page.send({"do": "open"}, learner.send({"do": "save"}).file)
    assert pool.tallies == (Tally(name, round(experiment.estimate.value * 10), 10),) * 2


def test_a_refused_row_is_still_named_after_the_next_until_it_is_added():
    _, page = opened([])
    assert add(page, "Jan", "14", "10").reply("refused")
    assert not add(page, "Ola", "4", "10").reply("refused")
    assert "“Jan”: Not added." in page.text
    assert "Not added" not in add(page, "Jan", "4", "10").text


def test_an_address_names_a_pool_of_its_own():
    _, plain = opened([], kept=KEPT_IN_FORMAT_1)
    pool, page = opened([], query="?about=Queens", kept=KEPT_IN_FORMAT_1)
    assert (pool.tallies, page.blocks("note")[0]["text"]) == ((), "Queens")
    assert page.reel["slot"] == Pool("Queens")._reel["slot"] != plain.reel["slot"]
    page.hello("?about=Queens", kept=KEPT_IN_FORMAT_1)
    assert len(pool.tallies) == 2


def test_the_shaded_range_is_said_not_to_hold_for_other_numbers_of_trials():
    assert "not shaded" not in opened()[1].text
    assert "not shaded" in opened([*ROWS, Tally("Iza", 4, 5)])[1].text
