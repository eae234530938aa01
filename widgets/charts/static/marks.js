// Each kind of mark, as SVG.
import { h } from "../../core/static/dom.js";
import { dot } from "./frame.js";
import { LEADING, written } from "./lettering.js";

/** @typedef {import("./frame.js").Frame} Frame */

/**
 * @param {Frame} frame
 * @param {number[][]} points
 */
function through({ x, y }, points) {
  return `M${points.map((point) => `${x(point[0])} ${y(point[1])}`).join("L")}`;
}

/** @type {(frame: Frame, mark: Mark) => Child} */
const area = (frame, { at }) => h("path", { d: `${through(frame, at)}Z` });

/** @type {Record<Mark["kind"], (frame: Frame, mark: Mark) => Child>} */
const MARKS = {
  band: area,
  shape: area,
  line: (frame, { at }) => h("path.stroke", { d: through(frame, at) }),

  rule: (frame, { at, look }) => {
    const d = at.map((row) => through(frame, [row, row.slice(2)])).join("");
    // The truth must show against the bars that it crosses.
    return [look === "truth" && h("path.stroke.casing", { d }), h("path.stroke", { d })];
  },

  bars: ({ x, y }, { at, shades }) =>
    at.map(([x0, y0, x1, y1], k) =>
      h("rect", {
        key: `${x0} ${y0}`,
        x: x(x0),
        y: Math.min(y(y0), y(y1)),
        width: Math.max(2, x(x1) - x(x0)).toFixed(1),
        // What is rare must not look impossible.
        height: Math.max(y0 === y1 ? 0 : 1.5, Math.abs(y(y1) - y(y0))).toFixed(1),
        "fill-opacity": shades?.[k],
      }),
    ),

  dots: (frame, { at, room, corners, drops }) => {
    const { em } = frame.letters;
    const widest = room ? Math.min(...frame.pixels(room)) * 0.46 : em * 0.33;
    const r = Math.max(1.5, Math.min(widest, em * (drops ? 0.7 : 0.45)));
    return at.map((row) =>
      dot(frame.x(row[0]), frame.y(row[1]), r, corners, drops ? row.join() : undefined),
    );
  },

  text: (frame, { at, look, texts = [], room = [1, 1] }) => {
    const [across, up] = frame.pixels(room);
    const bold = ["name", "total", "value"].includes(look);
    const { letters } = frame;
    const unbroken = letters.fit(texts, across - 2, Math.min(up, letters.em * 1.2), bold);
    const legible = unbroken.fits && unbroken.size >= letters.em * 0.8;
    const { fits, size, lines } = legible ? unbroken : letters.fit(texts, across - 2, up, bold);
    if (!fits && (look === "value" || look === "entry")) return []; // A touch still gives them.
    return at.map((row, k) => {
      const [x, y] = [frame.x(row[0]), frame.y(row[1]) - (look === "value" ? size * 0.75 : 0)];
      const text = written("text", lines[k], { x, y, size });
      if (look !== "hit" && look !== "node") return text;
      const width = letters.widest(lines[k], size) + size * 0.6;
      const height = size * (lines[k].length * LEADING + 0.35);
      return [h("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 6 }), text];
    });
  },
};

/**
 * @param {Frame} frame
 * @param {Mark} mark
 */
export function drawMark(frame, mark) {
  const { kind, look, drops } = mark;
  const props = { key: `${kind} ${look}`, "data-mark": kind, "data-look": look };
  return h("g", { ...props, "data-drops": drops }, MARKS[kind](frame, mark));
}
