// Does for a page of our own widgets what Voilà, its widget manager and anywidget do for any other.
import { KernelLine } from "./kernel.js";
import { Models, WIDGET_VIEW } from "./models.js";

/** @typedef {import("./kernel.js").Json} Json */

/** @param {Element | null} script */
const jsonIn = (script) => JSON.parse(String(script?.textContent));

/** @param {string} reference */
const modelId = (reference) => reference.replace("IPY_MODEL_", "");

class DirectPage {
  /** @type {Map<string, Json>} Every model's state, layouts included. */
  #states = new Map();
  /** @type {Promise<Models> | undefined} */
  #models;

  constructor() {
    const { baseUrl, kernelId } = jsonIn(document.getElementById("jupyter-config-data"));
    this.line = new KernelLine(
      `${location.origin}${baseUrl}api/kernels/${kernelId}`,
      (message) => this.#hear(message),
      () => this.#askForStates(),
    );
  }

  #askForStates() {
    const comm_id = `control-${Date.now()}`;
    this.line.send("comm_open", { comm_id, target_name: "jupyter.widget.control", data: {} });
    this.line.send("comm_msg", { comm_id, data: { method: "request_states" } });
  }

  /** @param {import("./kernel.js").Heard} message */
  #hear({ kind, content: { comm_id: model, data }, buffers }) {
    if (kind === "comm_close") this.#tell({ model, hidden: true });
    else if (data?.method === "update_states") this.#restore(data.states);
    else if (data?.method === "custom") this.#tell({ model, reply: data.content }, buffers);
    else if (data?.state && this.#models) this.#change(model, data.state);
  }

  /**
   * After a broken line, a view asks by itself for an update that it missed. The latest alone would
   * not do, since it may go on from an earlier one.
   * @param {Json} states
   */
  #restore(states) {
    const first = !this.#models;
    const all = Object.values(states).map((each) => each.state);
    this.#models ??= this.#load(all.find((state) => "address" in state));
    for (const [model, { state }] of Object.entries(states)) {
      if (!this.#states.get(model)?._update?.n) this.#change(model, state);
    }
    if (first) this.#models.then(showOutputs);
  }

  /**
   * @param {string} model
   * @param {Json} changed
   */
  #change(model, changed) {
    const state = { ...this.#states.get(model), ...changed };
    this.#states.set(model, state);
    if (changed._update) this.#tell({ model, update: changed._update });
    for (const [widget, { layout, _update }] of this.#states) {
      if (!_update || (widget !== model && modelId(layout ?? "") !== model)) continue;
      const hidden = this.#states.get(modelId(layout ?? ""))?.display === "none";
      this.#tell({ model: widget, hidden });
    }
  }

  /** @type {Models["take"]} */
  #tell(message, buffers) {
    this.#models?.then((models) => models.take(message, buffers));
  }

  /** @param {Json} carrier see carrier.py */
  async #load({ address, text }) {
    const blob = new Blob([text], { type: "text/javascript" });
    const module = await import(address || URL.createObjectURL(blob));
    const style = document.head.appendChild(document.createElement("style"));
    Object.assign(style, { id: "picklepond-styles", textContent: module.styleSheet });
    /** @type {import("./models.js").Send} */
    const send = (comm_id, content, buffers) =>
      this.line.send("comm_msg", { comm_id, data: { method: "custom", content } }, buffers);
    return new Models(module.default, send, new AbortController().signal);
  }
}

/** @param {Models} models */
function showOutputs(models) {
  const kind = "application/vnd.voila.cell-output+json";
  for (const output of document.querySelectorAll(`script[type="${kind}"]`)) {
    const el = Object.assign(document.createElement("div"), { className: "jp-OutputArea-child" });
    output.replaceWith(el);
    models.render(jsonIn(output).data[WIDGET_VIEW].model_id, el);
  }
  Object.assign(window, { themeLoaded: true }); // as Voilà tells opening.js
  Reflect.get(window, "voila_finish")();
}

new DirectPage();
