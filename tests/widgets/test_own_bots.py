"""A learner's bot that slips, in a notebook."""

import pytest
from IPython.core.interactiveshell import InteractiveShell

from widgets import Table

START = "import kit\ngame = kit.FiveCucumbers(players=2)\n"
SOUND = "def my_bot(view, rng):\n    return view.legal_moves[{}]\n"


@pytest.fixture
def shell():
    yield InteractiveShell.instance(colors="nocolor")
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("return 99", "It gave back 99."),
        ("view.hand[0]", "It gave back None."),
        ("return view.hand[9]", "Line 4 of my_bot:  return view.hand[9]"),
    ],
)
def test_a_slip_is_told_in_a_few_lines_with_none_of_the_kits_own(shell, capsys, line, said):
    bot = f"def my_bot(view, rng):\n    {line}\n"
    shell.run_cell(f"{START}{bot}kit.compare(game, my_bot, 'steady', n=2, progress=False)")
    shown = capsys.readouterr().out
    assert said in shown
    assert "Line 5 of the cell:  kit.compare" in shown
    assert ".py" not in shown
    assert len(shown.splitlines()) < 14


def seated(source):
    cells = {}
    exec(START + source, cells)
    table = Table(cells["game"], seats=[None, cells["my_bot"]], deal="frog", pace=0)
    return table, cells


def test_a_table_asks_the_mended_bot(caplog):
    table, cells = seated("def my_bot(view, rng):\n    return 99\n")
    table.play(table.state.legal_moves[0])
    assert "It gave back 99." in caplog.text
    assert "Traceback" not in caplog.text
    exec(SOUND.format(0), cells)
    table._controller.session.let_bot_play()
    assert len(table._controller.session.state.moves) == 2


def test_a_bot_that_was_mended_before_the_table_asked_it_never_slips_there(caplog):
    table, cells = seated("def my_bot(view, rng):\n    return 99\n")
    exec(SOUND.format(0), cells)
    table.play(table.state.legal_moves[0])
    assert len(table.state.moves) >= 2
    assert not caplog.text


def test_a_second_version_does_not_unseat_a_sound_first():
    table, cells = seated(SOUND.format(0))
    lowest, *_, highest = table.state.hands[1]
    exec(SOUND.format(-1), cells)
    table.play(table.state.legal_moves[0])
    assert table.state.moves[1] == lowest < highest
