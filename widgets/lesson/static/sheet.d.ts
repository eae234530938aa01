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
  note: { text: string; look: string; art?: Art; key?: string };
  hand: HandRow;
  hands: { rows: HandRow[] };
  chart: ChartPicture;
  charts: { charts: ChartPicture[] };
  felt: { theme: string; middle: Part[]; hand: HandRow };
  grid: { text: string; rows: (string | Block)[][]; headed?: boolean; wraps?: boolean };
  qr: { src: string; text: string };
  heading: { text: string; top?: boolean };
  fold: { text: string; blocks: Block[] };
  form: { key: string; blocks: Block[]; submit?: Button; resumes?: boolean; spans?: number };
  entry: {
    label: string;
    options?: string[];
    long: boolean;
    value: string;
    shut: boolean;
    submit: string;
  };
}

type Block = Part | { [Kind in keyof Blocks]: Blocks[Kind] & { kind: Kind } }[keyof Blocks];

interface SheetReel extends Memo {
  lang: string;
  art: Record<Art, string>;
  scenes: Block[];
  title?: string;
  said?: string;
  lost: Notice;
  look?: string;
  name: string;
  /** Its place in the browser's storage. */
  slot?: string;
  /** The most bytes of a file that it opens. */
  biggest?: number;
}

interface SheetReply {
  to?: string | null;
  answered?: string;
  refused?: boolean;
  download?: Download;
  keep?: { text: string; failed: string };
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
