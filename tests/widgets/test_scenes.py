"""What the table shows and says."""

import random

import pytest

from kit import Deck, FiveCucumbers, KvaKva
from kit.words import languages
from tests.widgets.pages import Page
from widgets import Table
from widgets.core.widget import ALBUM

ODD_GAMES = [
    FiveCucumbers(players=8),
    FiveCucumbers(players=2, hand_size=30, rounds=1),
    FiveCucumbers(players=3, hand_size=1, limit=0, doubling="each"),
    FiveCucumbers(players=3, hand_size=2, limit=20, doubling="never"),
    KvaKva(players=8),
    KvaKva(players=2, target=1, matching=False, scoring="face", silent_queen_scores=True),
    KvaKva(players=2, target=100, deck=Deck([-99, -20, 0, 7, 30, 99, "Q"] * 4)),
    KvaKva(players=2, deck=Deck([-1] * 6)),
]


def part(scene, kind):
    return next(each for each in scene["middle"] if each["kind"] == kind)


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("game", ODD_GAMES, ids=repr)
@pytest.mark.slow
def test_any_game_can_be_shown_to_its_end_with_every_panel(game, lang, caplog):
    table = Table(game, deal=3, lang=lang)
    page, rng = Page(table), random.Random(1)
    while not table.state.over:
        table.play(rng.choice(table.state.legal_moves))
    for name in ("menu", "rules", "log", "last", "seen", "share", "new"):
        assert page.panel(name)["blocks"]
    assert not caplog.records
    assert [seat["seat"] for seat in page.scene["seats"] if "crown" in seat] == [
        *table.state.winners
    ]
    assert not any("{" in told for told in page.told() if told)
    # gettext translates an empty sentence as the catalogue's header.
    assert "Plural-Forms" not in str(page.updates)


@pytest.mark.parametrize(
    "twins",
    [
        [
            FiveCucumbers(players=2).position(hands=[[9, 10, 11], [2, x, y]])
            for x, y in [(3, 4), (5, 6)]
        ],
        [
            KvaKva(players=2).position(hands=[[8, 8], [1, x]], draw=[2, 2, y])
            for x, y in [(3, 4), (5, 6)]
        ],
    ],
)
def test_the_browser_cannot_tell_two_games_apart_by_their_hidden_cards(twins):
    sent = []
    for state in twins:
        ALBUM.clear()
        page = Page(Table(state, seats=[None, "lowest"])).go_on()
        panels = [page.panel(name) for name in ("log", "last", "seen", "share")]
        assert "record" not in page.update["keep"]["text"]
        sent.append([*((update["scenes"], update["art"]) for update in page.updates), panels])
    assert sent[0] == sent[1]


def test_open_hands_show_everybody_s_cards():
    state = FiveCucumbers(players=2).position(hands=[[9], [15]])
    assert Page(Table(state)).scene["seats"][1]["holds"] == "1 card"
    assert (
        Page(Table(state, open_hands=True)).scene["seats"][1]["holds"] == "Cards: 15: 5 cucumbers"
    )


def test_an_unplayable_card_carries_its_reason():
    page = Page(Table(FiveCucumbers(players=2).position(hands=[[2, 5, 9], [3, 4]], trick=[9])))
    assert "act" not in page.card(5)
    assert (
        page.card(5)["why"]
        == "The highest card is a 9. Play 9 or more, or your lowest card, the 2."
    )


def test_the_trick_shows_who_played_what_and_which_card_is_winning():
    state = FiveCucumbers().position(hands=[[1], [], [], []], trick=[10, 3, 10])
    scene = Page(Table(state)).scene
    shown = [
        (card["caption"], card.get("label"), card.get("tag"))
        for card in part(scene, "cards")["cards"]
    ]
    assert shown == [
        ("Duck", "10: 3 cucumbers", None),
        ("Turtle", "3: 1 cucumber", None),
        ("Snail", "10: 3 cucumbers", "winning"),
        ("You", None, None),
    ]
    assert part(scene, "steps")["danger"]


def test_a_round_ends_with_its_arithmetic_and_waits_before_the_new_hand_is_shown():
    state = FiveCucumbers().position(
        hands=[[6], [], [], []], trick=[1, 3, 1], cucumbers=[2, 0, 0, 0]
    )
    page = Page(Table(state)).click(6)
    held = next(scene for scene in page.updates[1]["scenes"] if scene["phase"] == "move")
    assert held["told"] == (
        "The last trick goes to the 6, which shows 2 cucumbers. A 1 in the trick multiplies that: "
        "2 × 2 = 4. You take 4 cucumbers. That is more than the jar holds: you are out."
    )
    assert [term.get("text") for term in part(held, "sum")["terms"]][2:] == [
        "2",
        "× 2",
        None,
        "=",
        "4",
    ]
    assert (held["hand"]["cards"], held["seats"][0]["out"]) == ([], "out")
    assert held["choices"][0]["next"]
    assert page.scene["phase"] == "over"  # the bots played on


