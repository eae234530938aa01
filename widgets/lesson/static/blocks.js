// The blocks that a sheet is made of.
import { control, picture } from "../../table/static/controls.js";
import { h } from "../../table/static/dom.js";

/**
 * Text, in which `**this**` is bold.
 * @param {string} text
 */
function stressed(text) {
  return text.split(/\*\*(.+?)\*\*/).map((piece, place) => (place % 2 ? h("b", {}, piece) : piece));
}

/** @type {{[Kind in keyof Blocks]: (pen: Pen, block: Blocks[Kind]) => Child}} */
const BLOCKS = {
  note: (pen, { text, look, art, key }) =>
    h("p.note", { key: key ?? look, "data-look": look }, [
      picture(pen, art, "icon"),
      h("span", {}, stressed(text)),
    ]),

  hand: (pen, { cards, text, hit }) =>
    h("div.drawn", { "data-hit": hit }, [
      h(
        "span.spread",
        {},
        cards.map((card) => picture(pen, card.art, "card", card.label)),
      ),
      text && h("b", {}, text),
    ]),

  hands: (pen, { rows }) =>
    h(
      "div.draws",
      {},
      rows.map((row) => BLOCKS.hand(pen, row)),
    ),

  chart: (_pen, { src, text, more }) =>
    h("div.chart", {}, [
      h("img", { src, alt: text }),
      h("details", {}, h("summary", {}, more), h("p", {}, text)),
    ]),

  charts: (pen, { charts }) =>
    h(
      "div.charts",
      {},
      charts.map((chart) => BLOCKS.chart(pen, chart)),
    ),

  grid: (_pen, { text, rows }) =>
    h("div.grid", { tabindex: "0", role: "group", "aria-label": text }, [
      h("p", {}, text),
      h(
        "table",
        {},
        rows.map((row) =>
          h(
            "tr",
            {},
            row.map((cell) => h("td", {}, cell)),
          ),
        ),
      ),
    ]),

  buttons: (pen, { buttons }) =>
    h(
      "div.buttons",
      {},
      buttons.map((button) => control(pen, button)),
    ),

  entry: (pen, { label, options, long, value, shut, submit }) => {
    const onsubmit = (/** @type {Event & {currentTarget: HTMLFormElement}} */ event) => {
      event.preventDefault();
      pen.fire({ do: "answer", entry: new FormData(event.currentTarget).get("entry") ?? "" });
    };
    const typed = { name: "entry", readonly: shut, autocomplete: "off" };
    const radios = options?.map((option) => {
      const marked = { value: option, checked: option === value, disabled: shut, required: true };
      return h("label.check", {}, h("input", { type: "radio", name: "entry", ...marked }), option);
    });
    return h("form.entry", { onsubmit, "data-wide": Boolean(options) || long }, [
      radios
        ? h("div.options", { role: "radiogroup", "aria-label": label }, radios)
        : h("label.field", {}, [
            h("span", {}, label),
            long ? h("textarea", { ...typed, rows: "3" }, value) : h("input", { ...typed, value }),
          ]),
      !shut && h("button.button", { type: "submit", "data-primary": true }, submit),
    ]);
  },
};

/**
 * @template {keyof Blocks} Kind
 * @param {Pen} pen
 * @param {Blocks[Kind] & {kind: Kind}} block
 */
export function drawBlock(pen, block) {
  return BLOCKS[block.kind](pen, block);
}
