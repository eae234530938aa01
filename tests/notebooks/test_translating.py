"""The tool that makes the translated notebooks, on a small lesson."""

import nbformat
import pytest
from babel.messages import Message
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from kit import Deck, Estimate
from tools.lessons import catalogue, making, notebook, sentences
from tools.lessons.code import Translator
from tools.lessons.running import shown
from widgets.figures import count, percent
from widgets.reader import Reader


def found(source):
    return [text for text, _notes in sentences.in_code(source, sentences.own_functions([source]))]


def said(source, words, lang="ru", width=30):
    translator = Translator(lang, words, {})
    return next(shown([translator.with_reader(translator.cell(source, width))]))


def test_sentences_are_found_and_the_programs_own_strings_are_not():
    source = """
def run(n, seed="first try"): ...
bots = ["steady", my_bot]  # two of them
deal = Question("Which card?", "Q", choices=["low", "Q"], kind="choice")
run(5, "fresh deals"), deck.sample(7, seed=f"run {n}"), game.start("lily"), frame["seat"]
Challenge(start, f"Take {n} of {cards['low']}", until="trick", right="0.5", wrong=" × ")
"""
    assert found(source) == ["Which card?", "low", "Take <1> of <2>", "0.5", "two of them"]


def test_a_sliders_keyword_and_a_columns_name_are_no_sentences():
    source = 'Explore(f, cards=[1, 2], names={"cards": "In hand"}), results.per_game("doublings")'
    assert found(source) == ["In hand"]


def test_a_choice_and_the_key_that_repeats_it_stay_equal_but_a_seed_stays_english():
    source = 'seed = "low"\nwrong = {"low": 0.5}\n(seed, [*wrong], f"{wrong[\'low\']}")'
    assert said(source, {"low": "мало"}) == ("low", ["мало"], "0,5")


@pytest.mark.parametrize(("n", "cards"), [(1, "1 карта"), (3, "3 карты"), (11, "11 карт")])
def test_placeholders_change_places_and_words_agree_with_them(n, cards):
    source = f'n = {n}\nf"{{n}} cards, "  "or " f"{{1 / 8:.1%}} "'
    words = {"<1> cards, or <2>": '<2> — это "ровно" {так}: <1> <1|карта|карты|карт>'}
    assert said(source, words) == f'12,5% — это "ровно" {{так}}: {cards} '


def test_a_formula_keeps_its_backslashes_and_sets_a_decimal_comma_close():
    source = r'rf"So $\frac{{1}}{{4}} = {1 / 4}$, or {1 / 4}."'
    words = {r"So $\frac{1}{4} = <1>$, or <2>.": r"Итак, $\frac{1}{4} = <1>$, или <2>."}
    assert said(source, words) == r"Итак, $\frac{1}{4} = 0{,}25$, или 0,25."


def test_a_reader_writes_figures_in_their_own_way():
    say, chance = Reader("pl"), Deck([1, 2, 3, 4, 5, 6, 7]).chance(lambda hand: hand[0] < 3)
    assert say(percent(45 / 80)) == "56,3%"
    assert say(1234.125, ",") == "1\xa0234,125"
    assert (say(chance.percent), say(chance.in_words)) == ("28,6%", "2 na 7")
    assert "." not in say(Estimate.of([1, 2, 4]))
    assert [say.plural(n, "a", "b", "c") for n in (1, 22, count(1000), 2.5)] == [*"abcb"]


@pytest.mark.parametrize(
    ("text", "translation", "fault"),
    [
        ("<1> of <2>", "", "missing"),
        ("<1> of <2>", "<1> z <3>", "placeholders"),
        ("<1> cards", "<1|karta|karty|kart>", "placeholders"),
        ("<1> cards", "<1> <1|karta|kart>", "3 forms"),
        ("[Play](play.ipynb)", "[Graj](../play.ipynb)", "links"),
        ("## Deal", "Rozdaj", "heading"),
        ("**Deal** $n$", "**Rozdaj** $n", "partner"),
    ],
)
def test_a_faulty_translation_is_named(text, translation, fault):
    assert fault in catalogue.fault(Message(text, translation), 3)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes lesson 90, in a folder that has a Polish lesson 91 and an English one 92."""
    common = catalogue.stored(catalogue.COMMON, "pl")
    for module in (catalogue, notebook):
        monkeypatch.setattr(module, "NOTEBOOKS", tmp_path)
    monkeypatch.setattr(catalogue, "TRANSLATIONS", tmp_path)
    catalogue.save(common, catalogue.COMMON)
    (tmp_path / "pl" / "91.ipynb").touch()

    def write(markdown):
        code = 'from widgets import Question\n\nQuestion(f"Is it {0.5}?", 1)'
        folded = new_code_cell(code, id="ask", metadata={"jupyter": {"source_hidden": True}})
        cells = [new_markdown_cell(markdown, id="top"), folded]
        nbformat.write(new_notebook(cells=cells), tmp_path / "90.ipynb")

    return write


def test_a_notebook_is_stale_once_its_english_or_its_catalogue_changes(write):
    links = "[a](91.ipynb) [b](92.ipynb) [c](play.ipynb?game=kva-kva)"
    write(f"# Half\n\n{links}")
    words = catalogue.current("90", "pl")
    for text, translation in {"# Half": "# Pół", links: links, "Is it <1>?": "Czy <1>?"}.items():
        assert not making.is_fresh("90", "pl")
        words[text].string = translation
        catalogue.save(words, "90")
    made = notebook.translated("90", "pl", catalogue.words(words))
    nbformat.write(made, notebook.path_of("90", "pl"))
    assert making.is_fresh("90", "pl")
    assert made.cells[0].source == (
        "# Pół\n\n[a](91.ipynb) [b](../92.ipynb) (po angielsku) "
        "[c](../play.ipynb?game=kva-kva&lang=pl)"
    )
    assert made.cells[1].metadata.jupyter.source_hidden
    assert made.cells[1].source.endswith("""Question(f'Czy {say(0.5)}?', 1, lang="pl")""")

    words["Is it <1>?"].string = "Czy to <1>?"
    catalogue.save(words, "90")
    assert not making.is_fresh("90", "pl")
    write(f"# A half\n\n{links}")
    assert list(catalogue.faults(catalogue.current("90", "pl"))) == ["missing: # A half"]
    assert catalogue.current("90", "pl").obsolete["# Half"].string == "# Pół"
