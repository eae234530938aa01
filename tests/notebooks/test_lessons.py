"""What holds of every notebook, and can be seen without running it."""

import json
import re

import pytest

from kit.words import _
from tests.notebooks.books import BOOKS, cells, prose
from tools.catalogues import translated_languages
from tools.lessons import catalogue
from tools.lessons.making import is_fresh
from tools.lessons.sentences import ENGLISH_NUMBER
from widgets.figures import count
from widgets.launcher.files import NOTEBOOKS
from widgets.lesson.course import LESSONS

TRANSLATED = [
    (lesson, lang)
    for lang in translated_languages()
    for lesson in LESSONS
    if catalogue.po_path(lesson, lang).is_file()
]
ENGLISH = re.compile(r"\b(the|of|is|are|and|you|that|about|in|cards?|after)\b", re.IGNORECASE)
NOT_PROSE = re.compile(r"```.*?```|`[^`]*`|\]\([^)]*\)|\\[a-z]+", re.DOTALL)


@pytest.mark.parametrize("book", BOOKS)
def test_every_cell_is_stored_so_that_nbval_compares_it_and_jupyter_can_show_it(book):
    notebook = json.loads((NOTEBOOKS / book).read_text(encoding="utf-8"))
    assert "widgets" not in notebook["metadata"]
    code = cells(book, "code")
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    assert any(cell["outputs"] for cell in code)
    for cell in code:
        assert "NBVAL" not in cell["source"]
        assert set(cell["metadata"].get("tags", ())) <= {"editable"}
        for output in cell["outputs"]:
            data = {} if output.get("name") == "stdout" else output["data"]
            assert set(data) <= {"text/plain", "text/markdown", "text/html", "image/png"}
            assert "<svg" not in str(data)  # an untrusted notebook would garble it


@pytest.mark.parametrize("book", BOOKS)
def test_links_lead_to_notebooks_that_exist(book):
    targets = re.findall(r"\]\(([^)?]+)", prose(book))
    assert [each for each in targets if not ((NOTEBOOKS / book).parent / each).is_file()] == []


def test_each_lesson_has_a_record_and_no_language_has_a_lesson_of_its_own():
    assert [*LESSONS] == catalogue.lessons()
    assert {book.partition("/")[2] for book in BOOKS if "/" in book} <= set(BOOKS)
    assert all(lesson.topics for lesson in LESSONS.values() if lesson.stage)


def test_every_lesson_is_translated_and_its_notebooks_are_fresh():
    stale = [
        f"{lang}/{lesson}"
        for lesson in LESSONS
        for lang in translated_languages()
        if not is_fresh(lesson, lang)
    ]
    assert not stale, "run: python -m tools.lessons"


@pytest.mark.parametrize(("lesson", "lang"), TRANSLATED)
def test_a_translation_has_no_english_words_or_numbers(lesson, lang):
    for said in catalogue.words(catalogue.stored(lesson, lang)).values():
        text = NOT_PROSE.sub("", said)
        assert not ENGLISH.search(text), said
        # 0,125 is a decimal, and 1,000 is not.
        assert not ENGLISH_NUMBER.search(re.sub(r"\d,(?!000)\d+", "", text)), said


@pytest.mark.parametrize(("lesson", "lang"), TRANSLATED)
def test_buttons_are_called_what_they_are_labelled(lesson, lang):
    deals = [_("Deal {n}", n=count(n)) for n in (1, 10, 20, 100, 1000, 10_000, 1_000_000)]
    for text, said in catalogue.words(catalogue.stored(lesson, lang)).items():
        for label in (_("Start again"), *deals):
            assert f"**{label}**" not in text or f"**{label.say(lang)}**" in said


@pytest.mark.parametrize("lesson", sorted({lesson for lesson, _lang in TRANSLATED}))
def test_no_figure_is_rounded_by_python_which_takes_a_half_to_the_even_digit(lesson):
    code = "\n".join(cell["source"] for cell in cells(f"{lesson}.ipynb", "code"))
    assert not re.findall(r"\{[^{}]*:[+,]?\.\d[f%]\}", code), "use widgets.figures"
