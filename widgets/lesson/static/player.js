// The player's view. The address says which step is in view, and only that step has widgets.
import { all, patch } from "../../core/static/dom.js";
import { View } from "../../core/static/view.js";
import { Aloud } from "./aloud.js";
import { Outputs } from "./outputs.js";
import { drawEnding, drawFoot, drawTop, stepAddress } from "./player_bars.js";

/** Later cells wait for this long after a touch or a key, since a tap would wait for them. */
const CALM_MS = 700;
const BETWEEN_CELLS_MS = 40;
const KEPT_PARAMETERS = ["lang", "theme", "projector", "pace"];

/** @param {string} id one of those in the page's template */
function pagePart(id) {
  return /** @type {HTMLElement} */ (document.getElementById(`pond-${id}`));
}

/** @extends {View<PlayerUpdate>} */
export class PlayerView extends View {
  main = pagePart("steps");
  steps = all(this.main, ".pond-step");
  aloud = new Aloud(() => this.draw(), this.signal);
  /** @type {"map" | "menu" | undefined} */
  sheet;
  /** @type {Map<number, CellShown[]>} What Python has sent of each step. */
  #cells = new Map();
  /** The number of the last message that runs cells, until it is answered. */
  #running = 0;
  #idling = 0;
  /** Python has yet to say where the learner left off. */
  #resuming = !("named" in this.main.dataset);

