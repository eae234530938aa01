// Games kept in the browser. The tab's storage resumes a reload; the browser's outlives the tab.

const UNFINISHED = "picklepond:game:";
const FINISHED = "picklepond:finished:";
const CLOCK = "picklepond:clock:";
const MOST_IN_TAB = 8;
const MOST_IN_BROWSER = 50;
const MOST_FINISHED_SENT = 3;
const THIS_LOAD = performance.timeOrigin;

/**
 * A browser may forbid storage, or have filled it. The table plays on without.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {any}
 */
export function readTab(key) {
  return attempt(() => JSON.parse(sessionStorage.getItem(`picklepond:${key}`) ?? "null"));
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeTab(key, value) {
  return Boolean(
    attempt(() => sessionStorage.setItem(`picklepond:${key}`, JSON.stringify(value)) ?? true),
  );
}

/** @param {string} key */
export function readBrowser(key) {
  return attempt(() => localStorage.getItem(`picklepond:${key}`));
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeBrowser(key, text) {
  return Boolean(attempt(() => localStorage.setItem(`picklepond:${key}`, text) ?? true));
}

/**
 * @param {string} key
 * @returns {{at: number, text: string} | undefined}
 */
function entryAt(key) {
  return attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));
}

/**
 * The games of every tab, the newest first.
 * @param {string} shelf
 */
function gamesOn(shelf) {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(shelf))
    .map((key) => ({ name: key.slice(shelf.length), at: 0, ...entryAt(key) }))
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
  for (const kind of [UNFINISHED, FINISHED, CLOCK]) localStorage.removeItem(kind + name);
}

/** @param {Keep} keep */
function shelve({ name, text, unfinished, finished }) {
  if (!unfinished && !finished) return forget(name);
  const [shelf, other] = unfinished ? [UNFINISHED, FINISHED] : [FINISHED, UNFINISHED];
  const isNew = !entryAt(shelf + name);
  localStorage.setItem(shelf + name, JSON.stringify({ at: Date.now(), text }));
  localStorage.removeItem(other + name);
  if (isNew) for (const old of gamesOn(shelf).slice(MOST_IN_BROWSER)) forget(old.name);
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
    const shelved = attempt(() => shelve(keep) ?? true);
    this.#written.set(name, shelved ? text : (there ?? ""));
    this.works &&= Boolean(shelved);
    return undefined;
  }
}
