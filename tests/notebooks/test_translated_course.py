"""The translated probability lessons ask what the English ones ask, in their own language."""

import ast
import re
from functools import cache
from urllib.parse import parse_qsl, urlsplit

import nbformat
import pytest

from kit.words import _
from tests.notebooks.books import cells, pieces, puzzles
from tests.widgets.pieces import Paper
from widgets import Cards, Experiment, Explain, Question
from widgets.core.piece import seal
from widgets.figures import count
from widgets.launcher.files import NOTEBOOKS

# Each lesson, with a seal of the English questions that its translations were made from.
TRANSLATED_FROM = {"03-make-nine.ipynb": "93fda6", "04-am-i-due-a-15.ipynb": "aef233"}
IN_ENGLISH = {"pl": "(po angielsku)", "ru": "(на английском)"}
ENGLISH = re.compile(r"\b(the|of|is|are|and|you|that|about|in|cards?|after)\b", re.IGNORECASE)
ENGLISH_NUMBER = re.compile(r"\d\.\d|[1-9]\d*,\d{3}|\d{4}")
LINK = re.compile(r"\]\(([^)]+)\)")

every_language = pytest.mark.parametrize("lang", IN_ENGLISH)
every_lesson = pytest.mark.parametrize("name", TRANSLATED_FROM)

untouched = cache(pieces)
"""For the tests that only look, since running a lesson takes a while."""


def parts(piece):
    if isinstance(piece, Question):
        return [*piece._show, *piece._worked]
    return list(piece._parts) if isinstance(piece, Explain) else []


def kind(shown):
    return type(shown).__name__  # anywidget gives each widget a class of its own.


def facts(piece, lesson):
    """All but the words. A choice in words stands as its place among the choices."""
    found = {
        "kind": kind(piece),
        "after": [lesson.index(gate) for gate in piece._gates],
        "parts": [part.cards if isinstance(part, Cards) else kind(part) for part in parts(piece)],
    }
    if isinstance(piece, Experiment):
        dealt = piece._stored.values.tolist()
        return found | {"presses": piece._presses, "simple": piece._simple, "dealt": dealt}
    if isinstance(piece, Question):
        marking = piece._marking

        def plain(answer):
            return marking.choices.index(answer) if isinstance(answer, str) else answer

        return found | {
            "marking": (marking.kind, marking.within, piece._predict),
            "choices": [*map(plain, marking.choices)],
            "answer": plain(marking.answer),
            "wrong": [*map(plain, marking.wrong)],
            "hints": len(piece._hints),
        }
    return found


def words(piece):
    """What the lesson itself has the piece say."""
    said = parts(piece)
    if isinstance(piece, Question):
        marking = piece._marking
        said += [piece._text, *marking.choices, *marking.wrong.values(), *piece._hints]
    elif isinstance(piece, Experiment):
        said.append(piece._label)
    return [each for each in said if isinstance(each, str)]


def strings(cell):
    """A cell's prose, or its strings of several words. A seed or a card is a single word."""
    if cell.cell_type == "markdown":
        return set(filter(None, LINK.sub("]", cell.source).splitlines()))
    constants = (
        node for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Constant)
    )
    return {node.value for node in constants if re.search("[^\\W\\d] +\\w", str(node.value))}


def notebook(book):
    return nbformat.read(NOTEBOOKS / book, as_version=4)


def prose(book):
    return " ".join(cell["source"] for cell in cells(book, "markdown"))


@every_lesson
def test_the_english_questions_are_those_that_were_translated(name):
    asked = [words(piece) for piece in untouched(name) if isinstance(piece, Question)]
    assert seal(asked) == TRANSLATED_FROM[name], "mend the translations, then TRANSLATED_FROM"


