// A chart on the page. It is drawn for its real size, and answers a touch or a key with a value.
import { h, patch } from "../../core/static/dom.js";
import { Frame } from "./frame.js";
import { Lettering } from "./lettering.js";
import { drawMark } from "./marks.js";
import { moveMarks } from "./motion.js";
import { Pencil } from "./pencil.js";

/** @type {WeakMap<Element, Plotter>} */
const plotters = new WeakMap();

/** @type {Drawers["chart"]} */
export function drawChart(view, { src, drawing, text, more }) {
  const words = h("details", {}, h("summary", {}, more), h("p", {}, text));
  if (!drawing) return h("div.chart", {}, h("img", { src, alt: text }), words);
  const { heights, widths } = drawing;
  const style = `--low:${heights[0]}em;--tall:${heights[1]}em;--slim:${widths[0]};--wide:${widths[1]}em`;
  const inside = (/** @type {HTMLElement} */ element) => {
    if (!plotters.has(element)) plotters.set(element, new Plotter(element, view));
    plotters.get(element)?.show(drawing, text);
  };
  return h("div.chart", {}, h("div.plot", { style, inside, "data-square": drawing.square }), words);
}

class Plotter {
  /** @type {Drawing | undefined} */
  drawing;
  /** @type {Frame | undefined} */
  frame;
  /** @type {Lettering | undefined} Asking for the font at each update would make the page wait. */
  letters;
  size = [0, 0, 0];
  /** The tip that is shown, or -1. */
  chosen = -1;

  /**
   * @param {HTMLElement} root
   * @param {AnyView} view
   */
  constructor(root, view) {
    root.innerHTML = `<div class="pp-sheet"><svg data-chart tabindex="0"><g></g><circle class="pp-ring"/></svg></div>
      <div class="pp-tip" aria-live="polite"></div>`;
    this.root = root;
    this.pencil = new Pencil(view, () => this.draw(false));
    this.svg = /** @type {SVGSVGElement} */ (root.querySelector("svg"));
    const { svg } = this;
    svg.onpointerdown = svg.onpointermove = (event) => this.point(event);
    svg.onpointerup = () => this.pencil.lift();
    svg.onpointerleave = (event) => event.pointerType === "mouse" && this.choose(-1);
    svg.onkeydown = (event) => this.key(event);
    svg.onfocus = () => this.choose(Math.max(0, this.chosen));
    svg.onblur = svg.onpointercancel = () => {
      this.pencil.lift();
      this.choose(-1);
    };
    // A touch elsewhere need not move the focus.
    const elsewhere = (/** @type {PointerEvent} */ event) =>
      event.composedPath().includes(svg) || this.choose(-1);
    addEventListener("pointerdown", elsewhere, { signal: view.signal });
    const observer = new ResizeObserver(([{ contentRect, target }]) => {
      const size = [contentRect.width, contentRect.height, root.clientWidth];
      if (size.every((each, place) => each === this.size[place])) return;
      this.size = size;
      this.letters = new Lettering(svg);
      this.draw(!this.frame);
      // In Firefox, drawing can resize the box by a hair. Seen in this frame, that is an error.
      observer.unobserve(target);
      requestAnimationFrame(() => observer.observe(target));
    });
    observer.observe(/** @type {Element} */ (svg.parentElement));
  }

  /**
   * @param {Drawing} drawing
   * @param {string} text
   */
  show(drawing, text) {
    if (drawing === this.drawing) return;
    if (this.drawing?.pad && !drawing.pad) this.chosen = -1; // Nothing hides the real bars.
    this.drawing = drawing;
    this.pencil.take(drawing.pad);
    this.svg.setAttribute("aria-label", text);
    this.svg.setAttribute("role", drawing.pad ? "application" : "img");
    this.draw(true);
  }

  /** @param {boolean} lively */
  draw(lively) {
    const { svg } = this;
    const drawing = this.drawing && this.pencil.over(this.drawing);
    const [width, height, seen] = this.size;
    if (!drawing || !width || !this.letters) return; // Out of view, it costs nothing.
    const frame = new Frame(drawing, this.letters, width, height, seen);
    this.frame = frame;
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    patch(svg.children[0], [
      h("g", {}, frame.parts),
      drawing.marks.map((mark) => drawMark(frame, mark)),
    ]);
    moveMarks(svg, drawing, lively);
    this.choose(this.chosen);
  }

  /** @param {PointerEvent} event */
  point(event) {
    const { frame, drawing } = this;
    if (!frame || !drawing) return;
    const box = this.svg.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    const [across, up] = [drawing.near === "y" ? 0.01 : 1, drawing.near === "x" ? 0.01 : 1];
    const far = drawing.tips.map((tip) =>
      Math.hypot(across * (frame.x(tip.x) - x), up * (frame.y(tip.y) - y)),
    );
    const nearest = far.indexOf(Math.min(...far));
    if (drawing.pad && event.type === "pointerdown" && !event.button) {
      this.svg.setPointerCapture(event.pointerId);
      this.pencil.down();
    }
    this.pencil.move(nearest, ((frame.bottom - y) * drawing.y.high) / (frame.bottom - frame.top));
    this.choose(nearest);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { tips = [], frame, pad } = this.drawing ?? {};
    const row = frame === "table" ? tips.filter((tip) => tip.y === tips[0].y).length : 1;
    const { chosen } = this;
    /** @type {Record<string, number>} */
    const targets = {
      ArrowLeft: chosen - 1,
      ArrowRight: chosen + 1,
      ArrowUp: chosen - row,
      ArrowDown: chosen + row,
      Home: 0,
      End: tips.length - 1,
    };
    if (event.key === "Escape") this.choose(-1);
    if (!(event.key in targets) || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const raises = pad && { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (raises) this.pencil.raise(Math.max(0, chosen), raises);
    this.choose(!raises && targets[event.key] in tips ? targets[event.key] : Math.max(0, chosen));
    this.svg.children[1].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} chosen */
  choose(chosen) {
    const { frame, root } = this;
    const tip = frame?.drawing.tips[chosen];
    const [ring, label] = [this.svg.children[1], /** @type {HTMLElement} */ (root.children[1])];
    this.chosen = chosen;
    if (label.textContent !== (tip?.text ?? "")) label.textContent = tip?.text ?? "";
    const r = tip && frame ? frame.letters.em * (frame.drawing.frame === "axes" ? 0.45 : 1) : 0;
    ring.setAttribute("r", String(r));
    if (!tip || !frame) return;
    const [x, y] = [frame.x(tip.x), frame.y(tip.y)];
    ring.setAttribute("cx", String(x));
    ring.setAttribute("cy", String(y));
    const [wide, tall] = [label.offsetWidth, label.offsetHeight];
    const left = Math.min(x - wide / 2, root.scrollLeft + root.clientWidth - wide);
    label.style.left = `${Math.max(root.scrollLeft, left)}px`;
    label.style.top = `${y - r - tall > 6 ? y - r - tall - 6 : y + r + 6}px`;
  }
}
