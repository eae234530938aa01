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
  grid: { text: string; rows: string[][] };
  buttons: { buttons: Button[] };
  entry: {
    label: string;
    options?: string[];
    long: boolean;
    value: string;
    shut: boolean;
    submit: string;
  };
}

type Block = { [Kind in keyof Blocks]: Blocks[Kind] & { kind: Kind } }[keyof Blocks];

interface SheetReel {
  lang: string;
  art: Record<Art, string>;
  scenes: Block[];
  title?: string;
  said?: string;
  lost: Notice;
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
