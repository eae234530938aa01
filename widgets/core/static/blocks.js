// Every kind of block, for a piece, a panel or the middle of a table.
import { drawChart } from "../../charts/static/chart.js";
import { CARD_BLOCKS } from "./card_blocks.js";
import { picture } from "./controls.js";
import { h } from "./dom.js";
import { FORM_BLOCKS } from "./form_blocks.js";
import { LESSON_BLOCKS } from "./lesson_blocks.js";
import { MARK_BLOCKS } from "./mark_blocks.js";
import { REVIEW_BLOCKS } from "./review_blocks.js";
import { worded } from "./worded.js";

/** @type {Drawers} */
const BLOCKS = {
  ...CARD_BLOCKS,
  ...FORM_BLOCKS,
  ...LESSON_BLOCKS,
  ...MARK_BLOCKS,
  ...REVIEW_BLOCKS,

  text: (_view, { text }) => h("p", {}, text),

  list: (_view, { items, start, log }) =>
    h(
      "ol.list",
      { start, "data-log": log },
      items.map((item) => h("li", {}, item)),
    ),

  note: (view, { text, look, art, key, refusal, plain, formulas }) =>
    h("p.note", { key: key ?? look, "data-look": look, "data-refusal": refusal }, [
      picture(view, art, "icon"),
      h("span", {}, plain ? text : worded(text, formulas)),
    ]),

  chart: drawChart,

  charts: (view, { charts }) => h("div.charts", {}, view.blocks(...charts)),

  grid: (view, { text, rows, headed, named, wraps }) =>
    h("div.grid", { tabindex: "0", role: "group", "aria-label": text, "data-wraps": wraps }, [
      h("p", {}, text),
      h(
        "table",
        {},
        rows.map((row, place) =>
          h(
            "tr",
            {},
            row.map((cell, column) =>
              h(
                cell && (place ? named && !column : headed) ? "th" : "td",
                {
                  colspan: typeof cell !== "string" && cell.spans,
                  scope: named && place > 0 && !column && "row",
                },
                typeof cell === "string" ? h("bdi", {}, cell) : view.blocks(cell),
              ),
            ),
          ),
        ),
      ),
    ]),

  qr: (_view, { src, text }) => h("img.qr", { src, alt: text }),

  heading: (_view, { text, top }) => h(top ? "h1.heading" : "h2.heading", {}, text),

  fold: (view, { text, blocks }) =>
    h(
      "details.fold",
      { key: text },
      h("summary", {}, text),
      h("div.column", {}, view.blocks(...blocks)),
    ),

  box: (view, { key, look, blocks, calls }) =>
    h("div.box.column", { key, "data-box": look, "data-calls": calls }, view.blocks(...blocks)),
};

/**
 * @param {AnyView} view
 * @param {Block} block
 */
export function drawBlock(view, block) {
  return /** @type {(view: AnyView, block: Block) => Child} */ (BLOCKS[block.kind])(view, block);
}
