"""The shape of every block. `static/blocks.js` draws each `kind`, wherever it stands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from kit.words import Text
from widgets.core.controls import Act, Button, Field
from widgets.core.marks import Drawing
from widgets.core.pictures import Art


class Placed(TypedDict, total=False):
    """What any block may say of its place."""

    news: bool
    """A report on the last press. It gives way to the next press, and to a refusal."""
    spans: int
    """The columns that it takes in a grid."""


# Words, controls, and blocks of blocks.


class Paragraph(Placed):
    kind: Literal["text"]
    text: Text | None


class Heading(Placed):
    kind: Literal["heading"]
    text: Text
    top: NotRequired[bool]


class Note(Placed):
    kind: Literal["note"]
    text: Text
    look: str
    art: Art | None
    key: NotRequired[str]
    refusal: NotRequired[bool]
    plain: NotRequired[bool]
    """`**This**` is not made bold."""
    formulas: NotRequired[dict[str, str] | None]
    """The MathML of each `$formula$` in the text."""


class Listing(Placed):
    kind: Literal["list"]
    items: Sequence[Text]
    start: NotRequired[int]
    log: NotRequired[bool]


class Buttons(Placed):
    kind: Literal["buttons"]
    buttons: Sequence[Button]
    label: Text | None
    tiles: NotRequired[bool]


class Copyable(Placed):
    kind: Literal["copy"]
    label: Text
    text: str
    button: Button


class Fields(Placed):
    kind: Literal["fields"]
    fields: Sequence[Field]
    label: Text | None
    folded: NotRequired[bool]
    row: NotRequired[bool]
    poll: NotRequired[str]
    """While the teacher's page shows these fields, a live class votes among their labels."""


class Entry(Placed):
    """The box or the options in which a question is answered."""

    kind: Literal["entry"]
    label: Text
    options: Sequence[Text] | None
    formulas: NotRequired[dict[str, str] | None]
    long: bool
    value: Text
    shut: bool
    submit: Text


class Slider(Placed):
    """Its places run from 0 to `last`. A move sends `act`, with the place as `at`."""

    kind: Literal["slider"]
    key: str
    label: Text
    text: Text
    at: int
    last: int
    act: Act


class Guest(Placed):
    """Another widget, of any library."""

    kind: Literal["widget"]
    model: str


class FormBlock(Placed):
    kind: Literal["form"]
    key: str
    blocks: Sequence[Block]
    submit: Button | None
    resumes: NotRequired[bool]
    """It takes the focus from a control that has gone."""


class Fold(Placed):
    kind: Literal["fold"]
    text: Text
    blocks: Sequence[Block]


class Box(Placed):
    kind: Literal["box"]
    key: str
    look: str
    blocks: Sequence[Block]
    calls: NotRequired[bool]
    """It is brought into sight when a press makes it appear."""


class Grid(Placed):
    kind: Literal["grid"]
    text: Text
    rows: Sequence[Sequence[Text | Block]]
    headed: NotRequired[bool]
    named: NotRequired[bool]
    """Each row's first cell is its heading."""
    wraps: NotRequired[bool]


class Chart(Placed):
    kind: Literal["chart"]
    drawing: NotRequired[Drawing]
    src: NotRequired[str]
    """A picture, in place of a drawing."""
    text: Text
    more: Text


class Charts(Placed):
    kind: Literal["charts"]
    charts: Sequence[Chart]


class Qr(Placed):
    kind: Literal["qr"]
    src: str
    text: Text


# Cards, and what lies in the middle of a table.


class CardFace(TypedDict, total=False):
    art: Art
    label: Text
    spot: str
    """Names its place, for a flight."""
    face: Art
    caption: Text
    tag: Text | None
    pips: Sequence[bool] | None
    played: bool
    square: bool
    """A coin, a die or a ball."""


class Cards(Placed):
    kind: Literal["cards"]
    label: Text
    cards: Sequence[CardFace]


class HandRow(Placed):
    kind: Literal["hand"]
    cards: Sequence[CardFace]
    text: Text | None
    hit: NotRequired[bool | None]
    key: NotRequired[str]


class Hands(Placed):
    kind: Literal["hands"]
    rows: Sequence[HandRow]
    strip: NotRequired[Text]
    """Names hands that keep to a fixed space, and scroll."""


class Felt(Placed):
    kind: Literal["felt"]
    theme: str
    middle: Sequence[Block]
    hand: HandRow