@pytest.mark.parametrize(("answer", "total"), [("Add: 5 + 2", 7), ("New sum: 2", 2)])
def test_a_matching_card_asks_add_or_new_sum(answer, total):
    table = Table(
        KvaKva(players=2).position(hands=[[2], [1]], pile=[3, 2]),
        seats=[None, None],
        open_hands=True,
    )
    page = Page(table).click(2)
    assert [choice.get("move") for choice in page.scene["choices"]] == ["2", "=2", None]
    page.press("Put it back")
    assert page.choices == []
    page.click(2).press(answer)
    assert table.state.total == total == part(page.scene, "line")["at"]


@pytest.mark.parametrize(
    ("answer", "move"), [("Kva-Kva!", "Q!"), ("Say nothing", "Q"), (None, "Q")]
)
def test_the_queen_s_call_can_be_forgotten(answer, move):
    table = Table(KvaKva(players=2).position(hands=[["Q"], [1]], pile=[3]))
    page = Page(table).click("Q")
    page.press(answer) if answer else page.click("Q")
    assert table.state.moves[0] == move


def test_a_missed_turn_says_why():
    page = Page(Table(KvaKva(players=2).position(hands=[[-4, -3], [-4, 1]], pile=[1])))
    assert "below zero, so you miss this turn" in page.scene["prompt"]
    assert page.scene["choices"][0]["move"] == "pass"
    page = Page(Table(KvaKva(players=2).position(hands=[[1, 1], [-4]]))).click(1)
    assert "Duck misses a turn: every card would take the sum below zero." in page.told()


def test_a_pile_flies_to_its_taker():
    page = Page(Table(KvaKva().position(hands=[[3], [1], [1]], pile=[3, 4]))).click(3)
    lands, taken, *_ = page.updates[1]["scenes"]
    assert part(lands, "line")["bubble"] == "Ten!"
    assert [flight["to"] for flight in taken["flights"]] == ["score-1"] * 3


@pytest.mark.parametrize(
    ("rules", "how", "total"),
    [
        ({}, "4 cards + 1 Queen × 9", "13 points"),
        ({"silent_queen_scores": True}, "3 cards + 2 Queens × 9", "21 points"),
        ({"scoring": "face"}, "4 cards worth 6 + 1 Queen × 9", "15 points"),
    ],
)
def test_the_final_count_is_explained(rules, how, total):
    state = KvaKva(players=2, **rules).position(hands=[[], []], taken=[[], [5, -1, 2, "Q", "Q!"]])
    first = part(Page(Table(state)).scene, "count")["rows"][0]
    assert (first["name"], first["how"], first["total"]) == ("Duck", how, total)


@pytest.mark.parametrize(
    ("card", "hops"), [(3, ["Eight!", "Nine!", "Ten!"]), (-2, ["Six!", "Five!"]), (0, ["Zero!"])]
)
def test_a_wrong_sum_is_counted_out_and_costs_nothing(card, hops):
    state = KvaKva(players=2).position(hands=[[card], [1]], pile=[7])
    table = Table(state, say_sum=True)
    page = Page(table).click(card).press("16")
    assert [part(scene, "line")["bubble"] for scene in page.update["scenes"][:-1]] == hops
    assert table.state is state
    page.press(str(state.game.sum_after(7, card)))
    assert table.state.moves[0] == card


def test_the_log_the_last_trick_and_the_cards_seen():
    state = FiveCucumbers(players=2).position(hands=[[4, 9, 11], [2, 3]], trick=[9])
    page = Page(Table(state))
    assert page.panel("last")["blocks"][0]["text"] == "Nobody has taken any cards yet."
    page.click(9)
    assert page.panel("log")["blocks"][0]["items"] == [
        "You play a 9. You take the trick with the 9. Of equal cards, the last one wins."
    ]
    assert [card["caption"] for card in page.panel("last")["blocks"][0]["cards"]] == ["Duck", "You"]
    seen = [card["caption"] for card in page.panel("seen")["blocks"][1]["cards"]]
    assert seen == ["0 of 4"] * 8 + ["2 of 4"] + ["0 of 4"] * 6


def test_the_rules_card_follows_the_house_rules():
    plain = Table(KvaKva(target=12, matching=False, deck=[1, 2, 3] * 4))
    card = " ".join(Page(plain).panel("rules")["blocks"][0]["items"])
    assert "exactly 12" in card
    assert not any(word in card for word in ("Queen", "zero", "match"))


@pytest.mark.parametrize(
    ("pile", "pads"),
    [([], "0 1 2 3 4 5 6 … 100"), ([8] * 5, "36 37 38 39 40 41 42 … 100"), ([8] * 12, "92 93")],
)
def test_a_long_number_line_follows_the_frog_and_marks_its_gap(pile, pads):
    game = KvaKva(players=2, target=100, deck=Deck({8: 20}))
    line = Page(Table(game.position(hands=[[8], [8]], pile=pile))).scene["middle"][0]
    texts = [stop["text"] for stop in line["stops"]]
    assert " ".join(texts).startswith(pads)
    assert texts[line["at"]] == str(sum(pile))


def test_a_long_round_shows_the_present_trick_and_the_last():
    steps = Page(Table(FiveCucumbers(players=2, hand_size=30))).scene["middle"][0]["steps"]
    assert " ".join(step["text"] for step in steps) == "1 2 3 4 5 6 7 8 … 30"
    assert steps[0]["state"] == "now"
