// The browser's half of a page's widgets: what anywidget and Jupyter are under Voilà.
// The site uses it too.

export const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const PICTURES = ["image/svg+xml", "image/png", "image/jpeg"];
const KINDS = [WIDGET_VIEW, "text/html", ...PICTURES, "text/plain"];

/**
 * @typedef {typeof import("../../../core/static/widget.js").default} Entry
 * @typedef {NonNullable<FromPython["model"]>} ModelId
 * @typedef {(model: ModelId, act: Act, buffers: ArrayBuffer[]) => void} Send
 */

/** One widget, which may have any number of views. */
class Widget extends EventTarget {
  /** @type {Update | undefined} */
  update;
  hidden = false;
  /** @type {ReturnType<Entry> | undefined} */
  script;
}

export class Models {
  /** @type {Map<ModelId, Widget>} */
  #widgets = new Map();

  /**
   * @param {Entry} entry
   * @param {Send} send
   * @param {AbortSignal} signal ends every view
   */
  constructor(entry, send, signal) {
    this.entry = entry;
    this.send = send;
    this.signal = signal;
  }

  /**
   * @param {FromPython} message
   * @param {ArrayBuffer[]} buffers
   */
  take({ model = 0, update, reply, hidden }, buffers = []) {
    const widget = this.#widgets.get(model) ?? new Widget();
    this.#widgets.set(model, widget);
    widget.update = update ?? widget.update;
    widget.hidden = hidden ?? widget.hidden;
    if (update && !widget.script) {
      widget.script = this.entry();
      widget.script.initialize({ model: this.#model(model, widget, this.signal) });
    }
    const kind = update ? "change:_update" : reply ? "msg:custom" : "hidden";
    const detail = [reply, buffers.map((buffer) => new DataView(buffer))];
    widget.dispatchEvent(new CustomEvent(kind, { detail }));
  }

  /**
   * Tell every view that Python is there. One that is `working` takes no more presses.
   * @param {boolean} working
   */
  beat(working) {
    for (const model of this.#widgets.keys()) this.take({ model, reply: { working } });
  }

  /**
   * Gives what ends the view.
   * @param {ModelId} model
   * @param {HTMLElement} el
   */
  render(model, el) {
    const widget = this.#widgets.get(model);
    if (!widget?.script) return () => {};
    const open = new AbortController();
    const { signal } = open;
    const follow = () => el.toggleAttribute("hidden", widget.hidden);
    widget.addEventListener("hidden", follow, { signal });
    follow();
    const close = widget.script.render({ model: this.#model(model, widget, signal), el });
    signal.addEventListener("abort", () => close?.());
    this.signal.addEventListener("abort", () => open.abort(), { signal });
    return () => open.abort();
  }

  /**
   * @param {ModelId} number
   * @param {Widget} widget
   * @param {AbortSignal} signal
   * @returns {Model}
   */
  #model(number, widget, signal) {
    const model = {
      get: () => widget.update,
      /** @type {(kind: string, listener: (...detail: unknown[]) => void) => void} */
      on: (kind, listener) => {
        const hear = (/** @type {Event} */ event) => listener(...Reflect.get(event, "detail"));
        widget.addEventListener(kind, hear, { signal });
      },
      /** @type {(act: Act, callbacks: undefined, buffers?: ArrayBuffer[]) => void} */
      send: (act, _callbacks, buffers = []) => this.send(number, act, buffers),
      widget_manager: {
        rendermime: this.renderers,
        get_model: (/** @type {ModelId} */ id) => id,
        create_view: (/** @type {ModelId} */ id) => this.#guest(id),
      },
    };
    return /** @type {Model} */ (/** @type {unknown} */ (model));
  }

  /** @param {ModelId} model_id one of ours that is shown inside another */
  #guest(model_id) {
    const renderer = this.renderers.createRenderer(WIDGET_VIEW);
    renderer.renderModel({ data: { [WIDGET_VIEW]: { model_id } } });
    return { luminoWidget: renderer, remove: renderer.dispose };
  }

  /** What outputs.js asks of Jupyter's renderers. */
  get renderers() {
    const models = this;
    class Renderer {
      node = document.createElement("div");
      dispose = () => {};

      /** @param {string} kind */
      constructor(kind) {
        this.kind = kind;
      }

      /** @type {(renderer: Renderer, box: HTMLElement) => void} */
      static attach = (renderer, box) => box.append(renderer.node);

      /** @param {unknown} output */
      async renderModel(output) {
        const { data } = /** @type {{data: Record<string, string>}} */ (output);
        const { kind, node } = this;
        if (kind !== WIDGET_VIEW) return drawPlain(node, kind, data);
        const el = node.appendChild(document.createElement("div")); // as deep as under Voilà
        this.dispose = models.render(Reflect.get(Object(data[kind]), "model_id"), el);
      }
    }
    return {
      preferredMimeType: (/** @type {object} */ data) => KINDS.find((kind) => kind in data),
      createRenderer: (/** @type {string} */ kind) => new Renderer(kind),
      createModel: (/** @type {object} */ output) => output,
    };
  }
}

/**
 * The HTML is a notebook's own, which is trusted as its code is.
 * @param {HTMLElement} node
 * @param {string} kind
 * @param {Record<string, string>} data
 */
function drawPlain(node, kind, data) {
  const make = (/** @type {string} */ tag, /** @type {object} */ properties) =>
    node.append(Object.assign(document.createElement(tag), properties));
  const encoded = kind.endsWith("xml")
    ? `,${encodeURIComponent(data[kind])}`
    : `;base64,${data[kind]}`;
  node.classList.toggle("jp-RenderedImage", PICTURES.includes(kind)); // as steps.css knows it
  if (PICTURES.includes(kind)) make("img", { src: `data:${kind}${encoded}`, alt: "" });
  else if (kind === "text/html") make("div", { className: "pond-prose", innerHTML: data[kind] });
  else make("pre", { className: "pond-printed", textContent: data[kind], tabIndex: 0 });
}
