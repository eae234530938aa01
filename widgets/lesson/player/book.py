"""A notebook, cut into steps at its `##` headings."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from html import unescape
from typing import Any

from widgets.core.digests import fingerprint
from widgets.core.formulas import formulas_in

ENDING = "end"
"""The key of what follows the last step."""

_HEADING = re.compile(r" {0,3}(?P<marks>##?)[ \t]+(?P<title>.*?)(?:[ \t]+#+)?\s*")
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_ON_ONE_LINE = re.compile(r'alttext="([^"]*)"')
_LINK = re.compile(r"!?\[([^\]]*)\]\([^)]*\)")


@dataclass(frozen=True)
class Part:
    """A code cell, or prose from a Markdown cell. `cell` counts the notebook's cells from 1."""

    cell: int
    source: str
    is_code: bool = False
    editable: bool = False
    folded: bool = False


@dataclass(frozen=True)
class Step:
    """The `opening` ends with the step's heading and the rest of that cell."""

    key: str
    title: str
    chapter: str
    opening: Sequence[Part]
    rest: Sequence[Part]

    @property
    def code(self) -> list[Part]:
        return [part for part in (*self.opening, *self.rest) if part.is_code]


@dataclass(frozen=True)
class Book:
    """`keys` gives the English lesson's key for each key of a translation."""

    name: str
    title: str
    lang: str
    steps: Sequence[Step]
    whole: bool = False
    """It has no `##` heading, and so is all one step."""
    keys: Mapping[str, str] = field(default_factory=dict)

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Book:
        book = json.loads(text)
        for step in book["steps"]:
            step |= {side: [Part(**part) for part in step[side]] for side in ("opening", "rest")}
        return cls(**book | {"steps": [Step(**step) for step in book["steps"]]})


def is_lesson(notebook: Mapping[str, Any]) -> bool:
    """The play page has a `page` of its own. The teacher's and the pool's ask for no `steps`."""
    ours = notebook["metadata"].get("picklepond", {})
    return bool(ours.get("page", "lesson") == "lesson" and ours.get("steps", True))


def read_book(notebook: Mapping[str, Any], name: str) -> Book:
    """A step's key comes from its heading, so that it outlasts a change of place."""
    ours = notebook["metadata"].get("picklepond", {})
    keys: Mapping[str, str] = ours.get("keys", {})
    title = chapter = ""
    steps: list[Step] = []
    seen: Counter[str] = Counter()
    waiting: list[Part] = []
    rest = waiting
    for level, heading, part in _parts(notebook["cells"]):
        if level == 1:
            title, chapter = (title, heading) if title or steps else (heading, "")
            rest = waiting
        if level == 2:
            seen[heading] += 1
            key = fingerprint("step", heading, seen[heading])
            opening, rest, waiting = [*waiting, part], [], []
            steps.append(Step(keys.get(key, key), heading, chapter, opening, rest))
        else:
            rest.append(part)
    whole = not steps
    last = steps.pop() if steps else Step("whole", title, "", [], [])
    steps.append(Step(last.key, last.title, last.chapter, last.opening, [*last.rest, *waiting]))
    return Book(name, title, ours.get("lang", "en"), steps, whole, keys)


def _parts(cells: Sequence[Mapping[str, Any]]) -> Iterator[tuple[int, str, Part]]:
    """Each part, after the level and the words of the heading that it starts with, if any."""
    for number, cell in enumerate(cells, 1):
        source, tags = "".join(cell["source"]), cell["metadata"].get("tags", ())
        if cell["cell_type"] == "markdown":
            for level, heading, prose in _cut(source):
                yield level, heading, Part(number, prose)
        elif cell["cell_type"] == "code" and "skip-execution" not in tags:
            yield 0, "", Part(number, source, True, "editable" in tags, is_folded(cell))


def is_folded(cell: Mapping[str, Any]) -> bool:
    match cell:
        case {"metadata": {"jupyter": {"source_hidden": True}}}:
            return True
    return False


def _cut(markdown: str) -> Iterator[tuple[int, str, str]]:
    level, heading, prose, fence = 0, "", "", ""
    for line in markdown.splitlines(keepends=True):
        if marks := _FENCE.match(line):
            fence = "" if fence and marks[1].startswith(fence) else fence or marks[1]
        elif not fence and (found := _HEADING.fullmatch(line)):
            if prose.strip():
                yield level, heading, prose
            level, heading, prose = len(found["marks"]), _plain(found["title"]), ""
        prose += line
    if prose.strip():
        yield level, heading, prose


def _plain(heading: str) -> str:
    for written, drawn in formulas_in(heading).items():
        heading = heading.replace(written, unescape("".join(_ON_ONE_LINE.findall(drawn))))
    return re.sub(r"[*`]|</?[a-z][^<>]*>", "", _LINK.sub(r"\1", heading))
