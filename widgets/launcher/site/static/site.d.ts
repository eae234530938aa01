// What the site's scripts share, and what the build writes at the top of each.

/** For the worker. `modules` are the top names that a pack has parts of. */
declare const RUNTIME: {
  loader: string;
  packs: Record<string, { file: string; size: number; modules: string[] }>;
};

/** For the service worker: every file of the build, from the site's root. */
declare const OFFLINE: { build: string; pages: string[]; files: string[] };

/** What a page's HTML tells its script. */
interface PageFacts {
  build: string;
  /** The way from the page to the site's root. */
  root: string;
  worker: string;
  widgets: string;
  notebook: string;
  /** The packs that it cannot open without. */
  needs: string[];
  /** By language. */
  words: Record<string, Record<string, string>>;
  /** By language: what Python said on opening this page at the build. */
  previews: Record<string, FromPython[]>;
}

interface ToWorker {
  visit: number;
  open?: { notebook: string; root: string; needs: string[] };
  act?: { model: number | string; text: string; buffers: ArrayBuffer[] };
  fetchRest?: boolean;
}

interface FromWorker {
  visit?: number;
  /** A `FromPython`, as JSON. */
  text?: string;
  buffers?: ArrayBuffer[];
  /** One more message has been dealt with. */
  finished?: boolean;
  progress?: { got: number; of: number };
  /** The size of a pack that Python is waiting for, or 0 once it has come. */
  fetching?: number;
  supplied?: boolean;
  failed?: "old" | "failed" | "stopped";
}

interface FromPython {
  /** A number on the site, and a kernel's own id on a server. */
  model?: number | string;
  update?: Update;
  reply?: Reply;
  hidden?: boolean;
  /** The model that plays the page's lesson. */
  player?: number;
  /** The outputs of a page that is no lesson. */
  shown?: StepShown;
}

interface PythonFiles {
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
}

interface Pyodide {
  FS: PythonFiles;
  // biome-ignore lint/suspicious/noExplicitAny: a Python module
  pyimport(name: string): any;
  toPy(value: unknown): { destroy(): void };
  setInterruptBuffer(buffer: object | undefined): void;
}
