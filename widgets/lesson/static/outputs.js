// Puts what a step's cells have shown into its page, and takes it out again.
import { all } from "../../core/static/dom.js";

/**
 * @typedef {{node: HTMLElement, renderModel(model: unknown): Promise<void>, dispose(): void}} Renderer
 * @typedef {object} Renderers Jupyter's own, which know widgets, pictures and tables
 * @property {(data: object, safe: "any") => string | undefined} preferredMimeType
 * @property {(kind: string) => Renderer} createRenderer
 * @property {(options: object) => unknown} createModel
 */

/**
 * @param {string} tag
 * @param {Partial<HTMLElement>} properties
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export class Outputs {
  /** @type {Map<HTMLElement, Renderer[]>} By the steps that are filled. */
  #filled = new Map();

  /** @param {Renderers} renderers */
  constructor(renderers) {
    this.renderers = renderers;
  }

  /**
   * @param {HTMLElement} step
   * @param {CellShown[]} cells
   */
  async fill(step, cells) {
    if (this.#filled.has(step)) return;
    /** @type {Renderer[]} */
    const made = [];
    this.#filled.set(step, made);
    const drawing = cells.flatMap(({ cell, outputs }) => {
      const [box] = all(step, `[data-cell="${cell}"]`);
      const isProse = outputs.every((output) => "prose" in output);
      if (outputs.length) box.dataset.shows = isProse ? "prose" : "more";
      return outputs.map((output) => this.#add(box, output, made));
    });
    gatherWords(step);
    await Promise.allSettled(drawing);
    if (this.#filled.get(step) === made) step.removeAttribute("aria-busy");
  }

  /** Its widgets' views end, with their timers. The widgets themselves live on in Python.
   * @param {HTMLElement} step
   */
  empty(step) {
    for (const renderer of this.#filled.get(step) ?? []) renderer.dispose();
    if (!this.#filled.delete(step)) return;
    for (const box of all(step, "[data-cell]")) box.replaceChildren();
    step.setAttribute("aria-busy", "true");
  }

  /**
   * @param {HTMLElement} box
   * @param {Output} output
   * @param {Renderer[]} made
   */
  #add(box, { text, prose, problem, code, why, bundle }, made) {
    if (text)
      box.append(element("pre", { className: "pond-printed", textContent: text, tabIndex: 0 }));
    if (prose) box.append(element("div", { className: "pond-prose", innerHTML: prose }));
    if (problem) {
      const notice = box.appendChild(element("p", { className: "pond-problem" }));
      notice.append(element("b", { textContent: problem }));
      if (code) notice.append(element("code", { textContent: code }));
      notice.append(element("span", { textContent: why }));
    }
    const shown = bundle && JSON.parse(bundle);
    const kind = shown && this.renderers.preferredMimeType(shown.data, "any");
    if (!kind) return undefined;
    const renderer = this.renderers.createRenderer(kind);
    made.push(renderer);
    Reflect.get(renderer.constructor, "attach")(renderer, box); // Lumino's, which tells it so
    return renderer.renderModel(this.renderers.createModel({ ...shown, trusted: true }));
  }
}

/**
 * Prose that comes before a step's first piece or picture belongs with its words.
 * @param {HTMLElement} step
 */
function gatherWords(step) {
  const parts = all(step, ".pond-stage > *");
  const first = parts.findIndex((part) => part.dataset.shows === "more");
  step.querySelector(".pond-words")?.append(...(first < 0 ? parts : parts.slice(0, first)));
}
