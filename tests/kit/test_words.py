"""Phrases, and saying them in a language."""

import pytest
from babel.messages import Catalog, mofile

from kit import FiveCucumbers, words
from kit.words import _, all_of, ngettext, one_of, quoted, sentences


@pytest.fixture
def polish(tmp_path, monkeypatch):
    catalogue = Catalog("pl")
    catalogue.add("You have no {card}.", "Nie masz karty {card}.")
    catalogue.add("{first} or {last}", "{first} lub {last}")
    catalogue.add(("{n} cucumber", "{n} cucumbers"), ("{n} ogórek", "{n} ogórki", "{n} ogórków"))
    folder = tmp_path / "pl" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    with (folder / f"{words.DOMAIN}.mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    monkeypatch.setattr(words, "LOCALES", tmp_path)
    # The uncached functions, so that no other test meets this catalogue.
    monkeypatch.setattr(words, "_catalogue", words._catalogue.__wrapped__)
    monkeypatch.setattr(words, "languages", words.languages.__wrapped__)


@pytest.mark.usefixtures("polish")
def test_a_refusal_is_translated_part_by_part():
    phrase = FiveCucumbers(players=2).position([[2, 9], [3, 4]]).view(0).why_not(5)
    assert words.languages() == ("en", "pl")
    assert phrase.say("pl") == "Nie masz karty 5. You may play 2 lub 9."
    assert phrase.say("xx") == str(phrase) == "You have no 5. You may play 2 or 9."


@pytest.mark.usefixtures("polish")
@pytest.mark.parametrize(
    ("n", "english", "translated"),
    [
        (1, "1 cucumber", "1 ogórek"),
        (2, "2 cucumbers", "2 ogórki"),
        (5, "5 cucumbers", "5 ogórków"),
        (-1, "−1 cucumber", "−1 ogórek"),
    ],
)
def test_plurals(n, english, translated):
    phrase = ngettext("{n} cucumber", "{n} cucumbers", n)
    assert (phrase.say(), phrase.say("pl")) == (english, translated)


def test_lists():
    assert str(all_of([2, 9, 12])) == "2, 9 and 12"
    assert str(one_of([-2, _("the Frog Queen")])) == "−2 or the Frog Queen"
    assert str(one_of([2])) == "2"


def test_articles():
    said = [str(_("{card:a}", card=card)) for card in (1, 8, 11, 12, 18, 80)]
    assert said == ["a 1", "an 8", "an 11", "a 12", "an 18", "an 80"]


def test_braces_in_a_value_are_only_text():
    assert str(sentences(_("Hello, {name}.", name="{x0}"), None, "{Bye}.")) == "Hello, {x0}. {Bye}."


def test_quoted_values_are_short_and_printable():
    assert quoted("x" * 99) == f"“{'x' * 40}…”"
    assert quoted("\ud800") == "“?”"
    assert quoted(10**5000) == quoted([10**5000]) == "…"
    assert "\n" not in quoted(FiveCucumbers().start(1))


def test_saying_nothing_is_empty_in_every_language():
    assert {sentences(None).say(lang) for lang in words.languages()} == {""}
