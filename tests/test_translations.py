"""The catalogues keep up with the source."""

import ast
import gettext
import re
import shutil
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import read_mo

from kit.words import _, languages, ngettext
from tools import catalogues
from tools.catalogues import ROOT, forms, is_missing, po_path

RUN_THE_TOOL = "run python -m tools.catalogues"
CUCUMBERS = {
    "pl": ["1 ogórek", "2 ogórki", "5 ogórków", "12 ogórków", "21 ogórków", "22 ogórki"],
    "ru": ["1 огурец", "2 огурца", "5 огурцов", "12 огурцов", "21 огурец", "22 огурца"],
}

every_language = pytest.mark.parametrize("lang", sorted({*languages()[1:], *CUCUMBERS}))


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


def called(node):
    return getattr(node.func, "id", None) if isinstance(node, ast.Call) else None
