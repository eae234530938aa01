// This browser's learners, as docs/formats.md lays them out, and each one's ticket to the class.
import {
  namesInBrowser,
  namesInTab,
  readBrowser,
  readTab,
  removeFromTab,
  writeBrowser,
  writeTab,
} from "../../../core/static/storage.js";

export const KEPT = "progress:1:";

export function currentLearner() {
  return readBrowser(`${KEPT}learner`) || "0";
}

/** @param {string} learner */
export function nameOf(learner) {
  return readBrowser(`${KEPT}${learner}:name`) ?? "";
}

export function everybody() {
  const named = namesInBrowser(KEPT).map((key) => key.match(/^([^:]+):name$/)?.[1]);
  return [...new Set([currentLearner(), ...named])].filter((each) => each !== undefined);
}

/**
 * More than having looked at a lesson, whose own events have ids that start with a colon.
 * @param {string} learner
 */
export function hasWork(learner) {
  return namesInBrowser(`${KEPT}${learner}:event:`).some((key) => !/^[^:]*::/.test(key));
}

export class Device {
  /** Where the storage refuses a ticket, it lasts as long as the page. */
  #unkept = "";

  /** @param {string} classId */
  constructor(classId) {
    this.classId = classId;
    this.keeps = writeBrowser("class", classId.repeat(16));
    this.fresh = newTicket();
  }

  /** @param {string} learner */
  ticketOf(learner) {
    const kept = readBrowser(`${KEPT}${learner}:class:${this.classId}`) ?? "";
    return /^\w{32}$/.test(kept) ? kept : "";
  }

  get who() {
    const learner = currentLearner();
    return { learner, name: nameOf(learner), ticket: this.ticketOf(learner) || this.#unkept };
  }

  /** Somebody has just said who they are, in the page's own menu. It may now reload. */
  noteChosen() {
    writeTab("chosen", [this.classId, currentLearner()]);
  }

  /**
   * Then they need not be asked again. Any other name here may be from another class.
   * @param {string} learner
   */
  wasChosen(learner) {
    return String(readTab("chosen")) === String([this.classId, learner]);
  }

  /** @param {boolean} isMine whether the nameless learner's work is the newcomer's */
  described(isMine) {
    const current = currentLearner();
    const all = everybody().map((each) => [each, [nameOf(each), this.ticketOf(each)]]);
    return { current, all: Object.fromEntries(all), mayTake: isMine || !hasWork(current) };
  }

  /**
   * @param {ClassReply} joined
   * @returns {boolean} whether somebody else is now learning
   */
  take({ learner = "", name = "", ticket = "" }) {
    const before = currentLearner();
    this.fresh = newTicket();
    writeBrowser(`${KEPT}${learner}:name`, name);
    const isKept = writeBrowser(`${KEPT}${learner}:class:${this.classId}`, ticket);
    if (learner === before) {
      this.#unkept = isKept ? "" : ticket;
      // The page's own menu follows the storage, but hears only of other tabs' writing.
      dispatchEvent(new StorageEvent("storage", { key: `picklepond:${KEPT}${learner}:name` }));
      return false;
    }
    if (hasWork(before)) writeBrowser(`${KEPT}${before}:name`, nameOf(before)); // A guest is listed.
    for (const table of namesInTab("table:")) removeFromTab(`table:${table}`);
    return writeBrowser(`${KEPT}learner`, learner);
  }

  /**
   * Note that this learner goes where the teacher has sent them.
   * @param {number} sending
   * @returns {boolean | undefined} whether that is news, if the browser can tell
   */
  follow(sending) {
    const key = `${KEPT}${currentLearner()}:sent:${this.classId}`;
    if (Number(readBrowser(key)) >= sending) return false;
    return writeBrowser(key, String(sending)) || undefined;
  }
}

function newTicket() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
