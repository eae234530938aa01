"""What holds of every lesson, worked through without a browser. All share one run of it.

nbval runs every translation. Their code comes from one tool, so only two are worked through here,
unless `TEST_TRANSLATIONS` is set.
"""

import os
import re
from fractions import Fraction

import pytest

from kit import Estimate
from tests.notebooks.books import LESSONS, keys_of, puzzles, ran
from tests.notebooks.facts import facts, words
from tests.notebooks.spellings import check_marking
from tests.notebooks.test_lessons import ENGLISH, NOT_PROSE
from tests.widgets.pieces import Paper
from tools.catalogues import translated_languages
from tools.lessons import catalogue, making
from widgets import Challenge, Experiment, Question
from widgets.core.piece import Piece

pytestmark = pytest.mark.slow

ENGLISH_BOOKS = [f"{lesson}.ipynb" for lesson in catalogue.lessons()]
TRANSLATED = [
    f"{lang}/{lesson}.ipynb"
    for lesson in catalogue.lessons()
    for lang in translated_languages()
    if os.environ.get("TEST_TRANSLATIONS") or f"{lang}/{lesson[:2]}" in ("pl/03", "ru/04")
    if making.is_fresh(lesson, lang)
]
COURSE = [book for book in (*ENGLISH_BOOKS, *TRANSLATED) if not book.endswith(tuple(LESSONS))]


def questions(book):
    return [piece for piece in ran(book) if isinstance(piece, Question)]


@pytest.mark.parametrize("book", [*ENGLISH_BOOKS, *TRANSLATED])
def test_every_ending_of_every_challenge_has_its_reason(book):
    for puzzle in puzzles(book):
        assert puzzle.hints
        assert all(puzzle.reason(end) for end in puzzle.endings()), puzzle.goal


@pytest.mark.parametrize("book", LESSONS)
def test_a_rules_lesson_has_a_challenge_for_each_rule_and_then_a_whole_game(book):
    assert len(puzzles(book)) >= 12
    assert type(ran(book)[-1]).__name__ == "Table"


@pytest.mark.parametrize("book", COURSE)
def test_a_lesson_has_six_marked_questions_and_one_in_words(book):
    kinds = [piece._marking.kind for piece in questions(book) if not piece._predict]
    assert len(kinds) - kinds.count("words") >= 6
    assert "words" in kinds


@pytest.mark.parametrize("book", [book for book in COURSE if "03-" not in book])
def test_usual_spellings_are_right_and_near_misses_are_not(book):
    typed = [piece for piece in questions(book) if piece._marking.is_numeric]
    assert typed
    for piece in typed:
        check_marking(piece)


@pytest.mark.parametrize("book", TRANSLATED)
def test_a_translations_pieces_differ_only_in_their_words(book):
    english, translated = ran(book.partition("/")[2]), ran(book)
    for ours, theirs in zip(english, translated, strict=True):
        assert facts(theirs, translated) == facts(ours, english), repr(ours)


@pytest.mark.parametrize("book", TRANSLATED)
def test_each_piece_speaks_the_language_and_writes_numbers_its_way(book):
    for piece in ran(book):
        if isinstance(piece, Question | Experiment | Challenge):
            assert Paper(piece).hello("?lang=en").update["lang"] == book[:2], repr(piece)
        for text in words(piece):
            assert not ENGLISH.search(NOT_PROSE.sub("", text)), text
            assert not re.search(r"\d\.\d|\d,000", text), text


@pytest.mark.parametrize("book", [*ENGLISH_BOOKS, *TRANSLATED])
def test_the_translations_name_todays_keys(book):
    lang, _slash, name = book.removesuffix(".ipynb").rpartition("/")
    for each in [lang] if lang else translated_languages():
        if making.is_fresh(name, each):
            aliases = making.stored(name, each).metadata.picklepond["keys"]
            named = set(aliases if lang else aliases.values())
            assert named == set(keys_of(book)), f"run: python -m tools.lessons {name[:2]}"


def typed(answer, piece):
    """As a pupil would give it, with a decimal comma where that is the way."""
    if piece._marking.kind == "words":
        return "Something"
    if piece._marking.kind == "choice":
        return answer
    if piece._lang != "en":
        return piece._marking.shown(answer).say(piece._lang)
    return Fraction(float(answer)) if isinstance(answer, Estimate | float | Fraction) else answer


def answer(piece):
    marking = piece._marking
    if piece._predict:
        piece.submit(typed(next(iter([*marking.wrong, *marking.choices, Fraction(1, 2)])), piece))
        return
    for slip, thinking in marking.wrong.items():
        piece.submit(typed(slip, piece))
        assert thinking in Paper(piece).text
    piece.submit(typed(marking.answer, piece))
    assert piece.done
    assert piece.right or marking.kind == "words"


def deal(piece):
    piece.deal(min(max(piece._presses), 20_000), seed="meets")
    if (exact := piece._exact) and piece.estimate.n > 100:
        # Twice the interval, or one of a course's many experiments would miss by chance.
        found = piece.estimate
        assert abs(found.value - exact.mean) <= found.high - found.low


@pytest.mark.parametrize("book", COURSE)
def test_a_lesson_can_be_worked_from_top_to_bottom(book, caplog):
    for piece in dict.fromkeys(ran(book)):
        assert getattr(piece, "_is_open", True), f"Nothing above opens {piece!r}"
        if isinstance(piece, Question):
            answer(piece)
        elif isinstance(piece, Experiment):
            deal(piece)
        elif piece.has_trait("done"):
            piece.set_trait("done", True)
        if "/" in book and isinstance(piece, Piece):
            assert not ENGLISH.search(NOT_PROSE.sub("", Paper(piece).text)), Paper(piece).text
    assert not [record for record in caplog.records if record.name == "picklepond"]
