// What opens over the table: a panel, and a notice.
import { control, picture, submitButton, submitting } from "../../core/static/controls.js";
import { h } from "../../core/static/dom.js";

/**
 * @param {AnyView} view
 * @param {Panel} panel
 * @param {Button} [close]
 */
export function drawPanel(view, panel, close) {
  const { submit } = panel;
  const onclick = (/** @type {Event} */ event) => {
    if (event.target === event.currentTarget && !submit) view.fire({ do: "close" });
  };
  return h(
    "div.shade",
    { onclick },
    h(
      "div.panel",
      { key: panel.name, role: "dialog", "aria-label": panel.title, "data-panel": panel.name },
      h("div.head", {}, h("b", {}, panel.title), close && control(view, close, "tool")),
      h(
        "form",
        { onsubmit: submitting(view, submit) },
        h(
          "div.contents",
          { tabindex: "0", role: "group", "aria-label": panel.title },
          view.blocks(...panel.blocks),
        ),
        submit &&
          h(
            "div.foot",
            {},
            h("p.problem", { role: "alert" }, panel.problem),
            submitButton(view, submit),
          ),
      ),
    ),
  );
}

/**
 * @param {AnyView} view
 * @param {Notice} notice
 * @param {Button} [close]
 */
export function drawNotice(view, notice, close) {
  return h(
    "div.notice",
    { key: notice.text, role: "alert" },
    picture(view, notice.art, "icon"),
    h("p", {}, notice.text),
    notice.buttons.map((button) => control(view, button)),
    close && control(view, { ...close, act: { do: "dismiss" } }, "tool"),
  );
}
