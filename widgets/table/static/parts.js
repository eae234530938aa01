// The parts that a scene's middle and a panel are made of. None belongs to one game.
import { control, formField, picture } from "./controls.js";
import { h } from "./dom.js";

/** @type {{[Kind in keyof Parts]: (pen: Pen, part: Parts[Kind]) => Child}} */
const PARTS = {
  cards: (pen, { label, cards }) =>
    h(
      "ul.cards",
      { "aria-label": label },
      cards.map((card) =>
        h(
          "li.placed",
          { key: card.spot, "data-tagged": Boolean(card.tag) },
          h(
            "span.place",
            { "data-spot": card.spot, "data-landing": !card.art },
            picture(pen, card.art, "card", card.label),
          ),
          card.pips &&
            h(
              "span.pips",
              {},
              card.pips.map((full) => h("i", { "data-full": full })),
            ),
          card.caption &&
            h("span.caption", {}, picture(pen, card.face, "face"), h("bdi", {}, card.caption)),
          card.tag && h("span.tag", {}, card.tag),
        ),
      ),
    ),

  steps: (pen, { text, danger, steps }) =>
    h(
      "div.steps",
      { "data-danger": danger },
      h(
        "span.dots",
        { "aria-hidden": "true" },
        steps.map((step) =>
          h("span.step", { "data-state": step.state, "data-last": Boolean(step.art) }, [
            step.text,
            picture(pen, step.art, "token"),
          ]),
        ),
      ),
      h("b", {}, text),
    ),

  sum: (pen, { label, terms }) =>
    h(
      "div.sum",
      { role: "img", "aria-label": label },
      terms.map((term) =>
        h("span.term", {}, term.text, picture(pen, term.art, term.card ? "card" : "token")),
      ),
    ),

  line: (pen, { label, stops, at, hopper, bubble }) =>
    h(
      "div.line",
      { role: "img", "aria-label": label, style: `--stops: ${stops.length}; --at: ${at}` },
      h(
        "span.hopper",
        { "data-at": String(at), "data-far": at > stops.length / 2 },
        picture(pen, hopper, "frog"),
        bubble && h("span.bubble", { key: bubble }, bubble),
      ),
      stops.map((stop) =>
        h(
          "span.stop",
          { "data-goal": stop.goal, "data-hopped": stop.hopped, "data-empty": !stop.art },
          picture(pen, stop.art, "pad"),
          h("b", {}, stop.text),
        ),
      ),
    ),

  piles: (pen, { stock, caption, cards }) =>
    h(
      "div.piles",
      {},
      h(
        "div.stock",
        {},
        h("span.place", { "data-spot": "stock" }, picture(pen, stock.art, "card")),
        h("span.caption", {}, stock.caption),
      ),
      h(
        "div.pile",
        {},
        h(
          "span.spread",
          { "data-landing": true },
          cards.length === 0 && h("span.place", { key: "none" }),
          cards.map(({ spot, art, label }) =>
            h("span.place", { key: spot, "data-spot": spot }, picture(pen, art, "card", label)),
          ),
        ),
        h("span.caption", {}, caption),
      ),
    ),

  winners: (pen, { crown, faces, text }) =>
    h(
      "div.winners",
      {},
      faces.map((face) =>
        h("span.portrait", {}, picture(pen, face, "face"), picture(pen, crown, "crown")),
      ),
      h("b", {}, text),
    ),

  count: (pen, { label, rows }) =>
    h(
      "ol.count",
      { "aria-label": label, "data-long": rows.length > 4 },
      rows.map((row) =>
        h(
          "li",
          {},
          picture(pen, row.face, "face"),
          h("span.who", {}, h("bdi", {}, row.name), " ", h("small", {}, row.how)),
          h("b", {}, row.total),
        ),
      ),
    ),

  text: (_pen, { text }) => h("p", {}, text),

  list: (_pen, { items, start, log }) =>
    h(
      "ol.list",
      { start, "data-log": log },
      items.map((item) => h("li", {}, item)),
    ),

  buttons: (pen, { label, buttons, tiles }) =>
    h(
      "div.buttons",
      { role: "group", "aria-label": label, "data-tiles": tiles },
      label && h("b.legend", { "aria-hidden": "true" }, label),
      buttons.map((button) => control(pen, button)),
    ),

  copy: (pen, { label, text, button }) =>
    h(
      "div.copy",
      { key: text },
      h("label.field", {}, h("span", {}, label), h("input", { value: text, readonly: true })),
      control(pen, button),
    ),

  fields: (pen, { label, fields, folded, row }) => {
    const grid = h(
      "div.fields",
      { "data-row": row },
      fields.map((field) => formField(pen, field)),
    );
    if (folded) return h("details", {}, h("summary", {}, label), grid);
    return label ? h("fieldset", {}, h("legend.legend", {}, label), grid) : grid;
  },
};

/**
 * @template {keyof Parts} Kind
 * @param {Pen} pen
 * @param {Parts[Kind] & {kind: Kind}} part
 */
export function drawPart(pen, part) {
  return PARTS[part.kind](pen, part);
}
