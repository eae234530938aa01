// What a sheet is sent: a column of blocks.

interface HandRow {
  cards: Card[];
  text: string;
  hit?: boolean;
}

interface ChartPicture {
  src: string;
  text: string;
  more: string;
}

interface Blocks {
  note: {
    text: string;
    look: string;
    art?: Art;
    key?: string;
    refusal?: boolean;
    plain?: boolean;
    spans?: number;
  };
  copy: Parts["copy"];
  hand: HandRow;
  hands: { rows: HandRow[] };
  chart: ChartPicture;
  charts: { charts: ChartPicture[] };
  felt: { theme: string; middle: Part[]; hand: HandRow };
  grid: { text: string; rows: (string | Block)[][]; headed?: boolean; wraps?: boolean };
  qr: { src: string; text: string };
  heading: { text: string; top?: boolean };
  fold: { text: string; blocks: Block[] };
  /** One that `calls` is brought into sight when a press makes it appear. */
  box: { key: string; look: string; blocks: Block[]; calls?: boolean; spans?: number };
  form: { key: string; blocks: Block[]; submit?: Button; resumes?: boolean; spans?: number };
  entry: {
    label: string;
    options?: string[];
    long: boolean;
    value: string;
    shut: boolean;
    submit: string;
    /** Python is told what is being typed, at each pause. */
    echoes?: boolean;
  };
}

type Block = Part | { [Kind in keyof Blocks]: Blocks[Kind] & { kind: Kind } }[keyof Blocks];

interface SheetUpdate extends Memo {
  lang: string;
  art: Record<Art, string>;
  scenes: Block[];
  title?: string;
  said?: string;
  lost: Update["lost"];
  words: { working: string; waiting: string; rowsKept: string; copyAgain: string };
  look?: string;
  name: string;
  /** Its place in the browser's storage. */
  slot?: string;
  /** Other places where its work may be. */
  slots?: string[];
  /** The most bytes of a file that it opens. */
  biggest?: number;
}

interface SheetReply {
  to?: string | null;
  answered?: string;
  /** The number of the message that it answers. */
  serial?: number;
  refused?: boolean;
  working?: boolean;
  download?: Download;
  keep?: { text: string };
}

interface Memo {
  /** What to say if the browser will not store it. */
  unkept?: { text: string; close: string };
}

interface Field {
  /** It is sent at each letter typed. */
  live?: boolean;
}

/** How the last copy went, and the label of its field. */
interface Copied {
  label: unknown;
  done: boolean;
  text: string;
}

interface SheetPen extends Pen {
  root: HTMLElement;
  update: SheetUpdate;
  behind: boolean;
  copier: { copied?: Copied };
  ask(act: Act): number;
  draw(): void;
}

interface RowAct extends Act {
  row_id: string;
  clears: string[];
  form: Record<string, string>;
}

interface Lesson {
  number: string;
  title: string;
  about: string;
  href: string;
}

interface Door {
  courseLabel: string;
  course: { title: string; lessons: Lesson[] }[];
}
