"""The pictures are safe to share a page, and show as many things as they are asked to."""

from xml.etree import ElementTree

import pytest

from widgets.art import players
from widgets.core import svg as pen
from widgets.core.icons import ICONS
from widgets.games.cucumbers import art as cucumbers
from widgets.games.kvakva import art as kvakva

CARDS = {
    **{f"cucumber card {n}": cucumbers.card(3 * n or 1, n, doubles=n == 0) for n in range(6)},
    **{f"frog card {n}": kvakva.card(n) for n in (-99, -4, 0, 6, 99)},
    **{f"dotted card {n}": kvakva.card(n, dots=True) for n in (-4, 0, 8)},
    "queen": kvakva.queen(),
    "cucumber back": cucumbers.back(),
    "frog back": kvakva.back(),
}
PICTURES = {
    **CARDS,
    **ICONS,
    **{f"jar {held}/{room}": cucumbers.jar(held, room) for held in (0, 7) for room in (0, 5, 20)},
    **{f"animal {n}": players.animal(n) for n in range(8)},
    **{f"person {n}": players.person(n) for n in range(8)},
    "token": cucumbers.cucumber(),
    "cucumber emblem": cucumbers.emblem(),
    "frog emblem": kvakva.emblem(),
    "frog": kvakva.frog(),
    "pad": kvakva.pad(),
    "splash": kvakva.splash(),
    "crown": players.crown(),
}


def texts(picture: str) -> list[str]:
    found = ElementTree.fromstring(picture).findall(".//{*}text")
    return ["".join(text.itertext()) for text in found]


def cucumbers_in(picture: str) -> int:
    return len(ElementTree.fromstring(picture).findall(f".//*[@fill='{cucumbers.SKIN}']"))


def dots_in(picture: str) -> int:
    return len(ElementTree.fromstring(picture).findall("{*}g/{*}circle"))


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_self_contained_and_wordless(name: str) -> None:
    root = ElementTree.fromstring(PICTURES[name])
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert root.get("aria-hidden") == "true"
    assert not {"width", "height"} & set(root.attrib)
    for element in root.findall(".//*"):
        kind = element.tag.partition("}")[2]
        assert kind in {"g", "path", "rect", "circle", "ellipse", "text", "tspan"}
    for element in root.iter():
        assert not {"id", "class", "style"} & set(element.attrib)
    assert not any(character.isalpha() for character in "".join(root.itertext()))


def test_no_two_pictures_are_the_same() -> None:
    assert len(set(PICTURES.values())) == len(PICTURES)


@pytest.mark.parametrize("name", CARDS)
def test_a_card_is_small(name: str) -> None:
    assert len(CARDS[name].encode()) < 2800


@pytest.mark.parametrize("count", range(6))
def test_a_card_shows_its_cucumbers(count: int) -> None:
    assert cucumbers_in(cucumbers.card(7, count)) == count


def test_only_a_doubling_card_has_the_badge() -> None:
    assert texts(cucumbers.card(1, 0)) == ["1", "1"]
    assert f"{pen.TIMES}2" in texts(cucumbers.card(1, 0, doubles=True))


@pytest.mark.parametrize("room", range(7))
def test_a_jar_shows_full_and_empty_places(room: int) -> None:
    for held in range(room + 1):
        jar = cucumbers.jar(held, room)
        assert cucumbers_in(jar) == held
        assert jar.count(cucumbers.EMPTY_PLACE) == room - held
    assert cucumbers_in(cucumbers.jar(room + 1, room)) == room + 1


def test_a_big_jar_changes_with_every_cucumber() -> None:
    assert len({cucumbers.jar(held, 20) for held in range(22)}) == 22


@pytest.mark.parametrize("value", range(-21, 22))
def test_dots_count_the_card_up_to_twenty(value: int) -> None:
    assert dots_in(kvakva.card(value, dots=True)) == (abs(value) if abs(value) <= 20 else 0)
    assert dots_in(kvakva.card(value)) == 0


@pytest.mark.parametrize(("value", "text"), [(4, "+4"), (0, "0"), (-4, f"{pen.MINUS}4")])
def test_the_corner_and_the_middle_carry_the_sign(value: int, text: str) -> None:
    assert texts(kvakva.card(value)) == [text, text]
