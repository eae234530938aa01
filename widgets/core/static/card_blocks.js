// The blocks that show cards, and what lies in the middle of a table. None belongs to one game.
import { picture } from "./controls.js";
import { h } from "./dom.js";

/** @type {Map<string, string>} */
const addresses = new Map();

/**
 * Dozens of cards are dealt at a press. As an image each is one element to style, not fifty.
 * @param {string} svg empty until the picture has come
 */
function addressOf(svg) {
  if (svg && !addresses.has(svg)) {
    addresses.set(svg, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
  return addresses.get(svg);
}

/**
 * A card, or a coin, a die or a ball. One with no picture has its label written on it.
 * @param {AnyView} view
 * @param {CardFace} card
 */
function anyCard(view, { art, label, square, caption }) {
  if (!art) return h("bdi.card.written", {}, label);
  const src = addressOf(view.art(art));
  if (!square) return h("img.art.card", { src, alt: label });
  const name = caption && h("small", { "aria-hidden": "true" }, caption);
  return h("span.thing", {}, h("img.art.square", { src, alt: label }), name);
}

/** @satisfies {Partial<Drawers>} */
export const CARD_BLOCKS = {
  cards: (view, { label, cards }) =>
    h(
      "ul.cards",
      { "aria-label": label, "data-five": cards.length >= 5, "data-six": cards.length >= 6 },
      cards.map((card) =>
        h(
          "li.placed",
          { key: card.spot, "data-tagged": Boolean(card.tag) },
          h(
            "span.place",
            { "data-spot": card.spot, "data-landing": !card.art },
            picture(view, card.art, "card", card.label),
          ),
          card.pips &&
            h(
              "span.pips",
              {},
              card.pips.map((full) => h("i", { "data-full": full })),
            ),
          card.caption &&
            h("span.caption", {}, picture(view, card.face, "face"), h("bdi", {}, card.caption)),
          card.tag && h("span.tag", {}, card.tag),
        ),
      ),
    ),

  steps: (view, { text, danger, steps }) =>
    h(
      "div.steps",
      { "data-danger": danger },
      h(
        "span.dots",
        { "aria-hidden": "true" },
        steps.map((step) =>
          h("span.step", { "data-state": step.state, "data-last": Boolean(step.art) }, [
            step.text,
            picture(view, step.art, "token"),
          ]),
        ),
      ),
      h("b", {}, text),
    ),

  sum: (view, { label, terms }) =>
    h(
      "div.sum",
      { role: "img", "aria-label": label },
      terms.map((term) =>
        h("span.term", {}, term.text, picture(view, term.art, term.card ? "card" : "token")),
      ),
    ),

  line: (view, { label, stops, at, hopper, bubble }) =>
    h(
      "div.line",
      { role: "img", "aria-label": label, style: `--stops: ${stops.length}; --at: ${at}` },
      h(
        "span.hopper",
        { "data-at": String(at), "data-far": at > stops.length / 2 },
        picture(view, hopper, "frog"),
        bubble && h("span.bubble", { key: bubble }, bubble),
      ),
      stops.map((stop) =>
        h(
          "span.stop",
          { "data-goal": stop.goal, "data-hopped": stop.hopped, "data-empty": !stop.art },
          picture(view, stop.art, "pad"),
          h("b", {}, stop.text),
        ),
      ),
    ),

  piles: (view, { stock, caption, cards }) =>
    h(
      "div.piles",
      {},
      h(
        "div.stock",
        {},
        h("span.place", { "data-spot": "stock" }, picture(view, stock.art, "card")),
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
            h("span.place", { key: spot, "data-spot": spot }, picture(view, art, "card", label)),
          ),
        ),
        h("span.caption", {}, caption),
      ),
    ),

  winners: (view, { crown, faces, text }) =>
    h(
      "div.winners",
      {},
      faces.map((face) =>
        h("span.portrait", {}, picture(view, face, "face"), picture(view, crown, "crown")),
      ),
      h("b", {}, text),
    ),

  count: (view, { label, rows }) =>
    h(
      "ol.count",
      { "aria-label": label, "data-long": rows.length > 4 },
      rows.map((row) =>
        h(
          "li",
          {},
          picture(view, row.face, "face"),
          h("span.who", {}, h("bdi", {}, row.name), " ", h("small", {}, row.how)),
          h("b", {}, row.total),
        ),
      ),
    ),

  hand: (view, { cards, text, hit, key }) =>
    h("div.drawn", { key, "data-hit": hit }, [
      cards.length > 0 &&
        h(
          "span.spread",
          {},
          cards.map((card) => anyCard(view, card)),
        ),
      text && h("b", {}, text),
    ]),

  hands: (view, { rows, strip }) =>
    h(
      "div.draws",
      strip ? { "data-strip": true, role: "group", "aria-label": strip, tabindex: "0" } : {},
      view.blocks(...rows),
    ),

  felt: (view, { theme, middle, hand }) =>
    h("div.cloth", { "data-theme": theme }, view.blocks(...middle), view.blocks(hand)),
};