  /** @param {Model} model */
  constructor(model) {
    super(model, pagePart("top"));
    this.outputs = new Outputs(Reflect.get(model.widget_manager, "rendermime"));
    const { signal } = this;
    addEventListener("popstate", () => this.#arrive(), { signal });
    addEventListener("resize", () => this.draw(), { signal });
    addEventListener("click", (event) => this.#followLink(event), { signal });
    const find = (/** @type {Event} */ event) =>
      this.ask({ do: "find", name: /** @type {CustomEvent} */ (event).detail });
    addEventListener("picklepond:go-to", find, { signal });
    for (const kind of ["pointerdown", "keydown", "input"]) {
      addEventListener(kind, () => this.#idle(CALM_MS), { capture: true, signal });
    }
  }

  open() {
    this.#greet();
    this.#running = this.ask({ do: "visit", step: this.#resuming ? 0 : this.place });
    this.draw();
  }

  get place() {
    return Number(this.main.dataset.place);
  }

  /** Whether every step is in view. */
  get whole() {
    return document.body.dataset.view === "all";
  }

  get #inView() {
    return this.steps.filter((step) => !step.hidden);
  }

  #greet() {
    this.greetedWhole = this.whole;
    this.hello();
  }

  /** @param {number} by */
  move(by) {
    this.#go(stepAddress(this.place + by));
  }

  /**
   * steps.js hears the event first, and shows that step's words.
   * @param {string} address
   * @param {"pushState" | "replaceState"} how
   */
  #go(address, how = "pushState") {
    history[address === location.search ? "replaceState" : how](null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  #arrive() {
    this.#resuming = false;
    this.aloud.hush();
    this.unfold(undefined);
    if (this.whole !== this.greetedWhole) this.#greet();
    for (const step of this.steps) if (step.hidden) this.outputs.empty(step);
    this.#running = this.ask({ do: "visit", step: this.place });
    this.#fill();
    const step = this.steps[this.place - 1];
    const anchor =
      location.hash && document.getElementById(decodeURIComponent(location.hash.slice(1)));
    if (anchor && step.contains(anchor)) anchor.scrollIntoView();
    else if (!anchor) scrollTo(0, 0);
    if (!this.whole) this.#focus(step);
  }

  /** @param {HTMLElement} step */
  #focus(step) {
    const [heading] = all(step, "h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }

  async #fill() {
    const { place } = this;
    const waiting = this.#inView.filter((step) => step.hasAttribute("aria-busy"));
    await Promise.all(
      waiting.map((step) => {
        const cells = this.#cells.get(this.steps.indexOf(step) + 1);
        return cells && this.outputs.fill(step, cells);
      }),
    );
    const ready = this.#inView.every((step) => !step.hasAttribute("aria-busy"));
    if (!waiting.length || !ready || place !== this.place) return;
    this.aloud.read(this.#inView);
    dispatchEvent(new Event("picklepond:shown"));
  }

  /**
   * Run the next cell, unless the learner does something first.
   * @param {number} pause
   */
  #idle(pause) {
    clearTimeout(this.#idling);
    this.#idling = setTimeout(() => {
      if (this.#running || this.signal.aborted) return;
      const missing = this.steps.findIndex((_step, index) => !this.#cells.has(index + 1));
      if (this.whole && missing >= 0) this.#running = this.ask({ do: "show", step: missing + 1 });
      else if (!this.update.ran) this.#running = this.ask({ do: "ahead" });
    }, pause);
  }

  /**
   * A link within the lesson needs no new kernel. One to another page keeps the reader's choices.
   * @param {MouseEvent} event
   */
  #followLink(event) {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
    const [asked, wanted] = [location, link].map(({ search }) => new URLSearchParams(search));
    for (const name of link.pathname.endsWith(".ipynb") ? KEPT_PARAMETERS : []) {
      const value = asked.get(name);
      if (value && !wanted.has(name)) wanted.set(name, value);
    }
    const target = link.hash && document.getElementById(decodeURIComponent(link.hash.slice(1)));
    const holder = this.steps.findIndex((step) => target && step.contains(target));
    const here = link.pathname === location.pathname;
    if (here && holder >= 0) wanted.set("step", String(holder + 1));
    link.search = String(wanted);
    if (!here || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.#go(link.href);
  }

  /** @param {"map" | "menu" | undefined} sheet */
  unfold(sheet) {
    this.sheet = sheet;
    this.draw();
    const dialog = /** @type {HTMLDialogElement} */ (this.root.querySelector("dialog"));
    if (!sheet) return dialog.close();
    dialog.showModal();
    all(dialog, "[aria-current]")[0]?.focus();
  }

  /** @param {Act} act */
  press(act) {
    if (act.do === "menu") this.unfold("menu");
    else if (act.do === "close") this.unfold(undefined);
    else if (act.do === "aloud") {
      this.aloud.on = !this.aloud.on;
      this.aloud.read(this.#inView);
      this.draw();
    } else this.ask(act);
  }

  onUpdate() {
    this.draw();
  }

  onLine() {
    // What was asked while the line was down may never have arrived.
    if (!this.line.lost) this.#running = this.ask({ do: "visit", step: this.place });
    this.draw();
  }

  /**
   * @param {Reply} reply
   * @param {boolean} mine
   */
  onReply({ shown, found, serial }, mine) {
    if (!mine) return;
    if (shown) this.#cells.set(shown.step, shown.cells);
    if (shown && this.#resuming && !this.whole) this.#resume(shown.step);
    if (found) this.#go(stepAddress(found));
    if (!serial || serial < this.#running || !this.#running) return;
    this.#running = 0;
    this.#fill();
    this.#idle(this.whole || !shown ? BETWEEN_CELLS_MS : CALM_MS);
  }

  /** @param {number} place */
  #resume(place) {
    this.#resuming = false;
    if (place === this.place) history.replaceState(history.state, "", stepAddress(place));
    else this.#go(stepAddress(place), "replaceState");
  }

  draw() {
    const { lang, stops, words } = this.update;
    const [foot, ending] = [pagePart("foot"), pagePart("ending")];
    const lesson = /** @type {HTMLElement | undefined} */ (ending?.firstElementChild);
    patch(this.root, drawTop(this));
    patch(foot, drawFoot(this));
    if (lesson)
      patch(lesson, [!ending.hidden && this.update.scenes.length > 0 && drawEnding(this)]);
    for (const part of [this.root, foot, lesson]) part?.setAttribute("lang", lang);
    this.steps[this.place - 1].ariaLabel = stops[this.place - 1]?.name ?? words.ending;
  }
}
