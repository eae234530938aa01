// Games kept in the browser. The tab's storage resumes a reload; the browser's outlives the tab.

const GAME = "picklepond:game:";
const MOST_IN_TAB = 8;
const MOST_IN_BROWSER = 50;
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

/** The unfinished games of every tab, the newest first. */
function unfinishedGames() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(GAME))
    .map((key) => ({ key, ...attempt(() => JSON.parse(localStorage.getItem(key) ?? "")) }))
    .sort((one, other) => other.at - one.at);
}

/** One table's kept games. */
export class Store {
  /** Whether the latest game could be written. */
  works = false;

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
    return {
      kept: this.games.map((game) => game.text),
      reloaded: readTab(this.key)?.load !== THIS_LOAD,
      unfinished: unfinishedGames()
        .slice(0, MOST_IN_TAB)
        .map((game) => game.text),
    };
  }

  /** @param {Keep} keep */
  write(keep) {
    const games = [keep, ...this.games.filter((game) => game.name !== keep.name)];
    this.works = writeTab(this.key, { load: THIS_LOAD, games: games.slice(0, MOST_IN_TAB) });
    attempt(() => {
      const key = GAME + keep.name;
      if (!keep.unfinished) return localStorage.removeItem(key);
      const isNew = localStorage.getItem(key) === null;
      localStorage.setItem(key, JSON.stringify({ at: Date.now(), text: keep.text }));
      if (!isNew) return;
      for (const old of unfinishedGames().slice(MOST_IN_BROWSER)) localStorage.removeItem(old.key);
    });
  }
}
