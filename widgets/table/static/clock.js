// The optional game clock. It runs only while the game can be played, and outlives its tab.
import { isCovered } from "../../core/static/browser.js";
import { readClock, writeClock } from "./shelf.js";

const TICK_MS = 250;

export class Clock {
  /** @type {ClockFace | undefined} */
  #face;
  #spent = 0;
  #ticked = 0;
  #timer = 0;

  /**
   * @param {() => boolean} running
   * @param {() => void} changed
   * @param {(act: Act) => void} send
   */
  constructor(running, changed, send) {
    this.running = running;
    this.changed = changed;
    this.send = send;
  }

  /** @param {ClockFace | undefined} face */
  set(face) {
    const same = face?.name === this.#face?.name;
    if (face) {
      const names = [face.name, face.formerName ?? face.name];
      this.#spent = Math.max(same ? this.#spent : 0, ...names.map(readClock));
      writeClock(face.name, this.#spent);
    }
    if (same) return;
    clearInterval(this.#timer);
    this.#face = face;
    if (!face) return;
    this.#ticked = performance.now();
    this.#timer = setInterval(() => this.#tick(face), TICK_MS);
  }

  get text() {
    const left = Math.max(0, Math.ceil((this.#face?.seconds ?? 0) - this.#spent));
    return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }

  /** @param {ClockFace} face */
  #tick(face) {
    const now = performance.now();
    const passed = Math.min(now - this.#ticked, 4 * TICK_MS) / 1000; // a closed lid stops it
    this.#ticked = now;
    if (document.hidden || isCovered() || !this.running()) return;
    const before = this.text;
    this.#spent += passed;
    if (this.#spent >= face.seconds) this.send(face.act);
    if (this.text === before) return;
    writeClock(face.name, this.#spent);
    this.changed();
  }
}
