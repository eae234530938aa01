// One learner's events that the class has yet to store. The browser's storage is the only queue.
import { attempt, namesInBrowser, readBrowser } from "../../../core/static/storage.js";
import { KEPT } from "./device.js";

const MOST_EVENTS = 100;
const MOST_LETTERS = 100_000;

export class Outbox {
  /** @type {Map<string, number>} The time of each event that the class has, by mark and key. */
  #stored = new Map();
  /** @type {Map<string, string>} This page's events, which a full storage may have refused. */
  #written = new Map();
  /** @type {Map<string, string>} The texts that need no second look, by mark and key. */
  #settled = new Map();
  tooLarge = false;

  /** @param {string} learner */
  constructor(learner) {
    this.learner = learner;
    this.start = `${learner}:event:`;
  }

  /** @param {ClassHas} have */
  know(have) {
    this.#stored.clear();
    this.#settled.clear();
    for (const [lesson, mark, events] of have) {
      for (const [id, at] of events) this.#stored.set(JSON.stringify([lesson, mark, id]), at);
    }
  }

  /** @param {Storing} storing what the page has just asked its storage to do */
  note({ put = {}, erase = [] }) {
    if (erase.length) this.#written.clear();
    for (const [key, text] of Object.entries(put)) {
      if (key.startsWith(this.start) && readBrowser(KEPT + key) !== text) {
        this.#written.set(key.slice(this.start.length), text);
      }
    }
  }

  /** The next message's worth, all of one lesson, and what to call once it is stored. */
  next() {
    const kept = namesInBrowser(KEPT + this.start).map((key) => [
      key,
      readBrowser(KEPT + this.start + key) ?? "",
    ]);
    /** @type {{folder: string, lesson: string, mark: string} | undefined} */
    let of;
    /** @type {{id: string, at: number}[]} */
    const events = [];
    let letters = 0;
    for (const [key, text] of [...kept, ...this.#written]) {
      const [folder] = key.split(":");
      if (of && of.folder !== folder) continue;
      const mark = of?.mark ?? readBrowser(`${KEPT}${this.learner}:afresh:${folder}:`) ?? "";
      if (this.#settled.get(`${mark}:${key}`) === text) continue;
      const [lesson, event] = attempt(() => [decodeURIComponent(folder), JSON.parse(text)]) ?? [];
      const stored = this.#stored.get(JSON.stringify([lesson, mark, event?.id])) ?? -1;
      this.tooLarge ||= text.length > MOST_LETTERS;
      if (!(event?.at > stored) || text.length > MOST_LETTERS) {
        this.#settled.set(`${mark}:${key}`, text);
        continue;
      }
      letters += text.length;
      if (letters > MOST_LETTERS || events.length === MOST_EVENTS) break;
      of ??= { folder, lesson: String(lesson), mark };
      events.push(event);
    }
    if (!of) return undefined;
    const { lesson, mark } = of;
    const done = () => {
      for (const { id, at } of events) {
        const key = JSON.stringify([lesson, mark, id]);
        this.#stored.set(key, Math.max(Number(at), this.#stored.get(key) ?? -1));
      }
    };
    return { message: { do: "events", lesson, mark, events }, done };
  }
}
