// The page's hold on the worker. It outlasts the pages of a tab.

const BEAT_MS = 1000;

export class Python {
  /** Whether it has dealt with any message yet. */
  started = false;
  failed = false;
  /** For how many seconds it has been at work on one message. */
  beats = 0;
  /** @type {number[]} The visit of each message that it has yet to deal with. */
  #unfinished = [];
  #fetching = false;
  /** @type {(() => void)[]} */
  #waiting = [];
  #worker;
  #heart;

  /**
   * @param {string} script
   * @param {(news: FromWorker) => void} hear
   * @param {(working: boolean) => void} beat called each second while it is at work, since it cannot say so
   */
  constructor(script, hear, beat) {
    const heard = (/** @type {FromWorker} */ news) => {
      this.failed ||= Boolean(news.failed);
      this.#fetching = Boolean(news.fetching ?? (this.#fetching && !news.finished));
      if (news.progress) this.beats = 0;
      if (news.finished) this.#finish();
      hear(news);
    };
    this.#worker = new Worker(script, { type: "module" });
    this.#worker.onmessage = ({ data }) => heard(data);
    // Its script could not be fetched. Errors in Python are caught there.
    this.#worker.onerror = () => this.started || heard({ failed: "failed" });
    this.#heart = setInterval(() => {
      if (!this.busy || this.failed) return;
      const working = this.started && !this.#fetching;
      if (working) this.beats += 1;
      beat(working);
    }, BEAT_MS);
  }

  get busy() {
    return this.#unfinished.length > 0;
  }

  /** The visit that it is at work for. */
  get serving() {
    return this.#unfinished[0];
  }

  /** @param {ToWorker} message */
  send(message) {
    if (!message.fetchRest) this.#unfinished.push(message.visit);
    this.#worker.postMessage(message);
  }

  /** Resolves when it has dealt with all that it was sent. */
  idle() {
    return new Promise((done) => {
      if (this.busy) this.#waiting.push(() => done(undefined));
      else done(undefined);
    });
  }

  /** Even in the middle of an endless loop. */
  end() {
    this.#worker.terminate();
    this.#worker.onmessage = null;
    clearInterval(this.#heart);
  }

  #finish() {
    this.started = true;
    this.beats = 0;
    this.#unfinished.shift();
    if (!this.busy) for (const done of this.#waiting.splice(0)) done();
  }
}
