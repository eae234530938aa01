"""Opening records that other programs and people have touched."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kit
from kit import FiveCucumbers, KvaKva, record
from tests.kit.playing import after, refusal

STATE = after(KvaKva(players=2).start("Żabka"), 1, 6, -2).time_up()
TEXT = kit.dumps(STATE)
FOREIGN = "This is not a saved Pickle Pond game. Choose a JSON file that Pickle Pond saved."
CUT_OFF = "This saved game is cut off: its end is missing. Save or copy it again."
WRONG = "This saved game cannot be right."


def edited(**fields):
    return json.dumps(json.loads(TEXT) | fields)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_saved_again_by_an_editor(encoding, newline):
    text = json.dumps(json.loads(TEXT), indent="\t", sort_keys=True, ensure_ascii=False)
    assert kit.loads(text.replace("\n", newline).encode(encoding)) == STATE


@pytest.mark.parametrize(
    "text",
    [
        TEXT.encode("cp1251"),
        bytearray(TEXT.encode()),
        "\ufeff" + TEXT,
        f"\n\n {TEXT}\x1a",
        TEXT.replace("\n  ", "\n\xa0\xa0"),
        f"```json\n{TEXT}```\n",
        edited(format=1.0),
        edited(moves=[1, " +6", "−2"]),
        edited(rules={"players": 2}, start={"seed": " ŻABKA", "first": 0}),
    ],
    ids=["ANSI", "bytearray", "BOM", "DOS", "mail", "chat", "1.0", "spellings", "usual rules"],
)
def test_harmless_changes(text):
    assert kit.loads(text) == STATE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("letter", ["ż", "\\u017c"])
def test_cut_off_anywhere(encoding, letter):
    data = TEXT.rstrip().replace("\\u017c", letter).encode(encoding)
    assert {refusal(kit.loads, data[:end]) for end in range(4, len(data))} == {CUT_OFF}


@pytest.mark.parametrize(
    "data",
    [
        "game.json",
        "name,score\nfrog,3",
        "[1, 2]",
        '{"cells": [], "nbformat": 4}',
        '{"a": 1}\n{"a": 2}',
        b"\x89PNG\r\n\x1a\n",
        b"PK\x03\x04\xff",
    ],
)
def test_foreign_files(data):
    assert refusal(kit.loads, data) == FOREIGN


@pytest.mark.parametrize("text", [f"Here is my game:\n{TEXT}", f"{TEXT}Who won?", TEXT * 2])
def test_other_text_around_a_record(text):
    assert refusal(kit.loads, text) == (
        "There is other text around this saved game. Keep only the game, with its brackets."
    )


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (
            {"format": 3, "clock": 60},
            (
                "This game was saved by a newer Pickle Pond, in format 3; "
                "this one reads format 2. Update Pickle Pond to open it."
            ),
        ),
        ({"format": "1"}, "This saved game is damaged: “format” cannot be “1”."),
        ({"format": True}, "This saved game is damaged: “format” cannot be True."),
        ({"format": None}, "This saved game has no “format”."),
        ({"moves": None}, "This saved game has no “moves”."),
        ({"moves": "1 6"}, "This saved game is damaged: “moves” cannot be “1 6”."),
        ({"time_up": 1}, "This saved game is damaged: “time_up” cannot be 1."),
        ({"start": {"seed": None, "first": 0}}, "This saved game has no “seed”."),
        ({"start": {"position": {}}}, "This saved game has no “hands”."),
        ({"game": "pig"}, f"{WRONG} The game must be “five-cucumbers” or “kva-kva”, not “pig”."),
        (
            {"rules": {"players": 9}},
            f"{WRONG} The number of players must be a whole number from 2 to 8, not 9.",
        ),
        (
            {"start": {"seed": 1, "first": 0, "turn": 1}},
            "This saved game has an unknown entry, “turn”. The entries there are seed and first.",
        ),
        (
            {"moves": ["1", "8"]},
            "Move 2 of this saved game, “8”, is not allowed. You have no 8. You may play 3 or 6.",
        ),
        (
            {"game": "five-cucumbers", "rules": {}, "moves": []},
            f"{WRONG} Five Cucumbers is not played against a clock.",
        ),
    ],
)
def test_edited_entries(fields, message):
    assert refusal(kit.loads, edited(**fields)) == message


@pytest.mark.parametrize("before", ["", "\n\n", "\n```\n"])
def test_broken_json_is_found_by_its_line(before):
    line = 3 + before.count("\n")
    assert refusal(kit.loads, before + TEXT.replace('"kva-kva"', "kva-kva")) == (
        f"This file is damaged: it is not valid JSON at line {line}."
    )


def test_other_damage():
    twice = TEXT.replace('"target": 9', '"target": 9, "target": 10')
    ansi = TEXT.replace("\\u017c", "ż").encode("cp1250")
    unreadable = "This file's letters cannot be read. Save it again with the encoding UTF-8."
    assert refusal(kit.loads, twice) == "This file gives “target” twice. Keep one."
    assert refusal(kit.loads, ansi) == refusal(kit.loads, b"\xef\xbb\xbf" + ansi) == unreadable
    assert refusal(kit.loads, b" \r\n") == "This file is empty, so it holds no saved game."


def test_the_wrong_kind_of_argument():
    assert refusal(kit.loads, Path("game.json")).startswith("Give the text or the bytes of a saved")
    assert refusal(kit.dumps, KvaKva()) == (
        "Only a state can be saved, such as game.start(), not KvaKva(players=3)."
    )


def test_the_limit_of_size():
    assert kit.loads(TEXT.ljust(4_000_000)) == STATE
    assert refusal(kit.loads, TEXT.ljust(4_000_001)) == (
        "This file is too large for a saved game: the limit is 4 MB."
    )


def test_the_limit_of_nesting():
    too_deep = "This file is nested too deeply: the limit is 10 levels."
    assert refusal(kit.loads, "[" * 10 + "]" * 10) == FOREIGN
    assert refusal(kit.loads, "[" * 11 + "]" * 11) == refusal(kit.loads, "[" * 10**6) == too_deep


def test_brackets_and_quotes_in_a_code_are_only_text():
    state = FiveCucumbers().start('\\"' + "[{" * 20 + "```")
    assert kit.loads(kit.dumps(state)) == state


def test_the_limits_of_moves_and_numbers(monkeypatch):
    too_long = "This game is too long for a record: the limit is {} moves."
    assert refusal(kit.loads, edited(moves=["1"] * 100_001)) == too_long.format(100_000)
    assert refusal(kit.loads, TEXT.replace('"target": 9', '"target": ' + "9" * 5000)) == (
        "This file is damaged: it holds a number that is too long."
    )
    monkeypatch.setattr(record, "MOST_MOVES", 2)
    assert refusal(kit.dumps, STATE) == too_long.format(2)


def places(value):
    """Each (container, key) in a parsed record."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


SAMPLES = sorted((Path(__file__).parent / "records").glob("*-position.json"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
@pytest.mark.parametrize("junk", [None, True, -1, 0, 2.5, 1e999, 10**30, "", "Q", [], [[]], {}])
def test_junk_in_any_place_opens_as_a_game_or_is_refused(path, junk):
    fields = json.loads(path.read_bytes())
    for container, key in list(places(fields)):
        kept, container[key] = container[key], junk
        assert_opens_or_is_refused(json.dumps(fields))
        container[key] = kept


@given(st.integers(0, len(TEXT)), st.integers(0, 5), st.binary(max_size=4))
def test_changed_bytes_open_as_a_game_or_are_refused(place, lost, added):
    data = TEXT.encode()
    assert_opens_or_is_refused(data[:place] + added + data[place + lost :])


def assert_opens_or_is_refused(data):
    try:
        state = kit.loads(data)
    except kit.KitError as error:
        message = str(error)
    else:
        assert kit.loads(kit.dumps(state)) == state
        return
    assert message.endswith(".")
