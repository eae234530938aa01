// The worker's downloads: what Python starts with, and the packs that it may want later.

/** While Pyodide starts, the global one answers for its own files. */
const realFetch = fetch.bind(globalThis);

export class Supplies {
  /** The packs that Python starts without, in the order in which they are fetched. */
  later = Object.keys(RUNTIME.packs).filter((name) => !["wasm", "glue", "start"].includes(name));
  /** @type {Map<string, Uint8Array | undefined>} Compressed, until Python takes them. */
  #arrived = new Map();
  /** @type {Map<string, {done: Promise<void>, stop: AbortController}>} */
  #coming = new Map();
  /** @type {Set<string>} What the page is waiting for. */
  #expected = new Set();
  /** @type {Map<string, number>} */
  #bytes = new Map();

  /** @param {(news: FromWorker) => void} tell */
  constructor(tell) {
    this.tell = tell;
  }

  /** @param {string} file */
  address(file) {
    return new URL(file, location.href).href;
  }

  /**
   * A pack's contents, as they arrive.
   * @param {string} name
   */
  async stream(name) {
    this.#expected.add(name);
    return (await this.#counted(name)).pipeThrough(new DecompressionStream("gzip"));
  }

  /** @param {string} name a pack that the page cannot open without */
  expect(name) {
    if (!this.later.includes(name) || this.#arrived.has(name)) return;
    this.#expected.add(name);
    this.fetch(name);
  }

  /**
   * If this fails, `take` tries again.
   * @param {string} name
   */
  async fetch(name) {
    if (!this.later.includes(name) || this.#arrived.has(name)) return;
    if (!this.#coming.has(name)) {
      const stop = new AbortController();
      const done = this.#counted(name, stop.signal)
        .then((body) => this.#keep(name, new Response(body)))
        .catch(() => {})
        .finally(() => this.#coming.delete(name));
      this.#coming.set(name, { done, stop });
    }
    await this.#coming.get(name)?.done;
  }

  async fetchRest() {
    for (const name of this.later) await this.fetch(name);
  }

  /** Offline, a browser may not let the service worker answer the request in `take`. */
  async takeCached() {
    const take = async (/** @type {string} */ name) => {
      const reply = await caches.match(this.address(RUNTIME.packs[name].file));
      if (reply) await this.#keep(name, reply);
    };
    await Promise.allSettled(this.later.map(take));
  }

  /**
   * For an import, which cannot wait for a promise.
   * @param {string} name
   */
  take(name) {
    const bytes = this.#arrived.get(name) ?? this.#fetchNow(name);
    if (bytes) this.#arrived.set(name, undefined);
    return bytes;
  }

  /** @param {string} name */
  #fetchNow(name) {
    this.#coming.get(name)?.stop.abort();
    const { file, size } = RUNTIME.packs[name];
    const request = new XMLHttpRequest();
    request.open("GET", this.address(file), false);
    request.responseType = "arraybuffer";
    this.tell({ fetching: size });
    try {
      request.send();
      return request.response?.byteLength === size ? new Uint8Array(request.response) : undefined;
    } catch {
      return undefined; // Python says so.
    } finally {
      this.tell({ fetching: 0 });
    }
  }

  /**
   * @param {string} name
   * @param {Response} reply
   */
  async #keep(name, reply) {
    const bytes = new Uint8Array(await reply.arrayBuffer());
    const whole = bytes.length === RUNTIME.packs[name].size;
    if (whole && !this.#arrived.has(name)) this.#arrived.set(name, bytes);
  }

  /**
   * @param {string} name
   * @param {AbortSignal} [signal]
   */
  async #counted(name, signal) {
    const reply = await realFetch(this.address(RUNTIME.packs[name].file), { signal });
    if (!reply.ok || !reply.body) throw new Error(`${reply.url}: ${reply.status}`);
    this.#bytes.set(name, 0);
    /** @type {TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
    const counter = new TransformStream({
      transform: (chunk, out) => {
        this.#bytes.set(name, (this.#bytes.get(name) ?? 0) + chunk.length);
        if (this.#expected.has(name)) this.#report();
        out.enqueue(chunk);
      },
    });
    return reply.body.pipeThrough(counter);
  }

  #report() {
    const sum = (/** @type {(name: string) => number} */ of) =>
      [...this.#expected].reduce((total, name) => total + of(name), 0);
    const got = sum((name) => this.#bytes.get(name) ?? 0);
    const of = sum((name) => RUNTIME.packs[name].size);
    this.tell({ progress: { got, of } });
    // A lesson may want NumPy at once. A game's first card must wait for nothing.
    if (got === of && this.later.some((name) => this.#expected.has(name))) this.fetchRest();
  }
}