@every_language
@every_lesson
def test_the_cells_are_the_same_and_none_is_still_in_english(lang, name):
    english, translated = notebook(name), notebook(f"{lang}/{name}")
    assert translated.metadata.picklepond == english.metadata.get("picklepond", {}) | {"lang": lang}
    assert [(cell.id, cell.cell_type, cell.metadata) for cell in translated.cells] == [
        (cell.id, cell.cell_type, cell.metadata) for cell in english.cells
    ]
    for ours, theirs in zip(english.cells, translated.cells, strict=True):
        assert not strings(ours) & strings(theirs), ours.id
        assert not [text for text in strings(theirs) if ENGLISH.search(text)], ours.id


@every_language
@every_lesson
def test_the_pieces_differ_only_in_their_words(lang, name):
    english, translated = untouched(name), untouched(f"{lang}/{name}")
    for ours, theirs in zip(english, translated, strict=True):
        assert facts(theirs, translated) == facts(ours, english), repr(ours)


@every_language
def test_the_challenge_differs_only_in_its_words(lang):
    def lines(puzzle):
        ends = [(end.moves, bool(puzzle.success(end))) for end in puzzle.endings()]
        return repr(puzzle.position), len(puzzle.hints), ends

    english, translated = puzzles("03-make-nine.ipynb"), puzzles(f"{lang}/03-make-nine.ipynb")
    assert english
    assert [*map(lines, translated)] == [*map(lines, english)]


@every_language
@every_lesson
def test_each_piece_speaks_the_language_and_writes_numbers_its_way(lang, name):
    for piece in untouched(f"{lang}/{name}"):
        assert piece._chosen_lang == lang, repr(piece)
        for text in words(piece):
            assert not ENGLISH.search(text), text
            assert not ENGLISH_NUMBER.search(text), text
    for cell in cells(f"{lang}/{name}", "code"):
        assert not cell["source"].startswith("Challenge(") or f'lang="{lang}"' in cell["source"]


@every_language
@every_lesson
def test_buttons_are_called_what_they_are_labelled(lang, name):
    labels = [_("Start again"), *(_("Deal {n}", n=count(n)) for n in (1, 10, 20, 1000))]
    quoted = [label for label in labels if f"**{label}**" in prose(name)]
    assert quoted
    for label in quoted:
        assert f"**{label.say(lang)}**" in prose(f"{lang}/{name}")


@every_language
@every_lesson
def test_links_stay_in_the_language_or_say_that_they_leave_it(lang, name):
    translated = prose(f"{lang}/{name}")
    for ours, theirs in zip(LINK.findall(prose(name)), LINK.findall(translated), strict=True):
        english, link = urlsplit(ours), urlsplit(theirs)
        if english.path == "play.ipynb":
            assert link.path == "../play.ipynb"
            assert parse_qsl(link.query) == [*parse_qsl(english.query), ("lang", lang)]
        elif (NOTEBOOKS / lang / english.path).is_file():
            assert theirs == ours
        else:
            assert f"](../{ours}) {IN_ENGLISH[lang]}" in translated


@every_language
@every_lesson
def test_a_lesson_can_be_worked_from_top_to_bottom(lang, name, caplog):
    for piece in pieces(f"{lang}/{name}"):
        assert piece._is_open, f"Nothing above opens {piece!r}"
        paper = Paper(piece).hello("?lang=en")
        if isinstance(piece, Question):
            marking = piece._marking
            for slip, thinking in {} if piece._predict else marking.wrong.items():
                assert thinking in paper.answer(typed(slip, marking, lang)).text
            paper.answer(typed(marking.answer, marking, lang))
            assert piece.right or marking.kind == "words"
        elif isinstance(piece, Experiment):
            paper.press(_("Deal {n}", n=1).say(lang))
        assert piece.done or isinstance(piece, Explain)
        assert not ENGLISH.search(paper.text), paper.text
    assert not [record for record in caplog.records if record.name == "picklepond"]


def typed(answer, marking, lang):
    """As a pupil would copy it from the page, with a decimal comma."""
    if marking.kind == "words":
        return "…"
    return str(answer) if marking.kind == "choice" else marking.shown(answer).say(lang)
