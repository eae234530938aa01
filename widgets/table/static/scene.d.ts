// What Python sends. Every sentence comes ready to show, and every picture as a key into `art`.

type Art = string;

/** A message for Python, unless `table.js` handles its `do` itself. */
interface Act {
  do: string;
  turn?: number;
  [detail: string]: unknown;
}

interface Button {
  label: string;
  act?: Act;
  href?: string;
  /** A link that opens in a new tab. */
  apart?: boolean;
  icon?: Art;
  move?: string;
  say?: string;
  next?: boolean;
  primary?: boolean;
  quiet?: boolean;
  off?: boolean;
  pressed?: boolean;
  lang?: string;
  /** A tool that a narrow table leaves to its menu. */
  wide?: boolean;
  /** A tool that always shows its label. */
  worded?: boolean;
  /** A tool that a phone has by the hand, to leave the title its room. */
  aid?: boolean;
  /** A tool for the coming turn, and so off until the last round's end has been read. */
  forTurn?: boolean;
}

interface Card {
  art?: Art;
  label?: string;
  spot?: string;
  face?: Art;
  caption?: string;
  tag?: string;
  pips?: boolean[];
}

interface HandCard {
  key: string;
  art: Art;
  card?: string;
  label?: string;
  act?: Act;
  why?: string;
  picked?: boolean;
  badge?: string;
  hinted?: boolean;
}

interface Seat {
  seat: number;
  name: string;
  face: Art;
  crown?: Art;
  score: { art: Art; text: string; label: string };
  out?: string;
  active: boolean;
  cards: Art[];
  open: boolean;
  holds: string;
}

interface Field {
  name: string;
  label: string;
  value: string;
  options?: { value: string; label: string }[];
  check?: boolean;
  numeric?: boolean;
  long?: boolean;
  redraws?: boolean;
  starts?: boolean;
}

interface Parts {
  cards: { label: string; cards: Card[] };
  steps: { text: string; danger: boolean; steps: { text: string; state: string; art?: Art }[] };
  sum: { label: string; terms: { text?: string; art?: Art; card?: boolean }[] };
  line: {
    label: string;
    stops: { text: string; art?: Art; goal?: boolean; hopped?: boolean }[];
    at: number;
    hopper: Art;
    bubble?: string;
  };
  piles: { stock: { art?: Art; caption: string }; caption: string; cards: Card[] };
  winners: { crown: Art; faces: Art[]; text: string };
  count: { label: string; rows: { face: Art; name: string; how: string; total: string }[] };
  text: { text: string };
  list: { items: string[]; start?: number; log?: boolean };
  buttons: { label?: string; buttons: Button[]; tiles?: boolean };
  copy: { label: string; text: string; button: Button };
  fields: { label?: string; fields: Field[]; folded?: boolean; row?: boolean };
}

type Part = { [Kind in keyof Parts]: Parts[Kind] & { kind: Kind } }[keyof Parts];

/** The blocks of the counting and the review. */
interface Figures {
  lead: { text: string; mark?: string };
  working: { label: string; lines: string[]; open: boolean };
  progress: { label: string; done: number; total: number };
  ledger: { label: string; rows: { label: string; note?: string; text: string }[] };
  trail: {
    legend: { mark: string; text: string }[];
    rows: { label: string; turns: { art: Art; mark: string; label: string; act: Act }[] }[];
  };
  position: { label: string; groups: { label: string; cards: (Card & { played?: boolean })[] }[] };
  values: {
    label: string;
    rows: { label: string; share: number; text: string; note: string; yours: boolean }[];
  };
  spread: {
    label: string;
    series: string[];
    columns: { label: string; real: boolean; bars: { count: number; share: number }[] }[];
    real: string;
    says: string[];
    assumes: string;
  };
}

type Figure = { [Kind in keyof Figures]: Figures[Kind] & { kind: Kind } }[keyof Figures];

interface Odds {
  /** The turn and the language that they were asked for. */
  of: string;
  text: string;
  corner?: string;
  moves?: { text: string; note?: string }[];
  rows?: { label: string; cells: string[] }[];
  more?: Button;
}

interface Flight {
  from: string;
  to: string;
  art: Art;
  lands: boolean;
}

