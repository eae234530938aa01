// The page's one warning that the browser will not store a learner's work.
import { h, patch } from "./dom.js";

/**
 * Say that a reload would lose the work: once for the page, however many pieces find it out.
 * @param {Unkept} [words]
 */
export function warnUnkept(words) {
  if (!words || document.querySelector("[data-unkept]")) return;
  const bar = Object.assign(document.createElement("div"), { className: "pp" });
  bar.dataset.unkept = "";
  const onclick = () => bar.replaceChildren();
  document.body.prepend(bar);
  patch(bar, [
    h("div.unkept", { role: "alert" }, [
      h("p", {}, words.text),
      h("button.button", { type: "button", onclick }, words.close),
    ]),
  ]);
}
