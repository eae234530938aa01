// The only script that touches storage. The tab's resumes a reload; the browser's outlives the tab.

const OURS = "picklepond:";

/**
 * A browser may forbid storage, or have filled it. A widget carries on without.
 * @template T
 * @param {() => T} use
 */
export function attempt(use) {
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
  return attempt(() => JSON.parse(sessionStorage.getItem(OURS + key) ?? "null"));
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeTab(key, value) {
  return Boolean(attempt(() => sessionStorage.setItem(OURS + key, JSON.stringify(value)) ?? true));
}

/** @param {string} key */
export function removeFromTab(key) {
  attempt(() => sessionStorage.removeItem(OURS + key));
}

/** @param {string} key */
export function readBrowser(key) {
  return attempt(() => localStorage.getItem(OURS + key));
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeBrowser(key, text) {
  return Boolean(attempt(() => localStorage.setItem(OURS + key, text) ?? true));
}

/** @param {string} key */
export function removeFromBrowser(key) {
  attempt(() => localStorage.removeItem(OURS + key));
}

/**
 * The rest of each key that has this start.
 * @param {() => Storage} storage
 * @param {string} start
 */
function namesIn(storage, start) {
  const keys = attempt(() => Object.keys(storage())) ?? [];
  const whole = OURS + start;
  return keys.filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
}

/** @param {string} start */
export function namesInBrowser(start) {
  return namesIn(() => localStorage, start);
}

/** @param {string} start */
export function namesInTab(start) {
  return namesIn(() => sessionStorage, start);
}

/**
 * @param {(key: string) => void} changed called when another tab has written under a key
 * @param {AbortSignal} signal
 */
export function watchBrowser(changed, signal) {
  const tell = (/** @type {StorageEvent} */ { key }) =>
    key?.startsWith(OURS) && changed(key.slice(OURS.length));
  addEventListener("storage", tell, { signal });
}
