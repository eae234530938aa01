"""The new-game panel."""

import pytest

from kit import Deck, FiveCucumbers, KitError, KvaKva
from kit.catalogue import BOT_NAMES, GAMES
from tests.widgets.pages import Page
from widgets import Table
from widgets.games.house_rules import typed_deck


def fields(panel):
    return {field["name"]: field for block in panel["blocks"] for field in block["fields"]}


def values(panel):
    return {name: field["value"] for name, field in fields(panel).items()}


def deal(page, **form):
    return page.send({"do": "deal", "form": form})


@pytest.mark.parametrize("kind", GAMES.values())
def test_the_panel_offers_every_house_rule_and_every_bot(kind):
    offered = fields(Page(Table(kind())).panel("new"))
    assert {name.removeprefix(f"{kind.name}.") for name in offered} >= set(kind().rules)
    assert {option["value"] for option in offered["seat1"]["options"]} == {"person", *BOT_NAMES}


@pytest.mark.parametrize(
    "game",
    [
        FiveCucumbers(players=2, limit=9, hand_size=3, doubling="each", rounds=4, deck=[1, 15] * 5),
        KvaKva(players=5, target=12, matching=False, scoring="face", deck=[-1, 3, "Q"] * 9),
    ],
)
def test_the_form_left_as_it_is_keeps_the_rules_and_seats(game):
    def mine(view, rng):
        return view.legal_moves[0]

    table = Table(game, seats=["Ola", mine, *["lowest"] * (game.players - 2)])
    page = Page(table)
    before = repr(table).partition(", with")[0]
    deal(page, **values(page.panel("new")) | {"deal": "7"})
    assert table.state == game.start(7)
    assert repr(table).startswith(before + "\n")


def test_the_form_sets_up_another_game():
    table = Table(FiveCucumbers(hand_size=5))
    page = Page(table)
    form = values(page.panel("new")) | {"game": "kva-kva", "players": "3"}
    form = values(page.panel("new", **form))
    changes = {"seat2": "person", "name2": " random ", "first": "2", "deal": "Żaba", "clock": "5"}
    deal(page, **form | changes | {"dots": "true", "kva-kva.target": " 10 ", "kva-kva.deck": "1"})
    plus = [card for card in KvaKva().deck if card != "Q" and card > 0]
    assert table.state == KvaKva(target=10, deck=plus).start("żaba", first=2)
    assert page.scene["prompt"].startswith("random, it is your turn")  # a person, not the bot
    assert page.update["clock"]["seconds"] == 300


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"five-cucumbers.limit": "many"}, "not “many”"),
        ({"five-cucumbers.limit": ""}, "must be a whole number"),
        ({"five-cucumbers.hand_size": "20"}, "The deck is too small"),
        ({"five-cucumbers.deck": "own", "five-cucumbers.cards": "1×60"}, "could never end"),
        ({"name0": "x" * 2000}, "The name is too long"),
        ({"deal": "x" * 2000}, "at most 1000"),
    ],
)
def test_a_bad_entry_is_named_and_nothing_typed_or_played_is_lost(form, cause):
    table = Table(FiveCucumbers(), deal=7)
    panel = deal(Page(table), **form).reply("panel")
    assert cause in panel["problem"]
    assert form.items() <= values(panel).items()
    assert table.state == FiveCucumbers().start(7)


@pytest.mark.parametrize("text", ["1×2 -3×1 Q×2", "1 x 2, −3; q*2", "1 1\t-3 Q Q", "1х2,-3,QX2"])
def test_a_deck_can_be_typed_in_several_ways(text):
    assert typed_deck(text) == Deck([1, 1, -3, "Q", "Q"])


@pytest.mark.parametrize("text", ["1×", "×4", "1×2×3", "king", "1.5", "1×99999"])
def test_an_unclear_deck_is_refused(text):
    with pytest.raises(KitError, match=r"cannot be read|is not a card"):
        typed_deck(text)
