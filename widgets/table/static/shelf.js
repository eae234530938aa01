// Games and their clocks, kept in the browser.
import {
  attempt,
  namesInBrowser,
  readBrowser,
  readTab,
  removeFromBrowser,
  writeBrowser,
  writeTab,
} from "../../core/static/storage.js";

const UNFINISHED = "game:";
const FINISHED = "finished:";
const CLOCK = "clock:";
const MOST_IN_TAB = 8;
const MOST_IN_BROWSER = 50;
const MOST_FINISHED_SENT = 3;
const THIS_LOAD = document.body.dataset.load ?? performance.timeOrigin; // the site names its own

/**
 * @param {string} key
 * @returns {{at: number, text: string} | undefined}
 */
function entryAt(key) {
  return attempt(() => JSON.parse(readBrowser(key) ?? ""));
}

/**
 * The games of every tab, the newest first.
 * @param {string} shelf
 */
function gamesOn(shelf) {
  return namesInBrowser(shelf)
    .map((name) => ({ name, at: 0, ...entryAt(shelf + name) }))
    .sort((one, other) => other.at - one.at);
}

/**
 * A game as the last tab to play it left it.
 * @param {string} name
 */
function textOf(name) {
  return (entryAt(UNFINISHED + name) ?? entryAt(FINISHED + name))?.text;
}

/** @param {string} name */
function forget(name) {
  for (const kind of [UNFINISHED, FINISHED, CLOCK]) removeFromBrowser(kind + name);
}

/**
 * @param {Keep} keep
 * @returns {boolean} whether the browser took it
 */
function shelve({ name, text, unfinished, finished }) {
  if (!unfinished && !finished) {
    forget(name);
    return true;
  }
  const [shelf, other] = unfinished ? [UNFINISHED, FINISHED] : [FINISHED, UNFINISHED];
  const isNew = !entryAt(shelf + name);
  if (!writeBrowser(shelf + name, JSON.stringify({ at: Date.now(), text }))) return false;
  removeFromBrowser(other + name);
  if (isNew) for (const old of gamesOn(shelf).slice(MOST_IN_BROWSER)) forget(old.name);
  return true;
}

/**
 * The seconds that a game's clock has run, in any tab.
 * @param {string} name
 */
export function readClock(name) {
  const key = `clock:${name}`;
  return Math.max(Number(readTab(key)) || 0, Number(readBrowser(key)) || 0);
}

/**
 * @param {string} name
 * @param {number} seconds
 */
export function writeClock(name, seconds) {
  writeTab(`clock:${name}`, seconds);
  // With no game beside it, nothing would ever clear it away.
  if (textOf(name)) writeBrowser(`clock:${name}`, String(Math.max(seconds, readClock(name))));
}

/** One table's kept games. */
export class Store {
  /** Whether the latest game could be written. */
  works = false;
  /** @type {Map<string, string>} what this table last wrote of each game */
  #written = new Map();

  /** @param {string} slot */
  constructor(slot) {
    this.key = `table:${location.pathname}:${slot}`;
  }

  /** @returns {Keep[]} */
  get games() {
    const games = readTab(this.key)?.games;
    return Array.isArray(games) ? games.filter(Boolean) : [];
  }

  /** What Python needs in order to resume. */
  get contents() {
    const texts = (/** @type {{text?: string}[]} */ games) => games.map((game) => game.text);
    return {
      kept: texts(this.games),
      reloaded: readTab(this.key)?.load !== THIS_LOAD,
      unfinished: texts(gamesOn(UNFINISHED).slice(0, MOST_IN_TAB)),
      finished: texts(gamesOn(FINISHED).slice(0, MOST_FINISHED_SENT)),
    };
  }

  /**
   * @param {Keep} keep
   * @returns {string | undefined} the game as another tab left it, if that stood in the way
   */
  write({ replaces, ...keep }) {
    const { name, text } = keep;
    const games = [keep, ...this.games.filter((game) => game.name !== name)];
    this.works = writeTab(this.key, { load: THIS_LOAD, games: games.slice(0, MOST_IN_TAB) });
    const there = textOf(name);
    if (there && ![text, replaces, this.#written.get(name)].includes(there)) return there;
    const shelved = shelve(keep);
    this.#written.set(name, shelved ? text : (there ?? ""));
    this.works &&= shelved;
    return undefined;
  }
}
