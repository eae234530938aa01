"""Cells that a learner may edit, and a lesson's Python, below the browser."""

import json

import nbformat
import pytest

from tests.browser.steps import BOT, notebook
from tests.widgets.browsers import Browser
from tests.widgets.fitting import misfits
from tests.widgets.pages import Page
from tests.widgets.test_player import Shell
from widgets.core.messages import PlayerUpdate, Reply
from widgets.lesson import own
from widgets.lesson.player import kernel
from widgets.lesson.player.book import read_book
from widgets.lesson.player.editors import editable_cells
from widgets.lesson.player.player import Player

BOOK = read_book(notebook(BOT), "mine")
[(KEY, _place, CELL)] = editable_cells(BOOK)
HIGHEST = "ran.append('mine')\ndef my_bot(view, rng):\n    return view.legal_moves[-1]"


class Lesson:
    def __init__(self, browser=None, player=None, file=None):
        self.browser, self.shell = browser or Browser(), Shell()
        self.shell.namespace["print"] = lambda *words: self.shell.result.print(str(words[-1]))
        self.player = player or Player(BOOK, self.shell, file, editing=True)
        self.player._send = lambda message, buffers=None: self._hear(message.get("content", {}))
        self.send("hello", progress=self.browser.progress)

    def _hear(self, reply):
        self.browser.store(reply.get("store", {}))
        self.replies.append(reply)

    def send(self, do, file=b"", **details):
        """Gives the replies as one."""
        self.replies = []
        self.player._handle_custom_msg({"do": do, **details}, [memoryview(file)])
        assert not misfits(self.player._update, PlayerUpdate)
        assert not any(misfits(reply, Reply) for reply in self.replies)
        return {name: value for reply in self.replies for name, value in reply.items()}

    def run(self, source):
        """The outputs of the editable cell and of the next."""
        self.send("typed", of_piece=KEY, source=source)
        cells = self.send("run", of_piece=KEY, source=source)["shown"]["cells"]
        return [cell["outputs"] for cell in cells[1:]]

    def later_pieces(self):
        self.send("visit", step=2)
        return self.player._widgets(BOOK.steps[1])

    @property
    def editor(self):
        return self.player._update["editors"][0]


def test_later_cells_use_the_new_bot_and_keep_their_work():
    lesson = Lesson()
    question, _table = lesson.later_pieces()
    Page(question).hello().send({"do": "answer", "entry": "4"})
    assert question.done
    assert lesson.run(HIGHEST) == [[], [{"text": "13"}]]
    again, table = lesson.later_pieces()
    assert again is not question
    assert again.done
    before = table.state
    table.play(before.legal_moves[0])
    after = before.play(before.legal_moves[0])
    assert table.state.moves[1] == after.legal_moves[-1] != after.legal_moves[0]

    lesson.run(CELL.source)  # The game goes on, against the bot as it is now.
    resumed = lesson.later_pieces()[1]
    assert resumed.state == table.state
    assert resumed._controller.session.seats[1].bot is lesson.shell.namespace["my_bot"]


@pytest.mark.parametrize(
    ("source", "line", "why"),
    [
        ("x = 1\ndef my_bot(view, rng)\n    pass", 2, "SyntaxError: expected ':'"),
        ("def my_bot(view, rng):\nreturn 1", 2, "IndentationError"),
        ("def my_bot(view, rng):\n\n    return view.hand[9]", 3, "IndexError"),
        ("def bot(view, rng):\n    1 / 0\nkit.simulate(game, bot, 1, progress=False)", 2, "Zero"),
        ("\nraise KeyboardInterrupt", 2, "KeyboardInterrupt"),
    ],
)
def test_a_slip_is_put_on_its_line(source, line, why):
    notice = next(output for outputs in Lesson().run(source) for output in outputs)
    assert notice["slip"] == {"cell": CELL.cell, "line": line}
    assert notice["code"] == source.split("\n")[line - 1].strip()
    assert f"Line {line} " in notice["problem"]
    assert why in notice["why"]


def test_a_table_names_its_bots_line():
    lesson = Lesson()
    lesson.run("def my_bot(view, rng):\n    return view.hand[0] if not view.trick else 1 / 0")
    table = lesson.later_pieces()[1]
    table.play(table.state.legal_moves[0])
    assert str(table._controller.session.bot_trouble).endswith("(line 2, in my_bot)")


