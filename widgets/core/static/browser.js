// Errands that only the browser can run: files, the clipboard, the address bar and keys.
import { readBrowser } from "./storage.js";

/**
 * @param {Download} file
 * @param {DataView<ArrayBuffer>} [bytes] its contents, unless they are text
 */
export function download({ name, text, type = "application/json" }, bytes) {
  const href = URL.createObjectURL(new Blob([bytes ?? text ?? ""], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Send each chosen file to Python, or only the news that it is too big to be worth sending.
 * @param {HTMLInputElement} input
 * @param {number} biggest
 * @param {(act: Act, buffers?: ArrayBuffer[]) => void} send
 */
export async function upload(input, biggest, send) {
  const files = [...(input.files ?? [])];
  for (const [place, file] of files.entries()) {
    const about = { do: "open", name: file.name, place, of: files.length };
    if (file.size > biggest) send({ ...about, too_big: true });
    else send(about, [await file.arrayBuffer().catch(() => new ArrayBuffer(0))]);
  }
  input.value = ""; // or the same file could not be chosen twice
}

/**
 * Files that are dropped anywhere on the page count as chosen in this view. JupyterLab has its own
 * use for them, so there they must fall on the view.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function takeDrops(root, signal) {
  const hear = (/** @type {DragEvent} */ event) => {
    const chooser = /** @type {HTMLInputElement | null} */ (root.querySelector("[type=file]"));
    if (!chooser || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    root.toggleAttribute("data-dropping", event.type === "dragover");
    if (event.type !== "drop") return;
    chooser.files = event.dataTransfer.files;
    chooser.dispatchEvent(new Event("change"));
    root.scrollIntoView();
  };
  const ground = isVoila() ? document.documentElement : root;
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    ground.addEventListener(type, hear, { signal });
}

/**
 * Copy the field beside a button. Plain http has no `navigator.clipboard`, hence the old way.
 * @param {EventTarget | null | undefined} button
 */
export function copyBeside(button) {
  const field = button instanceof Element && button.closest(".pp-copy")?.querySelector("input");
  if (!field) return false;
  field.select();
  return document.execCommand("copy");
}

/** Whether the widget is on a page of its own. JupyterLab's address is not ours to change. */
export function isVoila() {
  return "voila" in document.body.dataset;
}

/** @param {NewAddress} address */
export function changeAddress({ query, push }) {
  if (isVoila()) history[push ? "pushState" : "replaceState"](null, "", location.pathname + query);
}

/** A lesson's page speaks the lesson's language; any other, the last one chosen or the browser's. */
export function readersLanguages() {
  const lesson = document.body.dataset.page === "lesson";
  const own = lesson ? document.documentElement.lang : null;
  return [own, readBrowser("lang"), ...navigator.languages].filter(Boolean);
}

/**
 * Keep JupyterLab from taking a widget's keys, but leave it those that save and run cells.
 * @param {Element} root
 * @param {AbortSignal} signal
 */
export function claimKeys(root, signal) {
  const decide = (/** @type {KeyboardEvent} */ event) => {
    const command = event.ctrlKey || event.metaKey;
    const runs = event.key === "Enter" && (command || event.shiftKey || event.altKey);
    const saves = command && event.code === "KeyS";
    root.toggleAttribute("data-lm-suppress-shortcuts", !runs && !saves);
  };
  // On the window, to be heard before JupyterLab is.
  addEventListener("keydown", decide, { capture: true, signal });
}

/** How the reader came to this page: "navigate", "reload" or "back_forward". */
export function navigation() {
  // The site goes from page to page without a load.
  if (document.body.dataset.arrived) return document.body.dataset.arrived;
  const [timing] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming | undefined} */ (timing)?.type;
}

/** Whether something lies over the whole page, as the teacher's pause does. */
export function isCovered() {
  return Boolean(document.querySelector("dialog[open]"));
}
