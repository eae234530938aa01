// Each widget's own script. It starts the module that they all share: see carrier.py.

/**
 * @typedef {{get(name: "address" | "text"): string, loading?: Promise<Module>}} Carrier
 * @typedef {{model: {get(name: "style"): Carrier}}} Context
 * @typedef {{initialize?(context: Context): unknown, render(context: Context): unknown}} Widget
 * @typedef {{default: Widget | (() => Widget), styleSheet: string}} Module
 */

/** @param {Carrier} carrier */
async function load(carrier) {
  const address = carrier.get("address")
    ? location.origin + carrier.get("address")
    : URL.createObjectURL(new Blob([carrier.get("text")], { type: "text/javascript" }));
  /** @type {Module} */
  const module = await import(address);
  document.getElementById("picklepond-styles")?.remove(); // an earlier kernel's
  const style = document.head.appendChild(document.createElement("style"));
  Object.assign(style, { id: "picklepond-styles", textContent: module.styleSheet });
  return module;
}

export default () => {
  /** @type {Widget} */
  let widget;
  return {
    async initialize(/** @type {Context} */ context) {
      const carrier = context.model.get("style");
      carrier.loading ??= load(carrier);
      const entry = (await carrier.loading).default;
      widget = typeof entry === "function" ? entry() : entry;
      return widget.initialize?.(context);
    },
    render: (/** @type {Context} */ context) => widget.render(context),
  };
};