@pytest.mark.parametrize("source", ["", "def my_bto(view, rng): pass", "\0", "'\ud800'"])
def test_no_older_bot_stands_in_for_a_missing_one(source):
    [notice] = Lesson().run(source)[1]
    assert notice["why"].startswith("NameError: name 'my_bot'")


def test_kept_code_comes_back_but_never_runs_by_itself():
    first = Lesson()
    first.run(HIGHEST)
    saved = first.send("save_progress")["download"]["text"].encode()
    elsewhere, stuck = Lesson(), Browser()
    elsewhere.send("open_progress", saved)
    for n, do in enumerate(("typed", "run")):
        act = {"do": do, "of_piece": KEY, "source": HIGHEST, "act_id": str(n)}
        stuck.entries[f"0:waiting:mine:{n}"] = json.dumps(act)
    for lesson in (Lesson(first.browser), elsewhere, Lesson(stuck)):
        lesson.later_pieces()
        assert (lesson.editor["draft"], lesson.editor["ran"]) == (HIGHEST, CELL.source)
        assert lesson.shell.namespace["ran"] == []


def test_going_back_to_the_original_loses_nothing():
    lesson = Lesson()
    lesson.run(HIGHEST)
    for _press in range(2):
        shown = lesson.send("original", of_piece=KEY)["shown"]
    assert shown["cells"][-1]["outputs"] == [{"text": "2"}]
    later = Lesson(lesson.browser)
    assert (later.editor["draft"], later.editor["hasFormer"]) == (CELL.source, True)
    later.send("mine", of_piece=KEY)
    assert (later.editor["draft"], later.editor["ran"]) == (HIGHEST, CELL.source)


@pytest.fixture
def served(monkeypatch):
    """Starts a player as Voilà does."""
    monkeypatch.setattr(kernel, "Kernel", lambda _ipython: Shell())
    monkeypatch.setattr(kernel.Chart, "stores_picture", kernel.Chart.stores_picture)
    return lambda name: Lesson(player=kernel.start(read_book(notebook(BOT), name).to_json()))


@pytest.mark.parametrize("do", ["typed", "run", "original", "mine"])
def test_a_server_runs_no_visitors_code(served, do):
    lesson = served("09-write-a-bot")
    answer = lesson.send(do, of_piece=KEY, source=HIGHEST)
    assert (answer["answered"], lesson.player._shell.namespace["ran"]) == ("", [])
    assert lesson.editor == {"key": KEY, "cell": CELL.cell, "step": 1, "original": CELL.source}


def test_a_server_gives_out_the_kits_python_but_not_a_teachers(served):
    for name, given in (("09-write-a-bot", True), ("mine", False)):
        lesson = served(name)
        assert ("listing" in lesson.send("python", step=1)) == given
        assert ("download" in lesson.send("notebook")) == given


def test_in_a_class_only_the_teacher_gets_the_python(served, monkeypatch):
    monkeypatch.setenv("PICKLEPOND_CLASS", "5b.sqlite")
    for visitor, given in (("teacher-1", True), ("1", False)):
        monkeypatch.setenv("PICKLEPOND_VISITOR", visitor)
        lesson = served("09-write-a-bot")
        assert ("listing" in lesson.send("python", step=1)) == given
        assert ("download" in lesson.send("notebook")) == given


def test_the_listing_and_the_notebook_have_the_learners_code(tmp_path):
    file = tmp_path / "mine.ipynb"
    file.write_text(json.dumps(own.as_lesson(notebook(BOT))))
    lesson = Lesson(file=file)
    lesson.run(HIGHEST)
    cells = lesson.send("python", step=1)["listing"]["cells"]
    assert (["fold" in cell for cell in cells], cells[1]["source"]) == (
        [True, False, False],
        HIGHEST,
    )
    saved = nbformat.reads(lesson.send("notebook")["download"]["text"], 4)
    nbformat.validate(saved)
    folded, edited, _last = read_book(saved, "mine").steps[0].code
    assert (folded.folded, edited.editable, edited.source) == (True, True, HIGHEST)
