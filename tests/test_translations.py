"""The catalogues keep up with the source, and the translated lessons with the English ones."""

import ast
import gettext
import re
import shutil
from io import BytesIO
from string import Formatter

import nbformat
import pytest
from babel.messages.mofile import read_mo

from kit.words import _, languages, ngettext
from tools import catalogues
from tools.catalogues import ROOT, forms, is_missing, po_path

NOTEBOOKS = ROOT / "notebooks"
LESSONS = ("01-five-cucumbers.ipynb", "02-kva-kva.ipynb")
RUN_THE_TOOL = "run python -m tools.catalogues"
CUCUMBERS = {
    "pl": ["1 ogórek", "2 ogórki", "5 ogórków", "12 ogórków", "21 ogórków", "22 ogórki"],
    "ru": ["1 огурец", "2 огурца", "5 огурцов", "12 огурцов", "21 огурец", "22 огурца"],
}
LINK = re.compile(r"\]\(([^)]+)\)")

every_language = pytest.mark.parametrize("lang", sorted({*languages()[1:], *CUCUMBERS}))
every_lesson = pytest.mark.parametrize("name", LESSONS)


@pytest.fixture(scope="module")
def source_ids():
    return {message.id for message in catalogues.extracted()}


def messages(lang):
    return [message for message in catalogues.read(lang) if message.id]


def placeholders(text):
    return {(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name is not None}


def test_every_catalogue_is_compiled():
    assert list(languages()[1:]) == catalogues.translated_languages(), RUN_THE_TOOL


def test_every_phrase_in_the_source_is_extracted(source_ids):
    """Babel passes over a phrase whose text is not written out in the call."""
    extracted = {forms(each)[0] for each in source_ids}
    skipped = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for package in catalogues.PACKAGES
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if called(node) in ("_", "ngettext")
        and getattr(node.args[0], "value", None) not in extracted
    ]
    assert not skipped


@every_language
def test_the_catalogue_has_the_messages_of_the_source(lang, source_ids):
    held = {message.id for message in messages(lang)}
    assert not source_ids - held, f"new in the source: {RUN_THE_TOOL}"
    assert not held - source_ids, f"gone from the source: {RUN_THE_TOOL}"
    assert not catalogues.read(lang).obsolete, RUN_THE_TOOL


@every_language
def test_no_translation_is_missing_or_fuzzy(lang):
    assert not [message.id for message in messages(lang) if is_missing(message)]


@every_language
def test_the_compiled_catalogue_says_the_same(lang):
    written = catalogues.read(lang)
    compiled = read_mo(BytesIO(po_path(lang).with_suffix(".mo").read_bytes()))

    def words(catalogue):
        return {forms(each.id): forms(each.string) for each in catalogue if each.id}

    assert words(compiled) == words(written), RUN_THE_TOOL
    assert compiled.plural_forms == written.plural_forms, RUN_THE_TOOL


@every_language
def test_placeholders_are_those_of_the_english(lang):
    for message in messages(lang):
        # Without their formats, since `{card:a}` would put an English article in.
        wanted = {(name, "") for text in forms(message.id) for name, _spec in placeholders(text)}
        for text in filter(None, forms(message.string)):
            assert placeholders(text) == wanted, text


@every_language
def test_a_plural_has_every_form_that_the_rule_can_choose(lang):
    rule = gettext.c2py(catalogues.read(lang).plural_expr)
    for message in messages(lang):
        if message.pluralizable:
            assert set(map(rule, range(200))) == set(range(len(message.string))), message.id


@pytest.mark.parametrize("lang", CUCUMBERS)
def test_cucumbers_are_counted_as_players_count_them(lang):
    for n, counted in zip((1, 2, 5, 12, 21, 22), CUCUMBERS[lang], strict=True):
        assert ngettext("{n} cucumber", "{n} cucumbers", n).say(lang) == counted
        taken = ngettext("You take {n} cucumber.", "You take {n} cucumbers.", n)
        assert taken.say(lang).endswith(f" {counted}.")


def test_each_language_has_a_name_of_its_own():
    assert len({_("English").say(lang) for lang in languages()}) == len(languages())


# The tool.


@pytest.fixture
def locales(tmp_path, monkeypatch):
    """A copy of the Polish catalogue, for the tool to work on."""
    shutil.copytree(catalogues.LOCALES / "pl", tmp_path / "pl")
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    return tmp_path


def test_the_tool_writes_the_same_bytes_again_and_no_dates_or_lines(locales):
    def run():
        catalogues.main([])
        return {path: path.read_bytes() for path in locales.rglob("*.?o")}

    assert run() == run()
    assert not re.search(r"-Date:|\.py:\d", po_path("pl").read_text(encoding="utf-8"))


