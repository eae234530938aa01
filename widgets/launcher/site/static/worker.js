// The Web Worker: fetches Python, starts it, and passes messages between it and the page.
import { EMPTY_ZIP, LIBRARY, startPython, unpack } from "./runtime.js";
import { Supplies } from "./supplies.js";

/** Python looks for a signal very often, and the clock is slow to read. */
const LOOKS_A_READING = 200;
const SIGINT = 2;

/** @type {(news: FromWorker, moved?: Transferable[]) => void} */
const tell = (news, moved = []) => postMessage(news, { transfer: moved });
const supplies = new Supplies(tell);
let visit = 0;

/** Pyodide asks for its files by name. Ours come compressed, whatever the host can do. */
async function loadRuntime() {
  const whole = async (/** @type {string} */ name) =>
    new Uint8Array(await new Response(await supplies.stream(name)).arrayBuffer());
  const run = (/** @type {BlobPart} */ script) =>
    import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const pack = whole("start");
  pack.catch(() => {}); // It is heard below, unless the others fail too.
  const [{ loadPyodide }, glue, body] = await Promise.all([
    import(supplies.address(RUNTIME.loader)),
    whole("glue").then(run),
    supplies.stream("wasm"),
  ]);
  const usual = { fetch, compile: WebAssembly.instantiateStreaming };
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm") ? new Response(body, { headers }) : new Response(EMPTY_ZIP);
  const options = { indexURL: "/", createPyodideModule: glue.default, stderr: console.error };
  /** @type {Pyodide} */
  const python = await new Promise((resolve, reject) => {
    // Pyodide would only log a failure of this, and wait for ever.
    WebAssembly.instantiateStreaming = (...given) => {
      const compiling = usual.compile(...given);
      compiling.catch(reject);
      return compiling;
    };
    pack.catch(reject);
    // Told of a failure, Pyodide would go on to start with no library.
    const first = new Promise((arrived) => pack.then(arrived, () => {}));
    startPython(loadPyodide, first, options).then(resolve, reject);
  });
  globalThis.fetch = usual.fetch;
  return python;
}

/**
 * A shared buffer would need special headers, so Python is given one that reads the clock.
 * @param {Pyodide} python
 * @param {number} seconds
 */
function setAlarm(python, seconds) {
  let [looks, deadline] = [0, performance.now() + seconds * 1000];
  const buffer = {
    get 0() {
      if (++looks % LOOKS_A_READING || performance.now() < deadline) return 0;
      deadline = performance.now() + 1000; // again, should it be caught
      return SIGINT;
    },
    set 0(_cleared) {},
  };
  python.setInterruptBuffer(seconds ? buffer : undefined);
}

async function start() {
  const [python] = await Promise.all([loadRuntime(), supplies.takeCached()]);
  const packs = python.pyimport("widgets.launcher.site.worker.imports").install({
    waiting: Object.fromEntries(supplies.later.map((name) => [name, RUNTIME.packs[name].modules])),
    fetch: (/** @type {string} */ name) => supplies.take(name),
    unpack: (/** @type {Uint8Array} */ pack) => unpack(python.FS, pack),
  });
  /** @type {(text: string, ...given: {toJs(): Uint8Array<ArrayBuffer>}[]) => void} */
  const post = (text, ...given) => {
    const buffers = given.map((bytes) => bytes.toJs().buffer);
    tell({ visit, text, buffers }, buffers);
  };
  const alarm = (/** @type {number} */ seconds) => setAlarm(python, seconds);
  return {
    python,
    packs,
    tab: python.pyimport("widgets.launcher.site.worker.tab").Tab(post, alarm),
  };
}

const started = start();
started.catch((error) => {
  tell({ failed: error instanceof WebAssembly.CompileError ? "old" : "failed" });
  console.warn(error);
});

/** @param {ToWorker} message */
async function obey({ open, act, ...message }) {
  const { python, packs, tab } = await started;
  if (open) {
    await Promise.all(open.needs.map((name) => supplies.fetch(name)));
    for (const name of open.needs) packs.unpack(name);
    visit = message.visit;
    tab.open(`${LIBRARY}/${open.notebook}`, open.root);
  } else if (act && message.visit === visit) {
    const buffers = act.buffers.map((buffer) => python.toPy(new Uint8Array(buffer)));
    tab.hear(act.model, act.text, ...buffers);
    for (const buffer of buffers) buffer.destroy();
  }
}

/** @param {{type?: string}} error Python's has the name of its class. */
function whyNot({ type }) {
  return type === "NotFetched" ? "failed" : "stopped";
}

let queue = Promise.resolve();
globalThis.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.fetchRest) return void supplies.fetchRest().then(() => tell({ supplied: true }));
  for (const name of data.open?.needs ?? []) supplies.expect(name);
  queue = queue
    .then(() => obey(data))
    .catch(async (error) => {
      await started; // whose failure has been told
      console.error(error);
      if (data.open || error?.pyodide_fatal_error) tell({ failed: whyNot(error) });
    })
    .then(
      () => tell({ finished: true }),
      () => {},
    );
};
