// Our plugins for Voilà and JupyterLab. repairs.js hands them over.

/**
 * @typedef {(name: string) => Promise<any>} Shared gives one of Jupyter's own packages
 * @typedef {{lang: string, note: string}} Saved see `once_saved` in carrier.py
 * @typedef {{data: Record<string, any>, metadata: {picklepond?: Saved}}} Output
 */

/** Voilà fetches MathJax, a fifth of all its scripts, even for a page with no formula. */
async function formulasOnDemand(/** @type {Shared} */ shared) {
  const { ILatexTypesetter } = await shared("@jupyterlab/rendermime");
  return {
    id: "picklepond:formulas-on-demand",
    autoStart: true,
    requires: [ILatexTypesetter],
    activate(/** @type {unknown} */ _app, /** @type {{typeset(node: Node): void}} */ typesetter) {
      const typeset = typesetter.typeset.bind(typesetter);
      typesetter.typeset = (node) =>
        /\$|\\[([]|\\begin/.test(node.textContent ?? "") ? typeset(node) : undefined;
    },
  };
}

/** @param {HTMLElement} node @param {Output} output @param {Saved} saved */
function showSaved(node, { data }, { lang, note }) {
  const words = Object.assign(document.createElement("p"), { lang, textContent: `▶ ${note}` });
  words.style.cssText = "margin: 0 0 0.5em; font: bold 1em var(--jp-content-font-family)";
  const text = String(data["text/plain"] ?? "");
  const picture = data["image/png"] && `data:image/png;base64,${data["image/png"]}`;
  const shown = picture
    ? Object.assign(document.createElement("img"), { src: picture, alt: text, width: 560 })
    : Object.assign(document.createElement("pre"), { textContent: text });
  shown.style.cssText = "max-width: 100%; margin: 0; white-space: pre-wrap";
  node.replaceChildren(words, shown);
}

/** A saved notebook outlives its kernel. JupyterLab would show "model not found" for each piece. */
async function savedPieces(/** @type {Shared} */ shared) {
  const { RenderedCommon } = await shared("@jupyterlab/rendermime");
  const { WidgetRenderer } = await shared("@jupyter-widgets/jupyterlab-manager");
  const plain = RenderedCommon.prototype.renderModel;
  const live = WidgetRenderer.prototype.renderModel;

  // A notebook that is not trusted, such as one that was run only in part, gets no widget.
  RenderedCommon.prototype.renderModel = async function (
    /** @type {Output} */ output,
    /** @type {unknown[]} */ ...rest
  ) {
    const saved = output.metadata.picklepond;
    return saved ? showSaved(this.node, output, saved) : plain.call(this, output, ...rest);
  };

  WidgetRenderer.prototype.renderModel = async function (/** @type {Output} */ output) {
    const saved = output.metadata.picklepond;
    if (!saved) return live.call(this, output);
    showSaved(this.node, output, saved);
    const manager = await this._manager.promise;
    const id = output.data[this.mimeType].model_id;
    if (!manager.has_model(id)) await manager.get_model(id).catch(() => {}); // which waits a little
    if (manager.has_model(id)) return live.call(this, output);
    this._rerenderMimeModel = output; // Its kernel may yet turn out to be running.
  };
}

export async function plugins(/** @type {Shared} */ shared) {
  if ("voila" in document.body.dataset) return [await formulasOnDemand(shared)];
  await savedPieces(shared);
  return [];
}