@pytest.mark.usefixtures("locales")
def test_the_tool_never_passes_off_an_old_translation(capsys):
    path = po_path("pl")
    text = path.read_text(encoding="utf-8").replace('msgid "New game"', 'msgid "New games"')
    path.write_text(text.replace('msgid "Menu"', '#, fuzzy\nmsgid "Menu"'), encoding="utf-8")
    assert catalogues.main([]) == 1
    assert {"  missing: New game", "  fuzzy: Menu"} <= set(capsys.readouterr().out.splitlines())
    assert "New games" not in path.read_text(encoding="utf-8")
    with path.with_suffix(".mo").open("rb") as file:
        assert gettext.GNUTranslations(file).gettext("New game") == "New game"


@pytest.mark.usefixtures("locales")
def test_the_tool_starts_a_language(source_ids):
    assert catalogues.main(["uk"]) == 1
    assert {message.id for message in messages("uk") if is_missing(message)} == source_ids
    assert catalogues.read("uk").num_plurals >= 3


@pytest.mark.usefixtures("locales")
@pytest.mark.parametrize("code", ["en", "xx", "pt_BR", "Polish", ""])
def test_the_tool_refuses_a_code_that_no_table_would_choose(code, capsys):
    with pytest.raises(SystemExit):
        catalogues.main([code])
    assert "give a code such as uk" in capsys.readouterr().err
    assert catalogues.translated_languages() == ["pl"]


# The lessons.


def lesson(*parts):
    return nbformat.read(NOTEBOOKS.joinpath(*parts), as_version=4)


def called(node):
    return getattr(node.func, "id", None) if isinstance(node, ast.Call) else None


def tables(tree):
    return [node for node in ast.walk(tree) if called(node) in ("Challenge", "Table")]


def wordings(node):
    """The strings that `node` may show. One in a condition, such as a card, is not among them."""
    match node:
        case ast.Constant(str()) | ast.JoinedStr():
            return [node]
        case ast.List(items) | ast.Tuple(items):
            return [found for item in items for found in wordings(item)]
        case ast.Lambda(body=body):
            return wordings(body)
        case ast.IfExp(body=body, orelse=orelse):
            return wordings(body) + wordings(orelse)
    return []


def prose(tree):
    """Goals, hints, reasons, and the heading of a Markdown table."""
    told = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and re.fullmatch(r"(\| \w[\w ]* )+\|", str(node.value))
    ]
    for call in tables(tree):
        told += call.args[1:2]
        told += [
            each.value for each in call.keywords if each.arg in ("goal", "hints", "right", "wrong")
        ]
    return [found for node in told for found in wordings(node)]


def without_words(source):
    tree = ast.parse(source)
    for node in prose(tree):
        if isinstance(node, ast.JoinedStr):  # A language may put the values in its own order.
            values = [part for part in node.values if isinstance(part, ast.FormattedValue)]
            node.values = sorted(values, key=ast.dump)
        else:
            node.value = "…"
    for call in tables(tree):
        call.keywords = [each for each in call.keywords if each.arg != "lang"]
    return ast.unparse(tree)


def texts(cell):
    if cell.cell_type == "markdown":
        return {cell.source}
    return {*map(ast.unparse, prose(ast.parse(cell.source))), *re.findall("# .*", cell.source)}


@every_language
def test_every_language_has_both_lessons_and_none_of_its_own(lang):
    held = {path.name for path in (NOTEBOOKS / lang).glob("*.ipynb")}
    assert set(LESSONS) <= held <= {path.name for path in NOTEBOOKS.glob("*.ipynb")}


@every_language
@every_lesson
def test_a_lesson_differs_from_the_english_only_in_its_words(lang, name):
    english, translated = lesson(name).cells, lesson(lang, name).cells
    assert [(cell.id, cell.cell_type, cell.metadata) for cell in translated] == [
        (cell.id, cell.cell_type, cell.metadata) for cell in english
    ]
    for ours, theirs in zip(english, translated, strict=True):
        if ours.cell_type == "code":
            assert without_words(theirs.source) == without_words(ours.source), ours.id
        assert not texts(ours) & texts(theirs), f"{ours.id} is still in English"


@every_language
@every_lesson
def test_a_lesson_and_its_tables_name_their_language(lang, name):
    notebook = lesson(lang, name)
    assert notebook.metadata.picklepond == lesson(name).metadata.get("picklepond", {}) | {
        "lang": lang
    }
    for cell in notebook.cells:
        for call in tables(ast.parse(cell.source)) if cell.cell_type == "code" else ():
            given = [ast.literal_eval(each.value) for each in call.keywords if each.arg == "lang"]
            assert given == [lang], cell.id


@every_language
@every_lesson
def test_a_lessons_links_stay_in_its_language(lang, name):
    def links(notebook):
        prose_cells = (cell for cell in notebook.cells if cell.cell_type == "markdown")
        return [link for cell in prose_cells for link in LINK.findall(cell.source)]

    def from_folder(link):
        if link == "play.ipynb":
            return f"../play.ipynb?lang={lang}"
        return link if "://" in link or (NOTEBOOKS / lang / link).is_file() else f"../{link}"

    assert links(lesson(lang, name)) == list(map(from_folder, links(lesson(name))))
