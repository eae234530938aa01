// Lays a chart out for its real size: the legend, the axes, and the room that is left for marks.
import { h } from "../../core/static/dom.js";
import { LEADING, written } from "./lettering.js";

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 1000];
const LOG_STRIDES = [1, 2, 3, 6];

/**
 * From an axis's units to pixels.
 * @param {Axis} axis
 * @param {number} from
 * @param {number} to
 */
function scaled({ low, high, log }, from, to) {
  const warp = log ? Math.log10 : Number;
  const unit = (to - from) / (warp(high) - warp(low));
  return (/** @type {number} */ value) =>
    Math.round(10 * (from + (warp(value) - warp(low)) * unit)) / 10;
}

/**
 * The numbers of the ticks that have room: all, or every second, fifth or tenth.
 * @param {Axis} axis
 * @param {(value: number) => number} place
 * @param {number[]} needs the pixels that each takes
 */
function spaced({ ticks, log }, place, needs) {
  const along = ticks.map(log ? Math.log10 : Number);
  const step = Math.min(...along.slice(1).map((each, k) => each - along[k]));
  const rank = (/** @type {number} */ k) => k + Math.round(along[0] / step);
  const choices = (log ? LOG_STRIDES : STRIDES).flatMap((stride) => [
    [...ticks.keys()].filter((k) => rank(k) % stride === 0),
    [...ticks.keys()].filter((k) => k % stride === 0),
  ]);
  const apart = (/** @type {number} */ a, /** @type {number} */ b) =>
    Math.abs(place(ticks[a]) - place(ticks[b])) >= (needs[a] + needs[b]) / 2;
  const roomy = (/** @type {number[]} */ kept) =>
    kept.length > 1 && kept.slice(1).every((k, before) => apart(k, kept[before]));
  return choices.find(roomy) ?? [...ticks.keys()].slice(0, 1);
}

export class Frame {
  /** @type {Child[]} */
  parts = [];

  /**
   * @param {Drawing} drawing
   * @param {import("./lettering.js").Lettering} letters
   * @param {number} width
   * @param {number} height
   * @param {number} seen the part of the width that shows without scrolling
   */
  constructor(drawing, letters, width, height, seen) {
    const { x, y, frame, square } = drawing;
    const { em } = letters;
    const table = frame === "table";
    this.drawing = drawing;
    this.letters = letters;
    this.width = width;

    const sideLabel = table && y.label ? em * 1.4 : 0;
    const names = Math.min(letters.widest(y.texts) + 1, width * (table ? 0.27 : 0.34));
    const [first, last] = [x.texts[0], x.texts.at(-1)].map((text) =>
      x.named || !text ? 2 : letters.width(text) / 2,
    );
    this.left = Math.max(y.ticks.length ? sideLabel + names + em * 0.5 : 0, first, 2);
    this.right = width - Math.max(x.log ? last * 0.8 : last, 2);

    const legend = this.#legend(table ? undefined : y.label);
    const columns = this.#columns();
    const label = letters.cut(x.label ?? "", width - 4, 2, em, true);
    const labelled = label.length * em * LEADING;
    const beside = columns.height + labelled + (x.ticks.length ? em * 0.5 : 0);
    this.top = legend + (table ? beside : 0) + (frame === "axes" ? em * 0.55 : 2);
    this.bottom = Math.max(this.top + em, height - (table ? 0 : beside) - 3);
    const shift = square ? this.#squareUp() : 0;
    this.x = scaled(x, this.left, this.right);
    this.y = scaled(y, this.bottom, this.top);

    this.#drawRows(names);
    this.#drawColumns(square ? this.#columns() : columns);
    const half = letters.widest(label, em, true) / 2 + 1;
    const middle = Math.max(half, Math.min((this.left + this.right) / 2, seen - half));
    const level = table ? legend + labelled / 2 + 1 : this.bottom + beside - labelled / 2;
    const side = { x: shift + em * 0.65, y: (this.top + this.bottom) / 2, size: em, turned: true };
    this.parts.push(
      label.length > 0 && written("text.axis-name", label, { x: middle, y: level, size: em }),
      sideLabel > 0 &&
        written("text.axis-name", letters.cut(y.label ?? "", height - this.top, 1, em, true), side),
    );
  }

  /**
   * The pixels of a width and a height in the axes' units.
   * @param {number[]} room
   * @returns {number[]}
   */
  pixels([across, up]) {
    const { x, y } = this.drawing;
    return [
      Math.abs((across * (this.right - this.left)) / (x.high - x.low)),
      Math.abs((up * (this.bottom - this.top)) / (y.high - y.low)),
    ];
  }

