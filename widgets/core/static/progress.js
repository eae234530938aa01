// The learners' progress, in the browser's storage. Python says what to store, and reads it.
// Each event has a key of its own, so tabs cannot overwrite each other, and damage stays small.
import { upload } from "./browser.js";
import {
  attempt,
  namesInBrowser,
  namesInTab,
  readBrowser,
  readTab,
  removeFromBrowser,
  removeFromTab,
  watchBrowser,
  writeBrowser,
} from "./storage.js";
import { warnUnkept } from "./unkept.js";

const PROGRESS = "progress:1:";
const LEARNER = `${PROGRESS}learner`;
const FIRST_LEARNER = "0";
const A_NAME = /^[^:]+:name$/;
const A_WAITING_ACT = /^[^:]+:waiting:/;
const SYNC_MS = 150;
const RESEND_MS = 3000;

/** @type {Keeper | undefined} */
let keeper;

/** Later ones sort after earlier ones. */
export function freshId() {
  const time = Math.round((performance.timeOrigin + performance.now()) * 1000);
  return `${time.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/**
 * Keep an act until Python has stored what it did.
 * @param {Act} act
 * @returns {boolean} whether it would outlive a reload
 */
export function keepWaiting(act) {
  return keeper?.keepWaiting(act) ?? false;
}

/** @param {Act} act one that a later act has made needless */
export function stopWaiting(act) {
  keeper?.drop(`${keeper.waitsAt}${act.act_id}`);
}

/** @param {string[]} names */
function entriesAt(names) {
  return Object.fromEntries(names.map((name) => [name, readBrowser(PROGRESS + name)]));
}

/**
 * Of two events with one id, the later stays.
 * @param {string} name
 * @param {string} text
 */
function putLatest(name, text) {
  const [old, fresh] = [readBrowser(PROGRESS + name), text].map((each) =>
    attempt(() => JSON.parse(each ?? "").at),
  );
  return old > fresh || writeBrowser(PROGRESS + name, text);
}

/** Belongs to the one view of a page that keeps progress: the player's, or the front door's. */
export class Keeper {
  /** @type {Map<string, {act: Act, since: number}>} This page's acts that have no answer yet. */
  #waiting = new Map();
  #memos = `memo:${location.pathname}:`;
  #soon = 0;

  /** @param {AnyView} view */
  constructor(view) {
    keeper = this;
    this.view = view;
    const { signal } = view;
    const isNews = (/** @type {string} */ key) =>
      key.startsWith(PROGRESS) && !A_WAITING_ACT.test(key.slice(PROGRESS.length));
    watchBrowser((key) => isNews(key) && this.#syncSoon(), signal);
    document.addEventListener("visibilitychange", () => this.#syncSoon(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.#syncSoon(), { signal });
    const timer = setInterval(() => this.#resend(), RESEND_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      clearTimeout(this.#soon);
      if (keeper === this) keeper = undefined;
    });
  }

  get waitsAt() {
    return this.view.update.progress?.waitsAt;
  }

  /** Everybody's name, and the work of whoever is learning. */
  #stored() {
    const learner = readBrowser(LEARNER) || FIRST_LEARNER;
    const names = namesInBrowser(PROGRESS).filter(
      (name) => A_NAME.test(name) || name.startsWith(`${learner}:`),
    );
    return { learner, entries: entriesAt(names) };
  }

  greeting() {
    const memos = namesInTab(this.#memos).map((slot) => [slot, readTab(this.#memos + slot)]);
    return { ...this.#stored(), memos: Object.fromEntries(memos) };
  }

  /** A hidden tab catches up when it is looked at. */
  #syncSoon() {
    if (this.#soon || document.hidden) return;
    this.#soon = setTimeout(() => {
      this.#soon = 0;
      this.view.line.send({ do: "sync", progress: this.#stored() });
    }, SYNC_MS);
  }

  /** @param {Act} act */
  keepWaiting(act) {
    if (!this.waitsAt) return false;
    const name = `${this.waitsAt}${act.act_id}`;
    this.#waiting.set(name, { act, since: performance.now() });
    return this.#said(writeBrowser(PROGRESS + name, JSON.stringify(act)));
  }

  /** An act can go missing while the connection is down. Python knows each by its id. */
  #resend() {
    const late = [...this.#waiting.values()].filter(
      ({ since }) => performance.now() - since > RESEND_MS,
    );
    if (!late.length || this.view.line.lost) return;
    this.view.line.send({ do: "resend", acts: late.map(({ act }) => act) });
  }

  /** @param {string} name */
  drop(name) {
    this.#waiting.delete(name);
    removeFromBrowser(PROGRESS + name);
  }

  /** @param {Storing} storing */
  store({ provided = {}, erase = [], put = {}, drop = [], memos = [], learner, reopen }) {
    const holds = ([name, text] = ["", ""]) => (readBrowser(PROGRESS + name) ?? "") === text;
    if (!Object.entries(provided).every(holds)) return this.#syncSoon();
    for (const start of erase) {
      for (const rest of namesInBrowser(PROGRESS + start)) this.drop(start + rest);
    }
    for (const name of drop) this.drop(name); // First, since that makes room.
    const stored = Object.entries(put).map(([name, text]) => putLatest(name, text));
    const whole = this.#said(stored.every(Boolean));
    if (whole) for (const slot of memos) removeFromTab(this.#memos + slot);
    if (learner && whole && this.#said(writeBrowser(LEARNER, learner))) {
      this.#forgetTables();
      this.#syncSoon();
    }
    dispatchEvent(new CustomEvent("picklepond:stored", { detail: { put, erase } })); // for a class
    if (reopen) this.#reopen();
  }

  /** @param {boolean} isStored */
  #said(isStored) {
    if (!isStored) warnUnkept(this.view.update.progress?.unkept);
    return isStored;
  }

  /** A tab resumes its lessons' tables by itself, and would hand one learner another's game. */
  #forgetTables() {
    for (const name of namesInTab("table:")) {
      if (!name.endsWith(":door")) removeFromTab(`table:${name}`);
    }
  }

  #reopen() {
    this.#forgetTables();
    for (const slot of namesInTab(this.#memos)) removeFromTab(this.#memos + slot);
    const address = new URL(location.href);
    address.searchParams.delete("step");
    history.replaceState(null, "", address);
    location.reload();
  }

  chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () =>
      upload(input, this.view.update.progress?.biggest ?? 0, (act, bytes) =>
        this.view.line.send({ ...act, do: "open_progress" }, bytes),
      );
    input.click();
  }
}
