"""Live odds, hints and reviews at the table."""

import json
from fractions import Fraction

import pytest

import kit
from kit import FiveCucumbers, KvaKva
from kit.advice import weighing
from tests.widgets.pages import Page
from widgets import FrontDoor, Table, figures

ONE_ROUND = FiveCucumbers(players=3, rounds=1)
SHORT = FiveCucumbers(players=2, hand_size=3, rounds=3)


def sixth_trick(*others, hand=(3, 9, 12)):
    return ONE_ROUND.position([hand, *(others or ([2, 7], [5, 6]))], trick=[8, 4])


def odds(page):
    return page.send(page.scene["odds"]).reply("odds")


def cells(page):
    return [row["cells"] for row in odds(page)["rows"]]


def read(page, act):
    """Send `act`, and whatever its panel asks for, until that is worked out."""
    panel = page.send(act).reply("panel")
    return read(page, panel["auto"]) if panel and "auto" in panel else panel


def block(panel, kind):
    return next(each for each in panel["blocks"] if each["kind"] == kind)


def offered(panel, label):
    buttons = (each for row in panel["blocks"] for each in row.get("buttons", ()))
    return next(each for each in buttons if each["label"].startswith(label))


def press(page, panel, label):
    return read(page, offered(panel, label)["act"])


def review(page):
    return press(page, page.panel("menu"), "Review")


def ledger(panel):
    return [row["text"] for row in block(panel, "ledger")["rows"]]


# Odds.


def test_odds_are_off_until_asked_for_and_are_kept_with_the_game():
    page = Page(Table(sixth_trick()))
    assert "odds" not in page.scene
    assert cells(page.press("Odds")) == [["72%", "0%", "0%"], ["2.86", "0.00", "0.00"]]
    assert odds(page)["text"].startswith("Exact")
    kept = [page.update["keep"]["text"]]
    assert "odds" in Page(Table(sixth_trick())).hello(kept=kept, reloaded=True).scene


def test_a_move_works_out_no_odds(monkeypatch):
    monkeypatch.setattr(weighing, "look_ahead", None)
    page = Page(Table(FiveCucumbers(), deal=7, odds=True)).go_on()
    assert page.reply("notice") is None
    assert page.send(page.scene["odds"]).reply("notice")


@pytest.mark.parametrize("against", ["steady", "random", "expert", None])
def test_the_odds_are_advice_that_reads_these_players(against):
    state = FiveCucumbers(players=3).start(5, first=1)
    state = state.play(state.legal_moves[-1])
    state = state.play(state.legal_moves[-1])
    page = Page(Table(state, seats=[None, against, against], odds=True, open_hands=True))
    advice = kit.advise(state.view(0), tells=True, against=against)
    assert list(map(float, cells(page)[1])) == pytest.approx(
        [*map(float, advice.values())], abs=0.0051
    )
    guess = against in ("expert", None)
    assert odds(page)["text"].endswith("like the good bot" if guess else "against these bots")
    assumes = read(page, odds(page)["more"]["act"])["blocks"][-1]["lines"]
    assert any("Nobody knows the habits" in line for line in assumes) == guess


def test_only_a_count_claims_a_certainty():
    page = Page(Table(FiveCucumbers(), deal="frog", odds=True))
    for card in (2, 4, 5, 6, 7, 11):
        page.click(card)
    assert (cells(page)[0], odds(page)["text"]) == (["100%"], "Exact, against these bots")
    page = Page(Table(sixth_trick(), seats=["Ola", "Jan", "Ewa"], odds=True, open_hands=True))
    assert cells(page)[0][1:] == ["<1%", "<1%"]


def test_cards_that_were_laid_out_tell_nothing_so_a_review_agrees_with_counting_by_hand():
    page = Page(Table(FiveCucumbers(players=2).position([[6, 12], [1]], trick=[10]), odds=True))
    working = read(page, odds(page)["more"]["act"])["blocks"][2]["lines"]
    assert "0 × 64.9% + 2 × 28.1% + 4 × 7.02% ≈ 0.84." in working[1]
    while page.widget.state.round < 2:
        page.click(page.hand[-1])
    summary = review(page)
    assert ledger(summary) == [f"{48 / 57:.2f}", "0.00", "+3.16", "4.00"]
    assert block(summary, "ledger")["label"].endswith("(exact)")


