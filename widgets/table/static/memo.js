// A learner's work outlives a reload. A link starts the lesson afresh, for the next learner.
// In JupyterLab the kernel outlives the reload, and running a cell again must give a new piece.
import { isVoila } from "./browser.js";
import { readTab, writeTab } from "./storage.js";

/** @param {Memo} reel */
function memoKey({ memoSlot }) {
  return memoSlot && isVoila() ? `memo:${location.pathname}:${memoSlot}` : undefined;
}

/** @param {Memo} reel */
export function readMemo(reel) {
  const key = memoKey(reel);
  if (!key) return undefined;
  const [arrival] = performance.getEntriesByType("navigation");
  if (/** @type {PerformanceNavigationTiming} */ (arrival)?.type === "navigate") {
    writeTab(key, null);
  }
  return readTab(key);
}

/** @param {Memo} reel */
export function writeMemo(reel) {
  const key = memoKey(reel);
  if (key && reel.memo) writeTab(key, reel.memo);
}
