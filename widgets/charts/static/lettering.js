// Measures words, and fits them into the room that a chart has for them.
import { h } from "../../core/static/dom.js";

/** No letters are smaller, in pixels. */
const SMALLEST = 11;
export const LEADING = 1.15;

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/** @type {Map<string, number>} Widths in ems. Most of a chart's words outlast an update. */
const measured = new Map();
const MOST_MEASURED = 5000;

export class Lettering {
  /** @param {Element} element whose font is used */
  constructor(element) {
    const style = getComputedStyle(element);
    this.em = Number.parseFloat(style.fontSize);
    this.family = style.fontFamily;
  }

  /**
   * @param {string} text
   * @param {number} size
   */
  width(text, size = this.em, bold = false) {
    const font = `${bold ? "bold " : ""}100px ${this.family}`;
    let ems = measured.get(font + text);
    if (ems === undefined) {
      ruler ??= /** @type {CanvasRenderingContext2D} */ (
        document.createElement("canvas").getContext("2d")
      );
      ruler.font = font;
      ems = ruler.measureText(text).width / 100;
      if (measured.size > MOST_MEASURED) measured.clear();
      measured.set(font + text, ems);
    }
    return ems * size;
  }

  /**
   * @param {string[]} texts
   * @param {number} size
   */
  widest(texts, size = this.em, bold = false) {
    return Math.max(0, ...texts.map((text) => this.width(text, size, bold)));
  }

  /**
   * Lines of whole words. One long word may stick out.
   * @param {string} text
   * @param {number} room
   */
  wrap(text, room, size = this.em, bold = false) {
    /** @type {string[]} */
    const lines = [];
    for (const word of text ? text.split(" ") : []) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && this.width(longer, size, bold) <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  /**
   * At most so many lines, cut short where they must be. A chart's tips and text have them whole.
   * @param {string} text
   * @param {number} room
   * @param {number} most
   */
  cut(text, room, most, size = this.em, bold = false) {
    const lines = this.wrap(text.slice(0, 300), room, size, bold);
    const kept = Math.max(1, Math.floor(most));
    return [...lines.slice(0, kept - 1), lines.slice(kept - 1).join(" ")]
      .filter(Boolean)
      .map((line) => {
        if (this.width(line, size, bold) <= room) return line;
        const letters = [...line];
        while (letters.length > 1 && this.width(`${letters.join("")}…`, size, bold) > room)
          letters.pop();
        return `${letters.join("")}…`;
      });
  }

  /**
   * The largest letters in which all the texts fit a box, and their lines.
   * @param {string[]} texts
   * @param {number} across
   * @param {number} up
   */
  fit(texts, across, up, bold = false) {
    const least = Math.min(this.em, Math.max(SMALLEST, this.em * 0.65));
    const distinct = [...new Set(texts)];
    const fitsIn = (/** @type {number} */ size) =>
      distinct.every((text) => {
        const lines = this.wrap(text, across, size, bold);
        return lines.length * size * LEADING <= up && this.widest(lines, size, bold) <= across;
      });
    const sizes = [1, 0.9, 0.8, 0.7].map((share) => this.em * share).filter((each) => each > least);
    const found = [...sizes, least].find(fitsIn);
    const size = found ?? least;
    const lines = texts.map((text) => this.cut(text, across, up / size / LEADING, size, bold));
    return { fits: found !== undefined, size, lines };
  }
}

/**
 * Lines of text, with their middle at the height `y`.
 * @param {string} name
 * @param {string[]} lines
 * @param {{x: number, y: number, size: number, anchor?: string, turned?: boolean}} place
 */
export function written(name, lines, { x, y, size, anchor = "middle", turned }) {
  const first = y + size * (0.35 - (LEADING * (lines.length - 1)) / 2);
  const props = { x, y: first, "font-size": size, "text-anchor": anchor };
  return h(
    name,
    { ...props, transform: turned && `rotate(-90 ${x} ${y})` },
    lines.map((line, row) =>
      row ? [" ", h("tspan", { x, y: first + row * size * LEADING }, line)] : line,
    ),
  );
}