def test_kva_kva_s_odds_allow_for_a_nine_that_was_not_made():
    state = KvaKva(players=2).position([[-1, 0, 8], [1, 1, 1]], [4], turn=1).play(1)
    page = Page(Table(state, seats=[None, "steady"], odds=True))
    assert [row[0] for row in cells(page)] == ["+5", "0%", "0%"]
    lines = block(read(page, odds(page)["more"]["act"]), "working")["lines"]
    told = [line for line in lines if line.startswith("Going by")]
    assert told == [f"Going by the others' moves, it is {row[0]}." for row in cells(page)[1:]]
    assert odds(page)["text"] == "Exact, against these bots"


def test_kva_kva_s_odds_are_exact_and_show_their_counting():
    state = KvaKva(players=2).position([[2, 4, 8], [1, 1, 1]], pile=[4], draw=[3])
    page = Page(Table(state, odds=True))
    found = odds(page)
    assert found["text"].startswith("Exact")
    assert found["moves"][2:] == [{"text": "New sum: 4"}, {"text": "+8", "note": "loses pile"}]
    assert [row["cells"][0] for row in found["rows"]] == ["+3", "30%", "11%"]
    assert [row["cells"][-1] for row in found["rows"]] == ["none", "0%", "0%"]  # there is no +9
    working = " ".join(block(read(page, found["more"]["act"]), "working")["lines"])
    assert "41/46 × 40/45 × 39/44" in working
    assert f"{1 - Fraction(41 * 40 * 39, 46 * 45 * 44)} ≈ 30%" in working


def test_a_missed_turn_has_no_odds_and_no_choice():
    page = Page(Table(KvaKva(players=2).position([[-1], [5]]), odds=True))
    assert "rows" not in odds(page)
    assert "only one move" in page.press("Hint").scene["told"]


def test_hidden_cards_change_neither_odds_nor_hint():
    states = sixth_trick(), sixth_trick([14, 15], [13, 14])
    one, other = (Page(Table(state, odds=True, open_hands=True)) for state in states)
    assert odds(one) == odds(other)
    assert one.press("Hint").scene["told"] == other.press("Hint").scene["told"]


def test_nothing_is_told_behind_the_curtain_or_for_an_earlier_turn():
    page = Page(Table(SHORT, seats=["Ola", "Jan"], deal=1, odds=True))
    assert "odds" not in page.scene
    page.press("Show my cards")
    asks, counting = page.scene["odds"], odds(page)["more"]["act"]
    assert page.go_on().scene["curtain"]
    assert "hinted" not in page.send({"do": "hint"}).scene
    this_turn = {"do": "odds", "of": f"{page.scene['choices'][0]['act']['turn']} en"}
    assert page.send(this_turn).reply("odds") is None
    assert page.press("Show my cards").send(this_turn).reply("odds")
    assert page.send(asks).reply("odds") is None
    assert page.send(counting).reply("panel") is None


def test_figures_are_never_rounded_to_a_certainty():
    shown = [figures.whole_percent(chance) for chance in (0, 0.004, 0.5, 0.996, 1)]
    assert shown == ["0%", "<1%", "50%", ">99%", "100%"]
    assert [str(figures.decimal(x, signed=True)) for x in (-0.001, -0.25, 2)] == [
        "0.00",
        "−0.25",
        "+2.00",
    ]


# Hints.


@pytest.mark.parametrize(
    ("state", "hint", "cards"),
    [
        (sixth_trick(), "Play the 9 or the 12 (too close to call): ", ["9", "12"]),
        (sixth_trick(hand=[3, 7, 12]), "Play the 12: your risk of the last trick is ", ["12"]),
        (sixth_trick(hand=[3, 4, 5]), "You have only one move", ["3"]),
        (
            KvaKva(players=2).position([[2, 5, 8], [1, 1, 1]], pile=[2, 1, 1]),
            "Play the +5: it takes the pile",
            ["5"],
        ),
        (
            KvaKva(players=2).position([[1, 2], [3]], taken=[["Q!", "Q!"], []]),
            "Your moves are too close to call",
            [],
        ),
    ],
)
def test_a_hint_is_one_sentence_that_claims_only_clear_gaps(state, hint, cards):
    page = Page(Table(state)).press("Hint")
    assert page.scene["told"].startswith(hint)
    assert ". " not in page.scene["told"]
    assert [each["card"] for each in page.scene["hand"]["cards"] if each["hinted"]] == cards
    assert "hinted" not in page.go_on().scene


