// The blocks of the counting and the review. Python has done every sum.
import { picture } from "./controls.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} a shape as well as a colour for each verdict */
const VERDICT_SIGNS = { best: "✓", close: "≈", costly: "!" };

/** @param {string | undefined} mark */
function verdictSign(mark) {
  return mark && h("span.sign", { "data-mark": mark, "aria-hidden": "true" }, VERDICT_SIGNS[mark]);
}

/** @satisfies {Partial<Drawers>} */
export const REVIEW_BLOCKS = {
  lead: (_view, { text, mark }) => h("p.finding", {}, verdictSign(mark), h("span", {}, text)),

  working: (_view, { label, lines, open }) =>
    h(
      "details.working",
      { key: label, open },
      h("summary", {}, label),
      lines.map((line) => h("p", {}, line)),
    ),

  progress: (_view, { label, done, total }) =>
    h("label.weighing", {}, label, h("progress", { value: done, max: total })),

  ledger: (_view, { label, rows }) =>
    h(
      "table.ledger",
      {},
      h("caption", {}, label),
      h(
        "tbody",
        {},
        rows.map((row) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, row.label, " ", h("small", {}, row.note)),
            h("td", {}, row.text),
          ),
        ),
      ),
    ),

  trail: (view, { legend, rows }) =>
    h(
      "div.trail",
      {},
      h(
        "p.trail-key",
        {},
        legend.map(({ mark, text }) => h("span", {}, verdictSign(mark), text)),
      ),
      rows.map(({ label, turns }) =>
        h(
          "div.trail-row",
          { role: "group", "aria-label": label },
          rows.length > 1 && h("b", { "aria-hidden": "true" }, label),
          turns.map(({ art, mark, label, act }) =>
            h(
              "button",
              { type: "button", "aria-label": label, title: label, onclick: () => view.fire(act) },
              picture(view, art, "card"),
              verdictSign(mark),
            ),
          ),
        ),
      ),
    ),

  position: (view, { label, groups }) =>
    h(
      "div.then",
      {},
      h("b.legend", {}, label),
      groups.map((group) =>
        h(
          "div",
          {},
          h("p", {}, group.label),
          h(
            "div.then-cards",
            {},
            group.cards.map(({ art, label, played }) =>
              h("span", { "data-played": played }, picture(view, art, "card", label)),
            ),
          ),
        ),
      ),
    ),

  values: (_view, { label, rows }) =>
    h(
      "table.worth",
      {},
      h("caption", {}, label),
      h(
        "tbody",
        {},
        rows.map((row) =>
          h(
            "tr",
            { "data-yours": row.yours },
            h("th", { scope: "row" }, row.label),
            h("td", {}, row.text),
            h("td.worth-bar", {}, h("i", { style: `--share: ${row.share}` })),
            h("td", {}, h("small", {}, row.note)),
          ),
        ),
      ),
    ),

  spread: (_view, { label, series, columns, real, says, assumes }) => {
    const spoken = series.map(
      (name, n) => `${name}: ${columns.map((c) => `${c.label} × ${c.bars[n].count}`).join(", ")}`,
    );
    return h(
      "div.redeals",
      {},
      h("b.legend", {}, label),
      h(
        "div.redeal-plot",
        { role: "img", "aria-label": [label, ...spoken].join(". ") },
        columns.map((column) =>
          h(
            "span.redeal-column",
            { "data-real": column.real },
            h(
              "span",
              {},
              column.bars.map(({ count, share }, n) =>
                h("i", {
                  "data-series": String(n),
                  "data-none": !count,
                  style: `--share: ${share}`,
                }),
              ),
            ),
            h("small", {}, column.label),
          ),
        ),
      ),
      says.map((line, n) => h("p", {}, h("i", { "data-series": String(n) }), line)),
      h("p", {}, h("i", { "data-real": true }), real),
      h("small", {}, assumes),
    );
  },
};
