// A lesson's sentences, in which `**this**` is bold and `$this$` may be a formula.
import { h } from "./dom.js";

/**
 * Only what Python has found and set is a formula. All else stays text.
 * @param {string} text
 * @param {Record<string, string>} [formulas] MathML, by how each is written
 * @returns {Child}
 */
export function worded(text, formulas = {}) {
  const written = Object.keys(formulas).sort((a, b) => b.length - a.length);
  const stops = ["**", ...written].map((each) => each.replace(/[^\w\s]/g, "\\$&"));
  const pieces = text.split(new RegExp(`(${stops.join("|")})`));
  /** @type {Child[][]} The odd ones are bold. */
  const runs = [[]];
  for (const [place, piece] of pieces.entries()) {
    const pairs = runs.length % 2 === 0 || pieces.includes("**", place + 1);
    const formula = written.includes(piece) && h("span", { svg: formulas[piece] });
    if (piece === "**" && pairs) runs.push([]);
    else runs[runs.length - 1].push(formula || piece);
  }
  return runs.map((run, place) => (place % 2 ? h("b", {}, run) : run));
}