class Step(TypedDict):
    text: Text
    state: str
    art: Art | None


class Steps(Placed):
    kind: Literal["steps"]
    text: Text
    danger: bool
    steps: Sequence[Step]


class Term(TypedDict, total=False):
    text: Text
    art: Art
    card: bool


class Sum(Placed):
    kind: Literal["sum"]
    label: Text
    terms: Sequence[Term]


class Stop(TypedDict, total=False):
    text: Text
    art: Art
    goal: bool
    hopped: bool


class NumberLine(Placed):
    kind: Literal["line"]
    label: Text
    stops: Sequence[Stop]
    at: int
    hopper: Art
    bubble: Text | None


class Stock(TypedDict):
    art: Art | None
    caption: Text


class Piles(Placed):
    kind: Literal["piles"]
    stock: Stock
    caption: Text
    cards: Sequence[CardFace]


class Winners(Placed):
    kind: Literal["winners"]
    crown: Art
    faces: Sequence[Art]
    text: Text


class CountRow(TypedDict):
    face: Art
    name: Text
    how: Text
    total: Text


class Count(Placed):
    kind: Literal["count"]
    label: Text
    rows: Sequence[CountRow]


# The counting and the review.


class Lead(Placed):
    kind: Literal["lead"]
    text: Text
    mark: str | None


class Working(Placed):
    kind: Literal["working"]
    label: Text
    lines: Sequence[Text]
    open: bool


class Progress(Placed):
    kind: Literal["progress"]
    label: Text
    done: int
    total: int


class LedgerRow(TypedDict):
    label: Text
    note: NotRequired[Text | None]
    text: Text


class Ledger(Placed):
    kind: Literal["ledger"]
    label: Text
    rows: Sequence[LedgerRow]


class TrailMark(TypedDict):
    mark: str
    text: Text


class TrailTurn(TypedDict):
    art: Art
    mark: str
    label: Text
    act: Act


class TrailRow(TypedDict):
    label: Text
    turns: Sequence[TrailTurn]


class Trail(Placed):
    kind: Literal["trail"]
    legend: Sequence[TrailMark]
    rows: Sequence[TrailRow]


class CardGroup(TypedDict):
    label: Text
    cards: Sequence[CardFace]


class Position(Placed):
    kind: Literal["position"]
    label: Text
    groups: Sequence[CardGroup]


class ValueRow(TypedDict):
    label: Text
    share: float
    text: Text
    note: Text
    yours: bool


class Values(Placed):
    kind: Literal["values"]
    label: Text
    rows: Sequence[ValueRow]


class Bar(TypedDict):
    count: int
    share: float


class Column(TypedDict):
    label: Text
    real: bool
    bars: Sequence[Bar]


class Spread(Placed):
    kind: Literal["spread"]
    label: Text
    series: Sequence[Text]
    columns: Sequence[Column]
    real: Text
    says: Sequence[Text]
    assumes: Text


# A class's marks.

MarkState = Literal["right", "later", "wrong", "done", "begun", "stuck", "none"]


class MarkSign(TypedDict):
    state: MarkState
    sign: str
    label: Text


class MarkColumn(TypedDict):
    text: str
    label: Text
    act: Act
    sum: str


class MarkRow(TypedDict):
    name: Text
    act: Act
    at: int
    totals: Sequence[Text]
    states: Sequence[MarkState]
    ringed: NotRequired[int]
    """The column that the pupil is at, from 1."""
    away: NotRequired[bool]


class Marks(Placed):
    """A state that is not in the `legend` leaves its cell empty."""

    kind: Literal["marks"]
    label: Text
    corner: Text
    totals: Sequence[Text]
    summed: Text
    columns: Sequence[MarkColumn]
    rows: Sequence[MarkRow]
    legend: Sequence[MarkSign]
    ring: NotRequired[Text | None]
    """What a ring means."""


class Share(Placed):
    """So many of the class, as a bar."""

    kind: Literal["share"]
    text: str
    share: float
    sign: str
    state: MarkState


Block = (
    (Paragraph | Heading | Note | Listing | Buttons | Copyable | Fields | Entry)
    | (FormBlock | Fold | Box | Grid | Chart | Charts | Qr | Slider | Guest)
    | (Cards | HandRow | Hands | Felt | Steps | Sum | NumberLine | Piles | Winners | Count)
    | (Lead | Working | Progress | Ledger | Trail | Position | Values | Spread)
    | (Marks | Share)
)
