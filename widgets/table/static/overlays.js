// What opens over the table: a panel, and a notice.
import { isVoila } from "./browser.js";
import { control, picture } from "./controls.js";
import { h } from "./dom.js";
import { drawFigure, isFigure } from "./figures.js";
import { drawPart } from "./parts.js";

/**
 * @param {Pen} pen
 * @param {Panel} panel
 * @param {Button} close
 */
export function drawPanel(pen, panel, close) {
  const { submit } = panel;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (submit?.act) pen.fire(submit.act, event);
  };
  const onclick = (/** @type {Event} */ event) => {
    if (event.target === event.currentTarget && !submit) pen.fire({ do: "close" });
  };
  return h(
    "div.shade",
    { onclick },
    h(
      "div.panel",
      { key: panel.name, role: "dialog", "aria-label": panel.title, "data-panel": panel.name },
      h("div.head", {}, h("b", {}, panel.title), control(pen, close, "tool")),
      h(
        "form",
        { onsubmit },
        h(
          "div.sheet",
          { tabindex: "0", role: "group", "aria-label": panel.title },
          panel.blocks.map((block) =>
            isFigure(block) ? drawFigure(pen, block) : drawPart(pen, block),
          ),
        ),
        submit &&
          h(
            "div.foot",
            {},
            h("p.problem", { role: "alert" }, panel.problem),
            h("button.button", { type: "submit", "data-primary": true }, [
              picture(pen, submit.icon, "icon"),
              submit.label,
            ]),
          ),
      ),
    ),
  );
}

/**
 * @param {Pen} pen
 * @param {Notice} notice
 * @param {Button} [close]
 */
export function drawNotice(pen, notice, close) {
  return h(
    "div.notice",
    { key: notice.text, role: "alert" },
    picture(pen, notice.art, "icon"),
    h("p", {}, notice.text),
    notice.buttons.map((button) => control(pen, button)),
    close && control(pen, { ...close, act: { do: "dismiss" } }, "tool"),
  );
}

/**
 * The notice of a silent kernel. In a notebook, a reload would not bring it back.
 * @param {Pen} pen
 * @param {Update["lost"]} lost
 * @param {boolean} isKept
 */
export function drawLost(pen, lost, isKept) {
  const { text, buttons } = isVoila() ? lost : { text: lost.inNotebook, buttons: [] };
  const kept = isKept && lost.kept ? ` ${lost.kept}` : "";
  return drawNotice(pen, { art: lost.art, text: text + kept, buttons });
}
