// The blocks of a class's marks. Python has done the marking.
import { h, patch } from "./dom.js";

/** @type {WeakMap<Element, string>} A live class is drawn often, and few of its rows change. */
const drawnRows = new WeakMap();

/**
 * @param {AnyView} view
 * @param {Act} act
 * @param {string} text
 * @param {string} [label]
 */
function markLink(view, act, text, label) {
  const onclick = (/** @type {Event} */ event) => view.fire(act, event);
  const looks = { type: "button", title: label ?? text, "aria-label": label, onclick };
  return h("button", looks, h("bdi", {}, text));
}

/** @satisfies {Partial<Drawers>} */
export const MARK_BLOCKS = {
  marks: (view, { label, corner, totals, summed, columns, rows, legend, ring }) => {
    const signs = new Map(legend.map((each) => [each.state, each]));
    const sign = (/** @type {MarkSign | undefined} */ of) =>
      of &&
      h("span.mark-sign", { "data-state": of.state, role: "img", "aria-label": of.label }, of.sign);
    const heads = h("tr", {}, [
      h("th", { scope: "col" }, corner),
      totals.map((text) => h("th", { scope: "col" }, text)),
      columns.map((each) =>
        h("th", { scope: "col" }, markLink(view, each.act, each.text, each.label)),
      ),
    ]);
    const sums = h("tr.mark-sums", {}, [
      h("th", { scope: "row", colspan: totals.length + 1 }, summed),
      columns.map(({ sum }) => h("td", {}, sum)),
    ]);
    const hooks = (/** @type {MarkRow} */ { name, at, away }) => ({
      "data-pupil": name,
      "data-at": String(at),
      "data-away": away,
    });
    const cells = (/** @type {MarkRow} */ row) => [
      h("th", { scope: "row" }, markLink(view, row.act, row.name)),
      row.totals.map((text) => h("td", {}, text)),
      row.states.map((state, k) =>
        h("td.mark-cell", { "data-ringed": row.ringed === k + 1 }, sign(signs.get(state))),
      ),
    ];
    const pupils = rows.map((row) => {
      const text = JSON.stringify([row, row.states.map((state) => signs.get(state))]);
      const inside = (/** @type {Element} */ element) => {
        if (drawnRows.get(element) !== text) patch(element, cells(row));
        drawnRows.set(element, text);
      };
      return h("tr", { key: row.act.name, ...hooks(row), inside });
    });
    return h("div.marks", {}, [
      h(
        "ul",
        {},
        legend.map((each) =>
          h("li", {}, h("span", { "aria-hidden": "true" }, sign(each)), each.label),
        ),
        ring &&
          h("li", { "data-ringed": true }, h("span.mark-sign", { "data-state": "none" }), ring),
      ),
      h("div", { tabindex: "0", role: "group", "aria-label": label }, [
        h("table", {}, h("thead", {}, heads), h("tbody", {}, summed && sums, pupils)),
      ]),
    ]);
  },

  share: (_view, { text, share, sign, state }) =>
    h("p.share", { "data-state": state, style: `--share: ${share}` }, [
      h("span", {}, sign),
      h("b", {}, text),
    ]),
};
