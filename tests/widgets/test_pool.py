"""A class's pool, and what an experiment hands in to it."""

import json
import statistics
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

import pytest
from openpyxl import Workbook, load_workbook

from kit import FiveCucumbers, KitError, Tally, read_tallies
from kit.words import languages
from tests.widgets.pieces import Paper, within
from widgets import Experiment, Pool
from widgets.lesson.course import LESSONS

ROWS = (Tally("Ola", 4, 10), Tally("Jan", 3, 10), Tally("Ewa", 6, 10))
KEPT_IN_FORMAT_1 = '{"format": 1, "tallies": [["\\u017baneta", 4, 10], ["=1+1", 0, 1000]]}'
FILES = Path(__file__).with_name("kept")
"""Written by the first release."""
FIFTEENS = {
    "en": ("Hands with a 15", "pool:60a63f47e46dd280"),
    "pl": ("Ręce z piętnastką", "pool:0de3630337cb80c6"),
    "ru": ("Руки с картой 15", "pool:16a3491a55366fb6"),
}
"""The titles and slots of the first release."""


class PoolPage(Paper):
    def blocks(self, kind):
        return [each for each in within(self.update["scenes"]) if each.get("kind") == kind]

    def choose(self, what, label):
        (field,) = (
            each
            for block in self.blocks("fields")
            for each in block["fields"]
            if each["name"].startswith(f"{what} ")
        )
        value = next(each["value"] for each in field["options"] if each["label"] == label)
        return self.send({"do": "change", "form": {field["name"]: value}})

    def paste(self, text):
        return self.send({"do": "change", "form": {"cells": text}})

    def open(self, data, name="a.csv"):
        return self.send({"do": "open", "name": name}, data)

    def submit(self, **typed):
        (editor,) = (box for box in self.blocks("box") if box["look"] == "editor")
        return self.send(editor["blocks"][0]["submit"]["act"] | {"form": typed})


def opened(rows=ROWS, **hello):
    pool = Pool(tallies=rows)
    return pool, PoolPage(pool).hello(**hello)


def visit(storage, title, lang):
    """Greets as a page does: again whenever the slot has changed."""
    page = PoolPage(Pool())

    def greet():
        slot = None
        while page.update.get("slot") not in (slot, None):
            slot, stored = (
                page.update["slot"],
                {each: storage.get(each) for each in page.update["slots"]},
            )
            page.hello(f"?about={quote(title)}&lang={lang}", kept=storage.get(slot), stored=stored)
        return page

    page.greet = greet
    return greet()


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
    page.paste("Jan\t3\t10\nEwa\t6\t10\n").open("имя;успехи;попытки\nАлёша;2;10".encode("cp1251"))
    assert len(pool.tallies) == 1
    assert page.blocks("grid")[0]["rows"][1:] == [
        ["Jan", "3", "10"],
        ["Ewa", "6", "10"],
        ["Алёша", "2", "10"],
    ]
    accept = page.buttons["Add these"]
    page.send(accept).send(accept)
    assert pool.tallies == (Tally("Ola", 4, 1000), *ROWS[1:], Tally("Алёша", 2, 10))


