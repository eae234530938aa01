// Sends an act again and again, until it is stopped or nobody is looking.
import { isCovered } from "../../core/static/browser.js";
import { freshId } from "../../core/static/progress.js";

export class Repeater {
  /** @type {Act | undefined} Its `repeat` is the least time between two, in milliseconds. */
  act;
  #serial = 0;
  #sentAt = 0;
  #timer = 0;

  /** @param {import("./piece.js").PieceView} view */
  constructor(view) {
    this.view = view;
    const { signal } = view;
    const stopIfHidden = () => {
      if (document.hidden && this.stop()) view.draw();
    };
    document.addEventListener("visibilitychange", stopIfHidden, { signal });
    signal.addEventListener("abort", () => this.stop());
  }

  /** @param {Act} act */
  start(act) {
    this.act = { ...act, run: freshId() };
    this.#send();
  }

  /** Gives the act that was being repeated, if any was. */
  stop() {
    const { act } = this;
    clearTimeout(this.#timer);
    this.act = undefined;
    return act;
  }

  #send() {
    if (!this.act) return;
    this.#sentAt = performance.now();
    this.#serial = this.view.line.send(this.act);
  }

  /**
   * The next waits for the last one's answer, so a slow kernel is never left behind.
   * @param {number} serial
   * @param {boolean} [refused]
   */
  answered(serial, refused) {
    if (!this.act || serial < this.#serial) return;
    this.#serial = Number.POSITIVE_INFINITY;
    if (refused || isCovered() || !this.view.root.querySelector("[data-stops]")) {
      this.stop();
      this.view.draw();
      return;
    }
    const wait = this.#sentAt + Number(this.act.repeat) - performance.now();
    this.#timer = setTimeout(() => this.#send(), wait);
  }
}
