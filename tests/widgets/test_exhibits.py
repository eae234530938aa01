"""What an explanation can show: any cards, and other libraries' things."""

import subprocess
import sys
from fractions import Fraction

import ipywidgets
import pytest

from kit import Deck, FiveCucumbers, KvaKva
from tests.widgets.pieces import Paper
from widgets import Cards, Experiment, Explain, Question


def shown(part, **keywords):
    (block,) = Paper(Explain(part, **keywords)).update["scenes"]
    return block


@pytest.mark.parametrize(
    ("cards", "labels", "look"),
    [
        (Cards(Deck(range(1, 7)), [6, 1]), ["6", "1"], "thing"),
        (Cards("HT"), ["heads", "tails"], "thing"),
        (Cards(Deck(["red", "Gray"])), ["grey", "red"], "thing"),
        (Cards(Deck.pack(), [("A", "spades")]), ["A of spades"], "card"),
        (Cards([(12, "♥"), (10, "C")]), ["Q of hearts", "10 of clubs"], "card"),
        (Cards([0.25, -3, Fraction(1, 3), "<b>"]), ["0.25", "−3", "1/3", "<b>"], "text"),
        (Cards([(3, "H"), (3, "T")]), ["3, H", "3, T"], "text"),
        (Cards("HAT"), ["H", "A", "T"], "text"),
        (Cards(Deck(range(1, 11)), [7]), ["7"], "text"),
        (Cards(FiveCucumbers().deck.without([1]), [15]), ["15: 5 cucumbers"], "card"),
        (Cards(KvaKva().deck, [3]), ["+3"], "card"),
    ],
)
def test_cards_show_as_themselves(cards, labels, look):
    faces = shown(cards)["cards"]
    assert [face["label"] for face in faces] == labels
    looks = {"thing" if f.get("square") else "card" if "art" in f else "text" for f in faces}
    assert looks == {look}


def test_an_experiment_shows_the_same_dice():
    die = Deck(range(1, 7))
    (row,) = Paper(Experiment(die)).press("Deal 1").blocks("hands")[0]["rows"]
    assert row["cards"][0] in shown(Cards(die))["cards"]


def test_cards_need_no_game():
    assert shown(Cards([0.5], "Mine"), lang="pl") == {
        "kind": "hand",
        "cards": [{"label": "0,5"}],
        "text": "Mine",
    }
    assert len(shown(Cards.rows(["HH", "HT"]))["rows"]) == 2
    assert Cards("HT")._repr_mimebundle_()[0]["text/plain"] == "H T"


@pytest.mark.slow
def test_a_data_frame_is_a_table_of_text_that_says_where_it_is_cut():
    import pandas as pd

    frame = pd.DataFrame({"<i>who": ["=1+1", None] * 20, "n": [0.5, float("nan")] * 20})
    table = shown(frame, lang="pl")
    assert table["rows"][:3] == [["", "<i>who", "n"], ["0", "=1+1", "0,5"], ["1", "", ""]]
    assert (len(table["rows"]), table["named"], "30 z 40" in table["text"]) == (31, True, True)
    assert shown(frame["n"].head(1))["rows"] == [["", "n"], ["0", "0.5"]]
    assert repr(Explain(frame)) != repr(Explain(frame.head(39)))


@pytest.mark.slow
def test_a_figure_is_a_picture_with_its_words_and_a_seal_of_its_numbers():
    from matplotlib.figure import Figure

    def bars(height):
        axes = Figure((1, 1)).subplots()
        axes.bar([1], [height])
        axes.set(title="Dice", xlabel="pips")
        return axes

    picture = shown(bars(1).figure)
    assert (picture["text"], picture["src"][:14]) == ("A figure. Dice. pips.", "data:image/png")
    assert repr(Explain(bars(1))) != repr(Explain(bars(2)))


def test_a_widget_is_shown_once_the_explanation_is_open_and_so_done():
    gate, slider = Question("How many?", 4), ipywidgets.IntSlider()
    page = Paper(Explain(slider, after=gate))
    assert (page.blocks("widget"), page.widget.done) == ([], False)
    gate.submit(4)
    assert (page.blocks("widget")[0]["model"], page.widget.done) == (slider.model_id, True)


def test_a_distribution_is_a_table_in_the_readers_language():
    table = shown(Deck(["red", "red", "blue"]).distribution(max), lang="pl")
    assert [row[:3] for row in table["rows"][1:]] == [
        ["niebieska", "1/3", "33,3%"],
        ["czerwona", "2/3", "66,7%"],
    ]


def test_an_endless_waits_table_states_its_tail():
    table = shown(Deck.coin().wait("H", put_back=True))
    assert table["rows"][-1][:2] == ["all the rest", table["rows"][-2][1]]
    assert table["text"].endswith("The mean is 2.")


@pytest.mark.slow
def test_no_large_library_is_loaded_to_ask_what_a_part_is():
    code = """
import sys, ipywidgets, widgets
from widgets import Experiment, Explore
widgets.Explain("Words", ipywidgets.Label())
assert not {"matplotlib", "pandas", "numpy", "chardet"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
