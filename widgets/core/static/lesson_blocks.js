// The blocks that only lessons have: a slider, and a place for another widget.
import { h } from "./dom.js";

/** Shows a widget of any library for as long as it is in the page. */
class GuestWidget extends HTMLElement {
  /** @type {(() => Promise<GuestView>) | undefined} */
  onarrive;
  /** @type {Promise<GuestView> | undefined} */
  #view;

  async connectedCallback() {
    const coming = this.onarrive?.();
    this.#view = coming;
    const view = await coming;
    if (!view || this.#view !== coming) return;
    // Stock widgets measure themselves when Lumino, their toolkit, tells them that they are shown.
    view.luminoWidget.constructor.attach(view.luminoWidget, this);
  }

  disconnectedCallback() {
    this.#view?.then((view) => {
      // Lumino throws if it has to let go of a node that has left the page.
      const node = document.body.appendChild(view.luminoWidget.node);
      view.remove();
      node.remove();
    });
    this.#view = undefined;
  }
}

if (!customElements.get("pp-guest")) customElements.define("pp-guest", GuestWidget);

/** @satisfies {Partial<Drawers>} */
export const LESSON_BLOCKS = {
  slider: (view, { key, label, text, at, last, act }) => {
    const oninput = (/** @type {Event & {target: HTMLInputElement}} */ { target }) =>
      view.fire({ ...act, at: target.valueAsNumber });
    const range = { type: "range", min: "0", max: String(last), value: String(at), oninput };
    return h("label.slider", { key }, [
      h("span", {}, label, " ", h("b", { "aria-hidden": "true" }, text)),
      h("input", { ...range, name: String(act.name), "aria-valuetext": text }),
    ]);
  },

  widget: (view, { model }) => {
    const manager = view.line.model.widget_manager;
    const onarrive = async () => manager.create_view(await manager.get_model(model));
    return h("pp-guest", { key: model, svg: "", onarrive });
  },
};
