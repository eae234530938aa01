// One view of a question, an experiment or an explanation.
import { readersLanguages } from "../../table/static/browser.js";
import { h, patch } from "../../table/static/dom.js";
import { claimKeys } from "../../table/static/keys.js";
import { Line } from "../../table/static/line.js";
import { drawBlock } from "./blocks.js";

export default {
  /** @param {{model: Model, el: HTMLElement}} context */
  render({ model, el }) {
    const root = el.appendChild(document.createElement("div"));
    root.className = "pp";
    const sent = () => /** @type {SheetReel} */ (/** @type {unknown} */ (model.get("_reel")));
    let busy = false;
    let said = "";

    /** @type {Pen} */
    const pen = {
      art: (key) => sent().art[key],
      refuse() {},
      fire(act) {
        if (act.do === "reload") location.reload();
        // Presses of a million must not pile up behind one another.
        if (busy) return;
        busy = true;
        line.send(act);
        draw();
      },
    };

    const draw = () => {
      const { lang, scenes, title, lost } = sent();
      const focused = root.contains(document.activeElement);
      /** @type {Block[]} */
      const alarm = [
        { kind: "note", look: "wrong", art: lost.art, text: lost.text },
        { kind: "buttons", buttons: lost.buttons },
      ];
      patch(root, [
        h("div.page", { tabindex: "-1", "data-busy": busy }, [
          title && h("b.legend", {}, title),
          [...scenes, ...(line.lost ? alarm : [])].map((block) => drawBlock(pen, block)),
        ]),
        h("div.live", { role: "status" }, line.lost ? lost.text : said),
      ]);
      root.lang = lang;
      const page = /** @type {HTMLElement} */ (root.firstElementChild);
      const active = document.activeElement;
      if (focused && (!root.contains(active) || active?.matches(":disabled"))) {
        page.focus({ preventScroll: true });
      }
    };

    const line = new Line(model, root, () => {
      busy = false;
      draw();
    });
    model.on("change:_reel", () => {
      said = sent().said?.replaceAll("**", "") ?? "";
      draw();
    });
    model.on("msg:custom", (reply) => {
      line.heard();
      if (!busy || !reply.answered) return;
      busy = false;
      draw();
    });
    draw();
    line.send({ do: "hello", address: location.href, languages: readersLanguages() });
    const shown = new AbortController();
    claimKeys(root, shown.signal);
    return () => {
      shown.abort();
      line.close();
    };
  },
};
