// The live odds beside the hand.
import { control } from "../../core/static/controls.js";
import { h } from "../../core/static/dom.js";

/**
 * The box stays between turns, so that the hand does not jump.
 * @param {AnyView} view
 * @param {OddsPlace} box
 * @param {BoardScene} scene
 * @param {Odds | undefined} latest
 */
export function drawOdds(view, { label, idle }, scene, latest) {
  const odds = scene.odds && scene.odds.of === latest?.of ? latest : undefined;
  return h(
    "div.odds",
    { role: "group", "aria-label": label, "data-odds": odds ? "ready" : "waiting" },
    odds?.rows &&
      h("div.odds-table", { tabindex: "0", role: "group", "aria-label": odds.text }, [
        oddsTable(odds),
      ]),
    h(
      "div.odds-foot",
      {},
      h("p", {}, odds?.text ?? (scene.odds ? "…" : idle)),
      odds?.more && control(view, odds.more),
    ),
  );
}

/** @param {Odds} odds */
function oddsTable({ corner, moves = [], rows = [] }) {
  const heads = moves.map(({ text, note }) =>
    h("th", { scope: "col" }, h("b", {}, text), note && [" ", h("small", {}, note)]),
  );
  const lines = rows.map(({ label, cells }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "table",
    { "data-many": moves.length > 5, style: `--moves: ${moves.length}` },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, corner), heads)),
    h("tbody", {}, lines),
  );
}
