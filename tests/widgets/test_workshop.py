"""The workshop for house rules."""

import pytest

from kit import Estimate, FiveCucumbers, KitError, KvaKva
from kit.estimate import share
from tests.widgets.journals import kept, reopened
from tests.widgets.pieces import Paper
from widgets import Workshop
from widgets.core.address import Address
from widgets.lesson.pieces.workshop import Measured, direction, measure

PAGE = "http://127.0.0.1:1/voila/render/10-change-the-rules.ipynb"


def tried(paper, length="-1", skill="1", **rules):
    form = {f"five-cucumbers.{name}": value for name, value in rules.items()}
    return paper.send({"do": "measure", "form": {**form, "length": length, "skill": skill}})


def test_a_try_is_set_against_both_predictions_and_can_be_played():
    paper = Paper(Workshop(FiveCucumbers())).send({"do": "hello", "address": PAGE})
    tried(paper, hand_size="2")
    assert "You said: shorter. The bots found: **shorter**." in paper.text
    assert "You said: more often. The bots found: **less often**." in paper.text
    *_charts, table = paper.blocks("fold")[0]["blocks"]
    assert [row[1] for row in table["rows"][1:]] == ["", "Cards in a hand: 2."]
    link = paper.blocks("buttons")[0]["buttons"][1]["href"]
    assert Address(link).game == FiveCucumbers(hand_size=2)


@pytest.mark.parametrize(
    ("form", "why"),
    [
        ({}, "These are the usual rules"),
        ({"limit": "3", "length": ""}, "Make both predictions"),
        ({"limit": "many"}, "“many”"),
        ({"rounds": "500"}, "takes over 3,000 moves"),
    ],
)
def test_a_try_that_cannot_be_measured_says_why(form, why):
    paper = tried(Paper(Workshop(FiveCucumbers())), **form)
    assert why in paper.text
    assert not paper.blocks("fold")


def test_a_game_with_no_choices_is_measured_as_pure_luck():
    """The last seat wins ties, so this holds only because every seat starts equally often."""
    assert 1 / 4 in measure(FiveCucumbers(hand_size=1, rounds=1), "luck").skill
    assert measure(KvaKva(players=3), "luck").skill.low > 1 / 2


def test_a_change_that_is_unclear_or_tiny_is_no_change():
    usual = Estimate(50, 49.9, 50.1, 100)
    tries = [(60, 59, 61), (40, 39, 41), (55, 45, 65), (50.5, 50.4, 50.6)]
    assert [direction(Estimate(*each, 100), usual) for each in tries] == [1, -1, 0, 0]


def test_the_verdict_follows_the_evidence_also_next_to_certainty():
    paper = tried(Paper(Workshop(FiveCucumbers())), length="1", skill="1", limit="10")
    assert "You said: more often. The bots found: **more often**. Wins went from 9" in paper.text
    assert [note["look"] for note in paper.blocks("note")][:2] == ["right", "right"]


@pytest.mark.parametrize(("guess", "look"), [("1", "right"), ("0", "right"), ("-1", "hint")])
def test_a_sure_but_tiny_change_is_named_and_fits_two_predictions(guess, look, monkeypatch):
    def measured(game, seed=None):
        moves = 100 if seed else 101
        return Measured(game, Estimate(moves, moves - 0.1, moves + 0.1, 4000), share(1, 2))

    monkeypatch.setattr("widgets.lesson.pieces.workshop.measure", measured)
    verdict = tried(Paper(Workshop(FiveCucumbers())), length=guess, limit="6").blocks("note")[0]
    assert ("**longer**" in verdict["text"], verdict["look"]) == (True, look)


def test_a_refusal_takes_the_place_of_the_last_try_s_ticks():
    paper = tried(tried(Paper(Workshop(FiveCucumbers())), limit="1"), limit="abc")
    assert "You said" not in paper.text
    assert "“abc”" in paper.update["scenes"][1]["text"]
    assert "You said" not in paper.send({"do": "change", "form": {}}).text


def test_it_needs_a_game():
    with pytest.raises(KitError, match="must be a game"):
        Workshop("cucumbers")


def test_a_reload_keeps_the_tries():
    before = tried(Paper(kept(Workshop(FiveCucumbers()))), limit="1")
    after = Paper(reopened(before.widget, Workshop(FiveCucumbers())))
    assert after.update["scenes"] == before.update["scenes"]


def names(paper):
    (form,) = paper.blocks("form")
    return [field["name"] for block in form["blocks"] for field in block.get("fields", ())]


def test_one_rule_is_in_view_and_earlier_changes_are_kept_and_named():
    paper = tried(Paper(Workshop(FiveCucumbers())), limit="1")
    assert not paper.blocks("form")
    assert "five-cucumbers.limit" in names(paper.send({"do": "again"}))
    paper.send({"do": "change", "form": {"rule": "1"}})
    assert names(paper) == ["rule", "five-cucumbers.hand_size", "length", "skill"]
    also = paper.blocks("form")[0]["blocks"][1]
    assert also["text"] == "Also changed: Cucumbers that a jar holds: 1."
    tried(paper, hand_size="2")
    assert paper.widget._tries[-1][1].game == FiveCucumbers(limit=1, hand_size=2)


@pytest.mark.parametrize(
    ("rule", "shown"), [("4", ["deck", "cards"]), ("5", ["limit"]), ("-1", ["limit"])]
)
def test_a_deck_of_ones_own_comes_with_its_list_and_an_unknown_rule_is_the_first(rule, shown):
    form = {"rule": rule, "five-cucumbers.deck": "own"}
    paper = Paper(Workshop(FiveCucumbers())).send({"do": "change", "form": form})
    assert names(paper)[1:-2] == [f"five-cucumbers.{name}" for name in shown]