interface Board {
  theme: string;
  title: string;
  heading: string;
  /** Clockwise, from the seat at the bottom. */
  seats: Seat[];
  middle: Part[];
  hand?: { label: string; cards: HandCard[]; why?: string };
  choices: Button[];
  /** Number keys, in place of the hand. */
  keys?: Button[];
  curtain?: boolean;
  vote?: { fields: Part; typed: Act; submit: Button; back: Button; why: string };
  /** What to send for the odds of this turn. */
  odds?: Act;
  /** What is told is a hint. */
  hinted?: boolean;
}

interface Door {
  art: Art;
  title: string;
  welcome: string;
  games: {
    name: string;
    theme: string;
    art: Art;
    title: string;
    blurb: string;
    about: string;
    buttons: Button[];
  }[];
  languages: Button[];
  shelf: Button[];
  shelfLabel: string;
  buttons: Button[];
  credit: string;
}

interface Moment {
  phase?: "move" | "wait" | "over";
  told?: string;
  prompt?: string;
  verdict?: { solved: boolean; art: Art; text: string };
  /** How long the scene stays, in paces. */
  length?: number;
  /** What to send once that time is over, if no scene follows. */
  auto?: Act;
  flights?: Flight[];
  sound?: string;
  cheer?: boolean;
  /** Names a round's end, at which the table waits. */
  result?: number;
}

type BoardScene = Moment & Board;
type Scene = BoardScene | (Moment & { door: Door });

interface Notice {
  art: Art;
  text: string;
  buttons: Button[];
}

interface Panel {
  name: string;
  title: string;
  blocks: (Part | Figure)[];
  /** Which of the panel's pages this is, and what to read out on turning to it. */
  page?: number;
  says?: string;
  /** What to send at once, for a panel that is still being worked out. */
  auto?: Act;
  problem?: string;
  submit?: Button;
}

interface Keep {
  name: string;
  text: string;
  unfinished: boolean;
  finished: boolean;
  /** What another tab kept of this game, which may be written over. */
  replaces?: string;
}

interface ClockFace {
  name: string;
  /** The game that this one branched off from. */
  formerName?: string;
  seconds: number;
  stopped: boolean;
  art: Art;
  label: string;
  act: Act;
}

/** A learner's work on one piece of a lesson, and its place in the tab's storage. */
interface Memo {
  memo?: string;
  memoSlot?: string;
}

/** Scenes to play in order, and what stays around them. */
interface Update extends Memo {
  n: number;
  lang: string;
  art: Record<Art, string>;
  scenes: Scene[];
  /** The scenes come after those still to be shown. */
  follows?: boolean;
  /** The one scene replaces the last of those still to be shown. */
  amends?: boolean;
  pace: number;
  sound: boolean;
  tools: Button[];
  close: Button;
  lost: Notice & { inNotebook: string; kept?: string };
  cannotKeep?: Notice;
  home?: Button;
  page?: boolean;
  goal?: string;
  hints?: string[];
  slot?: string;
  projector?: boolean;
  keep?: Keep;
  clock?: ClockFace;
  biggest?: number;
  /** The odds are on, and keep their place between turns. */
  odds?: { label: string; idle: string };
}

interface Reply {
  to: string | null;
  art: Record<Art, string>;
  answered?: string;
  update?: number;
  notice?: Notice;
  panel?: Panel;
  /** The panel is only for a view that still has it open. */
  refresh?: boolean;
  close?: boolean;
  odds?: Odds;
  keep?: Keep;
  download?: Download;
  address?: { query: string; push: boolean };
}

/** What drawing needs from the view. */
interface Pen {
  art(key: Art): string;
  fire(act: Act, event?: Event): void;
  refuse(why: string, card: Element): void;
}

interface Download {
  name: string;
  text?: string;
  type?: string;
}

interface Model {
  get(name: "_update"): Update;
  on(event: "change:_update", listener: () => void): void;
  on(
    event: "msg:custom",
    listener: (reply: Reply, buffers?: DataView<ArrayBuffer>[]) => void,
  ): void;
  send(message: object, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
}

interface Sketch {
  tag: string;
  props: Record<string, unknown>;
  children: (Sketch | string)[];
}

type Child = Sketch | string | false | null | undefined | Child[];
