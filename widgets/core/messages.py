"""The shape of what leaves for the browser: updates for every view, and replies to one.

Sentences leave as plain text, and pictures as keys into `art`. A `None` is left out.
`python -m tools.shapes` writes these shapes out for the scripts.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from kit.words import Text
from widgets.core.controls import Act, Button
from widgets.core.pictures import Art
from widgets.core.scenes import Scene
from widgets.core.shapes import Block


class Notice(TypedDict):
    art: Art
    text: Text
    buttons: Sequence[Button]


class Lost(Notice):
    """What the page says when Python falls silent."""

    inNotebook: Text
    kept: NotRequired[Text]


class Unkept(TypedDict):
    text: Text
    close: Text


class KeepsProgress(TypedDict):
    """The widget is its page's keeper of the learners' progress."""

    unkept: Unkept
    biggest: int
    """The most bytes of a file of progress."""
    waitsAt: str | None
    """Where in the storage the pieces' acts wait for their answers."""


class AroundActivity(TypedDict, total=False):
    name: str
    piece: str
    """Its kind."""
    done: bool
    key: str | None
    """Its name in the journal, if there is one."""
    shut: Sequence[Block] | None
    """What to show while it waits for another."""
    data: dict[str, str]
    """More `data-` attributes for its root."""


class Around(AroundActivity, total=False):
    """What the page needs to know of any widget, besides what it shows."""

    lost: Lost
    slot: str | None
    """Its place in the browser's storage."""
    unkept: Unkept
    """What to say if the browser will not store a learner's work."""
    progress: KeepsProgress
    biggest: int
    """The most bytes of a file that it opens."""


class Keep(TypedDict):
    name: str
    text: str
    unfinished: bool
    finished: bool
    replaces: NotRequired[str | None]
    """What another tab kept of this game, which may be written over."""


class ClockFace(TypedDict):
    name: str
    formerName: str | None
    """The game that this one branched off from."""
    seconds: float
    stopped: bool
    art: Art
    label: Text
    act: Act


class OddsPlace(TypedDict):
    label: Text
    idle: Text


class AroundTable(Around, total=False):
    """What stays around the scenes while they play."""

    pace: float
    sound: bool
    tools: Sequence[Button]
    close: Button
    cannotKeep: Notice
    home: Button
    page: bool
    goal: Text
    hints: Sequence[Text]
    projector: bool
    keep: Keep | None
    clock: ClockFace | None
    odds: OddsPlace | None
    """The odds are on, and keep their place between turns."""


class AroundPiece(Around, total=False):
    look: str
    slots: Sequence[str]
    """Other places where its work may be."""
    drops: bool
    """It takes the files that are dropped anywhere on the page."""
    polls: int
    """The page sends `look` every so many milliseconds, while it is in sight."""


class Sent(TypedDict):
    n: int
    lang: str
    art: dict[str, str]


class TableUpdate(Sent, AroundTable):
    scenes: Sequence[Scene]
    follows: NotRequired[bool]
    """The scenes come after those still to be shown."""
    amends: NotRequired[bool]
    """The one scene replaces the last of those still to be shown."""


class PieceWords(TypedDict):
    working: Text
    waiting: Text
    rowsKept: Text
    copyAgain: Text
    stop: Text
    notTaken: Text
    actsKept: Text


class PieceUpdate(Sent, AroundPiece):
    isPiece: bool
    title: Text | None
    said: Text | None
    """For screen readers."""
    words: PieceWords
    scenes: Sequence[Block]


class Stop(TypedDict):
    """A step, on a lesson's map."""

    title: Text
    chapter: Text
    name: Text
    said: Text
    """Its state and its stars, for screen readers."""
    state: Literal["done", "open", "ahead"]
    stars: Sequence[bool]


class PlayerWords(TypedDict):
    back: Button
    next: Button
    aloud: Button
    menu: Button
    close: Button
    map: Text
    ending: Text
    star: Art
    tick: Art