  /** Give both axes one unit, and stand in the middle. Gives how far it has moved. */
  #squareUp() {
    const [across, up] = this.pixels([1, 1]);
    const spare = ((this.right - this.left) * (1 - Math.min(1, up / across))) / 2;
    this.bottom = this.top + (this.bottom - this.top) * Math.min(1, across / up);
    this.left += spare;
    this.right -= spare;
    return spare;
  }

  /**
   * The marks' names in rows, and the upward axis's label just over it. Gives their height.
   * @param {string | undefined} label
   */
  #legend(label) {
    const { letters, width } = this;
    const size = Math.max(12, letters.em * 0.92);
    const [line, swatch] = [size * 1.3, size * 2];
    const named = this.drawing.marks.filter((mark) => mark.name);
    const keys = named.map((mark) => {
      const lines = letters.cut(mark.name ?? "", width - swatch - 4, 2, size);
      return { mark, lines, wide: swatch + letters.widest(lines, size) + size * 0.8 };
    });
    const title = letters.cut(label ?? "", width - 2, 2, letters.em, true);
    const titled = letters.widest(title, letters.em, true) + size;
    const all = keys.reduce((sum, key) => sum + key.wide, 0);
    const shared = title.length < 2 && titled + all <= width;
    const spare = shared && (label || this.drawing.square) ? width - all : 1;
    let [x, y, below] = [label ? spare : Math.max(1, spare / 2), 1, 1];
    for (const { mark, lines, wide } of keys) {
      if (x > 1 && x + wide - size * 0.8 > width) [x, y] = [1, below];
      const middle = y + (line * lines.length) / 2;
      this.parts.push(
        h("g", { key: `key ${mark.kind} ${mark.look}`, "data-look": mark.look }, [
          sample(mark, x, middle, size),
          written("text.key", lines, { x: x + swatch, y: middle, size, anchor: "start" }),
        ]),
      );
      below = Math.max(below, y + line * lines.length);
      x += wide;
    }
    if (!label) return below;
    const [from, tall] = [shared ? 1 : below, title.length * letters.em * 1.25];
    const place = { x: 1, y: from + tall / 2, size: letters.em, anchor: "start" };
    this.parts.push(written("text.axis-name", title, place));
    return from + tall;
  }

  /** How the ticks along the width are written. Names shrink, wrap, and at last stand on end. */
  #columns() {
    const { letters } = this;
    const { x } = this.drawing;
    const plain = { size: letters.em, lines: x.texts.map((text) => [text]), turned: false };
    const room = this.pixels([1, 0])[0] - 4;
    const fitted = x.named ? letters.fit(x.texts, room, letters.em * 3.6) : undefined;
    if (fitted && !fitted.fits && x.texts.some((text) => text.length > 3)) {
      const { size } = fitted;
      const lines = x.texts.map((text) => letters.cut(text, letters.em * 6, 1, size));
      return { size, lines, turned: true, height: letters.widest(lines.flat(), size) };
    }
    const { size, lines } = fitted?.fits ? fitted : plain;
    const most = Math.max(0, ...lines.map((each) => each.length));
    return { size, lines, turned: false, height: most * size * LEADING };
  }

  /** @param {{size: number, lines: string[][], turned: boolean}} columns */
  #drawColumns({ size, lines, turned }) {
    const { x: axis, frame } = this.drawing;
    const { top, bottom, letters } = this;
    const [edge, away] = frame === "table" ? [top, -1] : [bottom, 1];
    const gap = axis.named ? 3 : size * 0.6;
    const needs = lines.map((each) => (turned ? size * 1.2 : letters.widest(each, size) + gap));
    for (const k of spaced(axis, this.x, needs)) {
      const x = this.x(axis.ticks[k]);
      const half = turned ? 0 : (lines[k].length * size * LEADING) / 2;
      const anchor = turned ? (away > 0 ? "end" : "start") : "middle";
      const inside = Math.min(x, this.width - (needs[k] - gap) / 2 - 1);
      const place = {
        x: inside,
        y: edge + away * (letters.em * 0.35 + half),
        size,
        anchor,
        turned,
      };
      this.parts.push(
        frame === "axes" && h("path.axis", { d: `M${x} ${bottom}v4` }),
        axis.grid && h("path.gridline", { d: `M${x} ${bottom}V${top}` }),
        written("text.tick", lines[k], place),
      );
    }
    this.parts.push(
      frame === "axes" && h("path.axis", { d: `M${this.left} ${bottom}H${this.right}` }),
    );
  }

  /** @param {number} room for the names */
  #drawRows(room) {
    const { y: axis } = this.drawing;
    const { letters, left } = this;
    const tall = axis.named ? this.pixels([0, 1])[1] : letters.em * 1.2;
    const { size, lines } = letters.fit(axis.texts, room, tall);
    const needs = lines.map((each) => each.length * size * (axis.named ? LEADING - 0.01 : 1.4));
    for (const k of spaced(axis, this.y, needs)) {
      const y = this.y(axis.ticks[k]);
      this.parts.push(
        axis.grid && h("path.gridline", { d: `M${left} ${y}H${this.right}` }),
        written("text.tick", lines[k], { x: left - letters.em * 0.4, y, size, anchor: "end" }),
      );
    }
  }
}

/**
 * A dot, round or with corners.
 * @param {number} x
 * @param {number} y
 * @param {number} r
 * @param {number} [corners]
 * @param {string} [key]
 */
export function dot(x, y, r, corners, key) {
  if (!corners) return h("circle", { key, cx: x, cy: y, r });
  const turns = Array.from({ length: corners }, (_, k) => (2 * Math.PI * k) / corners);
  const points = turns.map((turn) => [x + 1.3 * r * Math.sin(turn), y - 1.3 * r * Math.cos(turn)]);
  return h("polygon", { key, points: points.join(" ") });
}

/**
 * A little of a mark, for the legend.
 * @param {Mark} mark
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function sample({ kind, corners }, x, y, size) {
  if (kind === "dots") return dot(x + size * 1.2, y, size * 0.36, corners);
  if (kind === "line" || kind === "rule")
    return h("path.stroke", { d: `M${x} ${y}h${size * 1.7}` });
  return h("rect", { x: x + size * 0.6, y: y - size * 0.42, width: size, height: size * 0.84 });
}