# Reviews.


def test_a_review_splits_the_result_and_steps_through_the_choices():
    page = Page(Table(sixth_trick())).play_out()
    summary = page.press("Review").reply("panel")
    assert ledger(summary) == ["0.00", "+5.24", "−1.24", "4.00"]
    assert summary["says"].startswith("Your choices cost about 5.24 cucumbers. Luck ")
    step = press(page, summary, "Next")
    assert block(step, "lead")["mark"] == "costly"
    assert "It is better to play the 9" in step["says"]
    spread = block(press(page, step, "Deal the unseen cards"), "spread")
    assert [each["label"] for each in spread["columns"] if each["real"]] == ["4"]
    for series in range(2):
        assert sum(each["bars"][series]["count"] for each in spread["columns"]) == 1000


def test_a_close_call_is_no_mistake():
    page = Page(Table(sixth_trick())).click(12).play_out()
    step = press(page, review(page), "Next")
    assert "That is no mistake" in step["says"]


def test_a_round_is_offered_at_its_end_and_play_in_hand_is_never_shown():
    page = Page(Table(SHORT, deal=1))
    assert offered(page.panel("menu"), "Review")["off"]
    assert review(page) is None
    while page.widget.state.round < 2:
        page.go_on()
    (held,) = (s for update in page.updates for s in update["scenes"] if s["choices"])
    assert [each["label"] for each in held["choices"]] == ["Next round", "Review"]
    asks = held["choices"][1]["act"]
    assert read(page, asks)["title"] == review(page.go_on())["title"] == "Review: Round 1"
    assert review(page.play_out())["title"] == "Review: Rounds 1 to 3"
    assert read(page, asks)["title"] == "Review: Round 1"
    while page.widget.state.round > 1:
        page.press("Undo")
    assert read(page, asks) is None


def test_a_finished_state_is_reviewed_a_little_at_a_time(monkeypatch):
    state = kit.simulate(KvaKva(deck=[1, 2, 3, 4, 5, "Q"] * 4), "random", n=1, seed=1).replay(0)
    page = Page(Table(state))
    monkeypatch.setattr("widgets.table.features.review.SLICE", -1)
    waiting = page.press("Review").reply("panel")
    assert block(waiting, "progress")["done"] == 1
    monkeypatch.undo()
    panel = read(page, waiting["auto"])
    *parts, result = (int(text[:-1].replace("−", "-")) for text in ledger(panel))
    assert sum(parts) == result == round(100 * (0 in state.winners) / len(state.winners))
    while not offered(panel, "Next")["off"]:
        panel = press(page, panel, "Next")
        assert block(press(page, panel, "Deal the unseen cards"), "spread")["columns"]


def test_each_person_has_a_review_of_their_own():
    page = Page(Table(SHORT, seats=["Ola", "Jan"], deal=1)).play_out()
    results = [ledger(press(page, review(page), name))[-1] for name in ("Ola", "Jan")]
    assert results == [f"{score}.00" for score in page.widget.state.scores]


@pytest.mark.parametrize("finished", [False, True])
def test_trying_again_keeps_the_game_in_hand_even_over_a_reload(finished):
    query = "?game=five-cucumbers&deal=1&rules=" + json.dumps(SHORT.house_rules)
    page = Page(FrontDoor()).hello(query)
    while not page.widget.state.over and (finished or page.widget.state.round < 2):
        page.go_on()
    in_hand, keep = page.widget.state, page.update["keep"]
    press(page, press(page, review(page), "Next"), "Try it again")
    assert page.widget.state == SHORT.start(1)
    back = page.reply("notice")["buttons"][0]["act"]
    assert keep["finished" if finished else "unfinished"]
    assert page.go_on().send(back).widget.state == in_hand
    assert Page(FrontDoor()).hello(unfinished=[keep["text"]]).send(back).widget.state == in_hand


def test_a_child_who_counts_dots_sees_the_needed_card_and_no_percentages():
    page = Page(Table(KvaKva(players=3), deal=7, odds=True))
    full = cells(page)
    assert "%" in str(full)
    assert cells(page.send({"do": "set", "dots": True})) == full[:1]
    assert "%" in str(read(page, odds(page)["more"]["act"]))
