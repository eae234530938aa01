// The line to the kernel. Voilà says nothing when a kernel dies, so the table keeps asking.

const PING_MS = 2500;
const PATIENCE_MS = 6000;

export class Line {
  lost = false;
  view = Math.random().toString(36).slice(2);
  /** When the oldest unanswered message left. */
  #asked = 0;
  #inSight = false;

  /**
   * @param {Model} model
   * @param {Element} root
   * @param {() => void} changed called when the line is lost or found
   */
  constructor(model, root, changed) {
    this.model = model;
    this.changed = changed;
    this.watcher = new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1)?.isIntersecting ?? false;
    });
    this.watcher.observe(root);
    this.timer = setInterval(() => this.#tick(), 500);
  }

  #pinged = performance.now();

  #tick() {
    const now = performance.now();
    // A sleeping tab or laptop is not a dead kernel, and a table out of sight need not ask.
    if (document.hidden || !this.#inSight || now - this.#pinged > 2 * PATIENCE_MS) {
      this.#asked = 0;
      this.#pinged = now - PING_MS;
      return;
    }
    if (this.#asked && now - this.#asked > PATIENCE_MS && !this.lost) {
      this.lost = true;
      this.changed();
    }
    if (now - this.#pinged >= PING_MS) {
      this.#pinged = now;
      this.send({ do: "ping" });
    }
  }

  /**
   * @param {Act} act
   * @param {ArrayBuffer[]} [buffers]
   */
  send(act, buffers) {
    this.#asked ||= performance.now();
    try {
      this.model.send({ ...act, view: this.view }, undefined, buffers);
    } catch {
      // A closed connection throws. The missing answer will tell.
    }
  }

  heard() {
    this.#asked = 0;
    if (!this.lost) return;
    this.lost = false;
    this.changed();
  }

  close() {
    clearInterval(this.timer);
    this.watcher.disconnect();
  }
}
