// Indenting in a plain textarea.

const INDENT = "    ";

/**
 * Type over the selection. Only the old way leaves the browser's Undo working.
 * @param {string} text
 */
function typeOver(text) {
  document.execCommand(text ? "insertText" : "delete", false, text);
}

/**
 * @param {string} text
 * @param {number} place
 */
function startOfLine(text, place) {
  return text.slice(0, place).lastIndexOf("\n") + 1;
}

/**
 * Move the selected lines, or the cursor's, in or out.
 * @param {HTMLTextAreaElement} box
 * @param {boolean} outwards
 */
export function indent(box, outwards) {
  const { value, selectionStart, selectionEnd } = box;
  const selects = selectionEnd > selectionStart;
  const start = startOfLine(value, selectionStart);
  const end = `${value}\n`.indexOf("\n", selects ? selectionEnd - 1 : selectionEnd);
  const lines = value.slice(start, end);
  const moved = outwards ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^/gm, INDENT);
  box.focus();
  if (moved === lines) return;
  box.setSelectionRange(start, end);
  typeOver(moved);
  const cursor = Math.max(start, selectionStart + moved.length - lines.length);
  box.setSelectionRange(selects ? start : cursor, selects ? start + moved.length : cursor);
}

/**
 * A new line starts under the last, or further in after a colon. A phone's keyboard names no keys.
 * @param {InputEvent} event
 */
export function breakLine(event) {
  if (event.inputType !== "insertLineBreak") return;
  const { value, selectionStart } = /** @type {HTMLTextAreaElement} */ (event.target);
  const line = value.slice(startOfLine(value, selectionStart), selectionStart);
  event.preventDefault();
  typeOver(`\n${/^[ \t]*/.exec(line)?.[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
}
