"""Every later release opens the files in records/. Add to them; never change one."""

from pathlib import Path

import pytest

import kit

RECORDS = Path(__file__).parent / "records"
ENDINGS = {
    "cucumbers-dealt.json": (140, (8, 1, 7), (1,)),
    "cucumbers-position.json": (14, (2, 3, 3), (0,)),
    "kva-kva-dealt.json": (50, (30, 19, 14), (0,)),
    "kva-kva-position.json": (3, (9, 25), (1,)),
}


def test_every_record_has_its_ending_listed():
    assert {path.name for path in RECORDS.glob("*.json")} == set(ENDINGS)


@pytest.mark.parametrize("name", ENDINGS)
def test_a_record_opens_with_the_same_ending(name):
    state = kit.loads((RECORDS / name).read_bytes())
    assert (len(state.moves), state.scores, state.winners) == ENDINGS[name]


@pytest.mark.parametrize("name", ENDINGS)
def test_format_1_is_written_as_it_always_was(name):
    text = (RECORDS / name).read_text(encoding="utf-8")
    assert kit.dumps(kit.loads(text)) == text