@pytest.mark.parametrize(
    ("message", "file", "cause"),
    [
        ({"do": "add", "form": {"name": "a", "hits": "", "trials": "10"}}, b"", "missing"),
        ({"do": "add", "form": {"name": "a", "hits": "11", "trials": "10"}}, b"", "11"),
        ({"do": "paste", "form": {"cells": "a\t1\t10\nb\t-2\t10"}}, b"", "Row 2"),
        ({"do": "open", "name": "a.csv"}, b"name,hits,trials\na,1,10\nb,2.5,10", "Row 3"),
        ({"do": "open", "name": "a.csv", "too_big": True}, b"", "2 MB"),
        ({"do": "open", "name": "a.csv"}, b"a,1,10\n" * 1001, "1,000 rows"),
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
    page.press("Add 1 row")
    assert pool.tallies == ROWS[:1]
    assert "bad.csv Row 2, “a · 11 · 10”. There are more hits" in page.text


def test_more_rows_than_fit_stay_in_the_preview():
    pool, page = opened()
    assert "1,000 rows" in page.paste("a,1,10\n" * 999).press("Add these").text
    assert (pool.tallies, "Add these" in page.buttons) == (ROWS, True)


def test_rows_that_changed_since_they_were_seen_are_not_added():
    pool, page = opened([])
    accept = page.paste("Ola,4,10").buttons["Add these"]
    page.paste("Ola,4,100").send(accept)
    assert pool.tallies == ()


@pytest.mark.parametrize(
    ("last", "why", "taken"),
    [
        ("Mean;5;10", "It is an average", Tally("Mean", 5, 10)),
        (";7;20", "It has no name, and is the sum", Tally("", 7, 20)),
        ("Total;7;20", "It is a total", Tally("Total", 7, 20)),
    ],
)
def test_a_row_passed_over_is_shown_with_its_reason_and_can_be_taken(last, why, taken):
    pool, page = opened([])
    assert why in page.paste(f"Ola;4;10\nJan;3;10\n{last}").text
    page.press("Take it").paste(f"Ola;4;10\nJan;3;10\n{last}\n").press("Add these")
    assert pool.tallies == (*ROWS[:2], taken)


def test_a_line_with_another_separator_is_offered_for_mending():
    pool, page = opened([])
    assert "Row 1, “Ola,4,10”. Its cells are not" in page.paste("Ola,4,10\nJan;3;10\nEwa;6;10").text
    entries = page.press("Correct").blocks("fields")[-1]["fields"]
    assert [each["value"] for each in entries] == ["Ola", "4", "10"]
    assert "more hits" in page.submit(name="Ola", hits="40", trials="10").text
    page.submit(name="Ola", hits="4", trials="10").press("Add these")
    assert pool.tallies == ROWS


def test_a_faulty_row_that_is_left_out_is_named_until_it_is_added():
    pool, page = opened([])
    page.paste("Ola;4;10\nJan;;10").press("Add 1 row")
    assert pool.tallies == ROWS[:1]
    assert "“Jan · – · 10”: Not added" in add(page, "Ewa", "6", "10").text
    assert "Not added" not in add(page, "Jan", "3", "10").text


def test_the_teacher_chooses_the_columns():
    pool, page = opened([])
    page.paste("Score,First,Last,Queens,Draws\n1,Ola,Lis,4,10\n2,Jan,Kot,3,10")
    assert "may be under “Score” or “Queens”" in page.text
    assert "Add these" not in page.buttons
    page.choose("hits", "Queens").choose("name", "Last").press("Add these")
    page.paste("Ewa,10,6").choose("hits", "C: 6").choose("trials", "B: 10").press("Add these")
    assert pool.tallies == (Tally("Lis", 4, 10), Tally("Kot", 3, 10), ROWS[2])


def test_the_teacher_chooses_the_sheet_and_may_leave_out_its_hidden_rows():
    book = Workbook()
    book.active.append(["Ida", 1, 10])
    sheet = book.create_sheet("6b")
    for each in ROWS:
        sheet.append([each.name, each.hits, each.trials])
    sheet.row_dimensions[3].hidden = True
    book.save(file := BytesIO())
    pool, page = opened([])
    assert "Choose one sheet" in page.open(file.getvalue()).text
    assert "Hidden rows, which are counted too: 1" in page.choose("sheet", "6b").text
    page.press("Leave out the hidden rows").press("Add 2 rows")
    assert pool.tallies == ROWS[:2]


def test_reading_in_python_takes_columns_and_warns_of_rows_passed_over():
    pool = Pool()
    with pytest.warns(UserWarning, match="Row 3, “Jan”"):
        pool.read(b"who,a,b\nOla,10,4\nJan,,", hits="b", trials="a")
    assert pool.tallies == ROWS[:1]


def test_a_refused_correction_stays_in_its_row_and_can_be_cancelled():
    pool, page = opened()
    page.send(row_acts(page, 1)["Correct"]).submit(name="Jan", hits="14", trials="10")
    (table,) = page.blocks("grid")
    assert "more hits (14)" in table["rows"][3][0]["text"]
    assert "Cancel" in add(page, "Ida", "1", "10").buttons
    assert "Cancel" not in page.press("Cancel").buttons
    assert pool.tallies[:3] == ROWS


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
    assert "slot" not in add(page, "Ola", "4", "10").update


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


def test_a_pool_waits_for_its_experiment_and_then_has_its_kept_rows():
    experiment = Experiment(FiveCucumbers(), max)
    page = Paper(Pool(after=experiment)).hello(kept=KEPT_IN_FORMAT_1)
    assert "opens after" in page.text
    experiment.deal(1)
    assert "Żaneta" in str(page.update["scenes"])


@pytest.mark.parametrize("name", ["Ola", "Nowak, Ola", "=1+1", 'a "b"; c'])
def test_an_experiment_hands_in_a_line_and_a_file_that_the_pool_reads(name):
    experiment = Experiment(FiveCucumbers(), lambda hand: 15 in hand)
    learner = Paper(experiment).press("Deal 10").send({"do": "change", "form": {"name": name}})
    line = learner.blocks("fold")[-1]["blocks"][0]["blocks"][1]["text"]
    pool, page = opened([])
    page.paste(line).open(learner.send({"do": "save"}).file).press("Add these")
    assert pool.tallies == (Tally(name, round(experiment.estimate.value * 10), 10),) * 2


def test_a_refused_row_is_still_named_after_the_next_until_it_is_added():
    _, page = opened([])
    assert add(page, "Jan", "14", "10").reply("refused")
    assert not add(page, "Ola", "4", "10").reply("refused")
    assert "“Jan · 14 · 10”: Not added." in page.text
    assert "Not added" not in add(page, "Jan", "4", "10").text


def test_every_refused_row_is_named_until_the_list_is_closed():
    _, page = opened([])
    for hits in range(11, 23):
        add(page, "", str(hits), "10")
        add(page, "", "4", "10")
    assert page.text.count("Not added") == 12
    assert "Not added" not in page.press("Close").text


def test_an_address_names_a_pool_of_its_own():
    _, plain = opened([], kept=KEPT_IN_FORMAT_1)
    pool, page = opened([], query="?about=Queens", kept=KEPT_IN_FORMAT_1)
    assert (pool.tallies, page.blocks("note")[0]["text"]) == ((), "Queens")
    assert page.update["slot"] == Pool("Queens")._update["slot"] != plain.update["slot"]
    page.hello("?about=Queens", kept=KEPT_IN_FORMAT_1)
    assert len(pool.tallies) == 2


def test_the_shaded_range_is_said_not_to_hold_for_other_numbers_of_trials():
    assert "not shaded" not in opened()[1].text
    assert "not shaded" in opened([*ROWS, Tally("Iza", 4, 5)])[1].text


@pytest.mark.parametrize("now", FIFTEENS)
@pytest.mark.parametrize("then", FIFTEENS)
def test_a_pool_of_the_first_release_opens_in_any_language(then, now):
    slot = FIFTEENS[then][1]
    page = visit({slot: KEPT_IN_FORMAT_1}, FIFTEENS[now][0], now)
    assert page.widget.tallies == (Tally("Żaneta", 4, 10), Tally("=1+1", 0, 1000))
    assert page.update["slot"] == slot


@pytest.mark.parametrize(
    "title", [plan.samples for plan in LESSONS.values() if plan.samples], ids=str
)
def test_a_plans_pool_is_one_in_every_language(title):
    pages = {lang: visit({}, title.say(lang), lang) for lang in languages()}
    assert len({page.update["slot"] for page in pages.values()}) == 1
    assert visit({}, title.say("ru"), "pl").blocks("note")[0]["text"] == title.say("pl")


def test_pools_kept_in_two_languages_both_open_and_are_not_mixed():
    one = '{"format": 1, "tallies": [["Ola", 4, 10]]}'
    page = visit(
        {FIFTEENS["en"][1]: one, FIFTEENS["pl"][1]: KEPT_IN_FORMAT_1}, FIFTEENS["en"][0], "en"
    )
    assert page.widget.tallies == ROWS[:1]
    page.press("Open “Ręce z piętnastką” (rows: 2)").greet()
    assert (len(page.widget.tallies), page.update["slot"]) == (2, FIFTEENS["pl"][1])
    assert "Open “Hands with a 15” (rows: 1)" in page.buttons


@pytest.mark.parametrize(("kept", "rows"), [(None, 1), (KEPT_IN_FORMAT_1, 3)])
def test_a_row_typed_before_the_kept_ones_arrive_joins_them(kept, rows):
    query = f"?about={quote(FIFTEENS['en'][0])}"
    pool, page = opened([], query=query)
    assert not add(page, "Ola", "4", "10").reply("keep")
    page.hello(query, kept=kept)
    assert (len(pool.tallies), pool.tallies[-1]) == (rows, ROWS[0])
    assert len(json.loads(page.reply("keep")["text"])["tallies"]) == rows
    assert page.update["slot"] == FIFTEENS["en"][1]


def test_other_pools_keep_the_slots_of_the_first_release():
    assert opened([])[1].update["slot"] == "pool:1fa0d98b76b44a0f"
    assert PoolPage(Pool("Queens", ROWS[:1])).hello().update["slot"] == "pool:21bb78e1a866b24c"


def test_a_file_that_the_first_release_saved_reads_whole():
    named = [Tally(name, 4, 10) for name in ("Żaneta", "Mean", "007", "=1+1")]
    assert read_tallies(FILES / "pool-pl.xlsx") == [*named, Tally("", 16, 40)]


@pytest.mark.parametrize("name", ["mean-en.xlsx", "mean-ru.xlsx"])
def test_the_first_releases_hand_in_for_a_mean_is_pooled(name):
    pool, page = opened([])
    page.open((FILES / name).read_bytes()).press("Add these")
    assert pool.tallies[0].counts == ((0, 59), (0.5, 35), (1, 4), (1.5, 1), (2, 1))
    assert (pool.estimate.value, pool.estimate.n) == (0.25, 100)


@pytest.mark.parametrize("name", ["Ola", "", "7", "Mean", 'a "b"; c'])
def test_an_experiment_on_a_mean_hands_in_a_line_and_a_file(name):
    experiment = Experiment(FiveCucumbers(), lambda hand: sum(hand) / 7 - 8)
    experiment.deal(1000, seed=1)
    learner = PoolPage(experiment).send({"do": "change", "form": {"name": name}})
    line, file = learner.blocks("copy")[0]["text"], learner.send({"do": "save"}).file
    for pool, page in (opened([]), opened([])):
        (page.paste(line) if line else page.open(file)).press("Add these")
        found, own = pool.estimate, experiment.estimate
        assert (found.value, found.low, found.high) == pytest.approx((own.value, own.low, own.high))
        assert (found.n, pool.tallies[0].name.lstrip("#")) == (1000, name)
        line = ""


def means():
    pool, page = opened([])
    page.paste("Ola;0×1 10×1\n;0×60 1×30 2×8\n;1×100").press("Add these")
    return pool, page


def test_means_are_pooled_trial_by_trial():
    pool, page = means()
    values = [0] * 61 + [10] + [1] * 130 + [2] * 8
    assert (pool.estimate.value, pool.estimate.n) == (statistics.mean(values), 200)
    margin = 1.97 * statistics.stdev(values) / 200**0.5
    assert pool.estimate.high - pool.estimate.low == pytest.approx(2 * margin, rel=0.4)
    assert "the mean of 200 trials is **0.78 (" in page.text


def test_the_range_for_a_few_lopsided_values_is_not_the_normal_curves():
    # Ten trials with a 1 in 10 chance of a 10: no 10 at all in 35%, more than three in 1.3%.
    _, page = opened([])
    page.paste("\n".join(["a;0×9 10×1"] * 5)).press("Add these")
    assert "a mean from 0.0 to 3.0" in page.text


def test_values_that_are_all_alike_get_no_interval():
    _, page = opened([])
    assert "too alike for an interval" in page.paste("Ola;2×10").press("Add these").text


def test_a_pool_of_means_is_typed_in_corrected_kept_and_saved(tmp_path):
    pool, page = means()
    assert page.send({"do": "add", "form": {"name": "Ida", "values": "2,0,0"}}).reply("refused")
    page.send({"do": "add", "form": {"name": "Ida", "values": "2, 0 x 2 −1,5"}})
    assert pool.tallies[-1].counts == ((-1.5, 1), (0, 2), (2, 1))
    page.send(row_acts(page, 0)["Correct"]).submit(name="Ola", values="0 1")
    assert pool.tallies[0].mean == 0.5
    assert opened([], kept=page.reply("keep")["text"])[0].tallies == pool.tallies
    pool.save(tmp_path / "means.xlsx")
    (again := Pool()).read(tmp_path / "means.xlsx")
    assert again.tallies == pool.tallies
    stored = '{"format": 2, "values": [["Ola", [[0.0, 6], [1.5, 4]]]]}'
    assert opened([], kept=stored)[0].estimate.value == 0.6


def test_hits_and_means_do_not_mix():
    pool, page = opened()
    assert "empty it first" in page.paste("Ida;0×6 1×4").text
    assert "Add these" not in page.buttons
    pool, _ = means()
    with pytest.raises(KitError, match="empty it first"):
        pool.add("Ida", 4, 10)
