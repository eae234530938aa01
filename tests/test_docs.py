"""The manual's links, and its one example that is no doctest."""

import re
import sys
from types import ModuleType

import pytest

import kit
from kit.catalogue import GAMES
from tests.launcher.servers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_third_game_plays_hides_its_hands_and_is_saved(monkeypatch):
    page = (ROOT / "docs/third-game.md").read_text(encoding="utf-8")
    monkeypatch.setitem(sys.modules, "high_card", module := ModuleType("high_card"))
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], vars(module))
    monkeypatch.setitem(GAMES, "high-card", module.HighCard)
    game = module.HighCard()
    assert game.position([[3, 9], [5, 7]]).play(3).play(5).winners == (1,)
    state = game.start("frog")
    assert not hasattr(state.view(0), "hands")
    state = state.play(state.legal_moves[0])
    assert kit.loads(kit.dumps(state)) == state
    assert "High Card" in str(state.view(1))
