// A learner's work outlives a reload. A link starts the lesson afresh, for the next learner.
// In JupyterLab the kernel outlives the reload, and running a cell again must give a new piece.
import { isVoila, navigation } from "./browser.js";
import { h, patch } from "./dom.js";
import { readTab, writeTab } from "./storage.js";

/** @type {"again" | "afresh" | undefined} */
let arrived;

/** @param {Around} update */
function memoKey({ memoSlot }) {
  return memoSlot && isVoila() ? `memo:${location.pathname}:${memoSlot}` : undefined;
}

/**
 * A lesson that lost its server is taken up again, by whatever way the learner comes back.
 * @param {boolean} isCutOff
 */
export function markCutOff(isCutOff) {
  writeTab(`cut-off:${location.pathname}`, isCutOff);
}

/** The server's own pages, which ask for the room's code, are no link: they interrupt a reload. */
function arrival() {
  const reloaded = navigation() !== "navigate";
  const from = document.referrer.split("?")[0];
  const letIn = [location.pathname, "/enter"].some((path) => from === location.origin + path);
  const wasCutOff = readTab(`cut-off:${location.pathname}`);
  markCutOff(false);
  return reloaded || letIn || wasCutOff ? "again" : "afresh";
}

/** @param {Around} update */
export function readMemo(update) {
  const key = memoKey(update);
  if (!key) return undefined;
  arrived ??= arrival();
  if (arrived === "afresh") writeTab(key, null);
  return readTab(key);
}

/** @param {Around} update */
export function writeMemo(update) {
  const key = memoKey(update);
  if (key && update.memo && !writeTab(key, update.memo)) warnUnkept(update.unkept);
}

/**
 * Say that a reload would lose the work: once for the page, however many pieces find it out.
 * @param {Unkept} [words]
 */
export function warnUnkept(words) {
  if (!words || document.querySelector("[data-unkept]")) return;
  const bar = Object.assign(document.createElement("div"), { className: "pp" });
  bar.dataset.unkept = "";
  const onclick = () => bar.replaceChildren();
  document.body.prepend(bar);
  patch(bar, [
    h("div.unkept", { role: "alert" }, [
      h("p", {}, words.text),
      h("button.button", { type: "button", onclick }, words.close),
    ]),
  ]);
}