class EditorWords(TypedDict):
    label: Text
    run: Button
    stop: Button
    indent: Button
    outdent: Button
    original: Button
    mine: Button
    keys: Text
    running: Text
    ran: Text
    unrun: Text
    behind: Text
    toEditor: Text
    readOnly: Text


class EditorShown(TypedDict):
    key: str
    cell: int
    step: int
    original: str
    draft: NotRequired[str]
    """The learner's code. Without it, the cell cannot be edited here."""
    ran: NotRequired[str]
    """The code that the lesson is using."""
    hasFormer: NotRequired[bool]
    """Code that the original has replaced can be brought back."""


class PlayerUpdate(Sent, Around):
    isPlayer: bool
    words: PlayerWords
    home: Button
    learner: str
    menu: Sequence[Block]
    stops: Sequence[Stop]
    ran: bool
    """Every cell has run."""
    verdict: Text
    stars: Text | None
    scenes: Sequence[Block]
    """The rest of the ending."""
    editors: Sequence[EditorShown] | None
    editorWords: EditorWords | None


class Slip(TypedDict):
    cell: int
    line: int


class Output(TypedDict, total=False):
    """One thing that a cell has shown."""

    text: str
    prose: str
    """HTML, from the lesson's own Markdown."""
    bundle: str
    """JSON: the `data` and `metadata` of anything else, as Jupyter has them."""
    problem: Text
    why: Text
    slip: Slip
    """Where the learner's own code failed."""
    code: str
    """That line."""


class Listed(TypedDict):
    source: str
    fold: Text | None


class CodeListing(TypedDict):
    title: Text
    cells: Sequence[Listed]
    empty: Text | None


class CellShown(TypedDict):
    cell: int
    outputs: Sequence[Output]


class StepShown(TypedDict):
    step: int
    cells: Sequence[CellShown]


class Panel(TypedDict):
    name: str
    title: Text
    blocks: Sequence[Block]
    page: NotRequired[int]
    says: NotRequired[Text | None]
    """What to read out on turning to this page."""
    auto: NotRequired[Act]
    """What to send at once, for a panel that is still being worked out."""
    problem: NotRequired[Text | None]
    submit: NotRequired[Button]


class MoveOdds(TypedDict):
    text: Text
    note: NotRequired[Text | None]


class OddsRow(TypedDict):
    label: Text
    cells: Sequence[Text]


class Odds(TypedDict, total=False):
    of: str
    """The turn and the language that they were asked for."""
    text: Text
    corner: Text | None
    moves: Sequence[MoveOdds]
    rows: Sequence[OddsRow]
    more: Button


class Download(TypedDict):
    name: str
    text: NotRequired[str]
    """Without it, the message's buffer is the file."""
    type: NotRequired[str]


class NewAddress(TypedDict):
    query: str
    push: bool


class Stored(TypedDict):
    text: str


class Storing(TypedDict, total=False):
    """Changes to the progress in the browser's storage, to be made in this order."""

    provided: dict[str, str]
    """Nothing is changed unless these entries are still so."""
    erase: Sequence[str]
    """Every key that starts with one of these goes."""
    put: dict[str, str]
    drop: Sequence[str]
    memos: Sequence[str]
    """The first release's memos that have become events."""
    learner: str | None
    """Who is learning from now on."""
    reopen: bool
    """The page shows work that is no longer the learner's."""


class Reply(TypedDict, total=False):
    to: str | None
    """The view that asked. Without it, the reply is for all."""
    art: dict[str, str]
    working: bool
    answered: str
    """Closes the handling of an act, and names it if anything handles it."""
    serial: int | None
    refused: bool
    update: int
    """The number of the latest update."""
    download: Download
    keep: Keep | Stored
    store: Storing
    notice: Notice
    panel: Panel
    refresh: bool
    """The panel is only for a view that still has it open."""
    close: bool
    odds: Odds
    address: NewAddress
    lookIn: float
    """Seconds after which a shared table should be looked at again, even with no news."""
    shown: StepShown
    rerun: int
    """What this step and the later ones have shown is void."""
    listing: CodeListing
    found: int
    """The step that has the piece which was asked for."""
