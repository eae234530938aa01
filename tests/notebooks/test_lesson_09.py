"""Write a bot: its answers, and what a learner meets on changing the editable cells."""

from statistics import fmean, stdev

import pytest

from tests.notebooks.books import cells, ran
from tests.widgets.pieces import Paper
from widgets import Question

BOOK = "09-write-a-bot.ipynb"
CODE = cells(BOOK, "code")
BOLD, MY_BOT, _FINAL = (cell["source"] for cell in CODE if cell["metadata"].get("tags"))

pytestmark = pytest.mark.slow


def names_after(*starts):
    names = {}
    for cell in CODE:
        if cell["source"].startswith(("from ", *starts)):
            exec(cell["source"], names)
    return names


def raced(source):
    """What the last line of an edited cell says."""
    names = names_after("def race")
    bot, _newline, last = source.rpartition("\n")
    exec(bot, names)
    return Paper(eval(last, names)).text


def test_the_error_of_the_difference_agrees_with_the_rounds_themselves():
    names = names_after("def patient")
    played = ((names["patient"], "a"), ("steady", "b"))
    runs = [names["cucumbers"](bot, seed).tolist() for bot, seed in played]
    asked = [each for each in ran(BOOK) if isinstance(each, Question)]
    hunch, error = asked[2:4]
    expected = sum(stdev(run) ** 2 / len(run) for run in runs) ** 0.5
    assert error._marking.answer == pytest.approx(expected, abs=0.001)
    assert abs(fmean(runs[0]) - fmean(runs[1])) < 2 * expected
    assert hunch._marking.answer == "We cannot tell yet"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("view.hand[-1]", "It gave back 4."),
        ("None", "It gave back None."),
        ("view.hand[9]", "IndexError"),
        ("view.legal_moves[-1]", "steady is better"),
    ],
)
def test_a_slip_is_told_in_a_few_words_and_the_mended_bot_races(line, said):
    text = raced(BOLD.replace("view.hand[-1]", line))
    assert said in text
    assert len(text) < 400


def test_changing_the_number_as_told_draws_level_with_steady():
    assert "steady is better" in raced(MY_BOT)
    assert "too close to call" in raced(MY_BOT.replace(">= 12", ">= 8"))


def test_the_lessons_table_names_the_card_and_then_asks_the_mended_bot(caplog):
    names = names_after()
    sound = MY_BOT.rpartition("\n")[0]
    exec(sound.replace("cards = view.legal_moves", "cards = [99]"), names)
    table = eval(next(cell["source"] for cell in CODE if "my_bot, my_bot" in cell["source"]), names)
    table.play(table.state.legal_moves[0])
    assert "It gave back 99." in caplog.text
    exec(sound, names)
    table._controller.session.let_bot_play()
    assert len(table._controller.session.state.moves) == 2
