// What the keyboard does at the table, beyond Tab and Enter.
import { all } from "../../core/static/dom.js";

const ONE_NUMBER_MS = 1500;
let typed = { digits: "", at: 0 };

/**
 * The arrow keys move along the hand, or along the choices.
 * @param {KeyboardEvent} event
 */
export function followArrows(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const from = event.target;
  if (!step || event.altKey || !(from instanceof HTMLElement)) return;
  const row = from.closest(".pp-hand, .pp-choices, .pp-keys");
  if (!row) return;
  const buttons = all(row, "button");
  buttons.at((buttons.indexOf(from) + step) % buttons.length)?.focus();
  event.preventDefault();
}

/**
 * Typing a number goes to its key. Enter then says it, since a 1 may be the start of 12.
 * @param {Element} root
 * @param {KeyboardEvent} event
 */
export function followDigits(root, { key, timeStamp, ctrlKey, metaKey }) {
  if (!/^\d$/.test(key) || ctrlKey || metaKey) {
    if (key !== "Shift") typed.digits = ""; // some layouts need Shift for a digit
    return;
  }
  const keys = all(root, "[data-say]");
  const longer = timeStamp - typed.at < ONE_NUMBER_MS ? typed.digits + key : key;
  const digits = keys.some((each) => each.dataset.say?.startsWith(longer)) ? longer : key;
  typed = { digits, at: timeStamp };
  keys.find((each) => each.dataset.say === digits)?.focus();
}
