// The line to the kernel. Voilà says nothing when a kernel dies, so a view keeps asking.

const LINE_TICK_MS = 500;
const PING_TICKS = 5;
/** Counted in ticks, so that a sleeping laptop or a busy browser is not taken for a dead kernel. */
const PATIENCE_TICKS = 12;
/** Told to every line on the page: one piece's work keeps all the others waiting. */
const AT_WORK = "picklepond:at-work";

export class Line {
  lost = false;
  view = Math.random().toString(36).slice(2);
  #sent = 0;
  #ticks = 0;
  /** @type {number | undefined} Ticks of silence since an unanswered message left. */
  #silence;
  #inSight = false;

  /**
   * @param {Model} model
   * @param {Element} root
   * @param {() => void} changed called when the line is lost or found
   * @param {AbortSignal} signal closes it
   */
  constructor(model, root, changed, signal) {
    this.model = model;
    this.changed = changed;
    const watcher = new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1)?.isIntersecting ?? false;
    });
    watcher.observe(root);
    const timer = setInterval(() => this.#tick(), LINE_TICK_MS);
    model.on("msg:custom", (reply) => {
      // A ping's answer is no excuse for a piece whose own pings get none.
      if (reply.answered !== "" && !signal.aborted) dispatchEvent(new Event(AT_WORK));
    });
    const bePatient = () => {
      this.#silence &&= 0;
    };
    addEventListener(AT_WORK, bePatient, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      watcher.disconnect();
    });
  }

  #tick() {
    // A view out of sight need not ask.
    if (document.hidden || !this.#inSight) {
      this.#silence = undefined;
      this.#ticks = PING_TICKS - 1;
      return;
    }
    if (this.#silence !== undefined && ++this.#silence > PATIENCE_TICKS && !this.lost) {
      this.lost = true;
      this.changed();
    }
    if (++this.#ticks % PING_TICKS === 0) this.send({ do: "ping" });
  }

  /**
   * Gives the message's number. Python answers in that order.
   * @param {Act} act
   * @param {ArrayBuffer[]} [buffers]
   */
  send(act, buffers) {
    this.#silence ??= 0;
    const serial = ++this.#sent;
    try {
      this.model.send({ ...act, view: this.view, serial }, undefined, buffers);
    } catch {
      // A closed connection throws. The missing answer will tell.
    }
    return serial;
  }

  heard() {
    this.#silence = undefined;
    if (!this.lost) return;
    this.lost = false;
    this.changed();
  }
}
