// The player's view. The address says which step is in view, and only that step has widgets.
import { all, patch } from "../../core/static/dom.js";
import { View } from "../../core/static/view.js";
import { Aloud } from "./aloud.js";
import { Editors } from "./editors.js";
import { anchorOf, completeLink, stepAddress } from "./links.js";
import { Outputs } from "./outputs.js";
import { drawEnding, drawFoot, drawTop } from "./player_bars.js";

/** Later cells wait for this long after a touch or a key, since a tap would wait for them. */
const CALM_MS = 700;
const BETWEEN_CELLS_MS = 40;
const SCROLL_REST_MS = 300;

/** @param {string} id one of those in the page's template */
function pagePart(id) {
  return /** @type {HTMLElement} */ (document.getElementById(`pond-${id}`));
}

/** @extends {View<PlayerUpdate>} */
export class PlayerView extends View {
  main = pagePart("steps");
  steps = all(this.main, ".pond-step");
  aloud = new Aloud(() => this.draw(), this.signal);
  editors = new Editors(this);
  /** @type {"map" | "menu" | "python" | undefined} */
  sheet;
  /** @type {CodeListing | undefined} */
  listing;
  /** @type {Map<number, CellShown[]>} What Python has sent of each step. */
  #cells = new Map();
  /** The number of the last message that runs cells, until it is answered. */
  #running = 0;
  #idling = 0;
  #scrolling = 0;
  /** The view that Python was last told of. */
  #toldWhole = false;
  /** The step has yet to be drawn. Then it may take the focus, or be scrolled to. */
  #arriving = true;
  #moved = false;
  /** Python has yet to say where the learner left off. */
  #resuming = !("named" in this.main.dataset);

  /** @param {Model} model */
  constructor(model) {
    super(model, pagePart("top"));
    this.outputs = new Outputs(Reflect.get(model.widget_manager, "rendermime"));
    const { signal } = this;
    addEventListener("popstate", () => this.#arrive(), { signal });
    addEventListener("resize", () => this.draw(), { signal });
    addEventListener("scroll", () => this.#followScrolling(), { signal });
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
    this.#visit();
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
    this.#toldWhole = this.whole;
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
    const same = new URL(address, location.href).href === location.href;
    history[same ? "replaceState" : how](null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  #arrive() {
    this.#resuming = false;
    this.#arriving = this.#moved = true;
    this.aloud.hush();
    this.unfold(undefined);
    if (this.whole !== this.#toldWhole) this.#greet();
    for (const step of this.steps) if (step.hidden) this.outputs.empty(step);
    scrollTo(0, 0);
    this.#focus();
    this.#visit();
    this.#fill();
  }

  #visit() {
    this.#running = this.ask({ do: "visit", step: this.#resuming ? 0 : this.place });
  }

  /** A screen reader goes on from the step's heading. */
  #focus() {
    const [heading] = all(this.steps[this.place - 1], "h2");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }

  async #fill() {
    const filling = this.#inView.map((step) => {
      const cells = this.#cells.get(this.steps.indexOf(step) + 1);
      return cells && this.outputs.fill(step, cells);
    });
    await Promise.all(filling);
    if (!this.#arriving || this.#inView.some((step) => step.hasAttribute("aria-busy"))) return;
    this.#arriving = false;
    const step = this.steps[this.place - 1];
    if (this.#moved && step.id === "pond-ending") this.#focus(); // Its heading has only now come.
    const anchor = anchorOf(location) ?? (this.whole && this.place > 1 && !scrollY ? step : null);
    anchor?.scrollIntoView();
    this.aloud.read(this.#inView);
    dispatchEvent(new Event("picklepond:shown"));
  }

  /** With all on one page, the learner is at the step that they have scrolled to. */
  #followScrolling() {
    clearTimeout(this.#scrolling);
    this.#scrolling = setTimeout(() => {
      const isBegun = (/** @type {Element} */ step) =>
        step.getBoundingClientRect().top < innerHeight / 2;
      const place = this.steps.findLastIndex(isBegun) + 1;
      if (!this.whole || this.#arriving || !place || place === this.place) return;
      this.#note(place);
      this.#visit();
      this.draw();
    }, SCROLL_REST_MS);
  }

  /**
   * Put a step that is in view already into the address, for a reload to find.
   * @param {number} place
   */
  #note(place) {
    this.main.dataset.place = String(place);
    history.replaceState(history.state, "", stepAddress(place, true));
  }

  /**
   * Run the next cell, unless the learner does something first.
   * @param {number} pause
   */
  #idle(pause) {
    clearTimeout(this.#idling);
    this.#idling = setTimeout(() => {
      if (this.#running) return;
      const step = this.steps.findIndex(({ hidden }, n) => !hidden && !this.#cells.has(n + 1)) + 1;
      if (step) this.#running = this.ask({ do: "show", step });
      else if (!this.update.ran) this.#running = this.ask({ do: "ahead" });
    }, pause);
  }

  /** @param {MouseEvent} event */
  #followLink(event) {
    const address = completeLink(event, this.steps);
    if (!address) return;
    event.preventDefault();
    this.#go(address);
  }

  /** @param {PlayerView["sheet"]} sheet */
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
    if (act.editor) this.editors.press(act);
    else if (act.do === "stop") dispatchEvent(new Event("picklepond:restart"));
    else if (act.do === "menu") this.unfold("menu");
    else if (act.do === "close") this.unfold(undefined);
    else if (act.do === "aloud") {
      this.aloud.on = !this.aloud.on;
      this.aloud.read(this.#inView);
      this.draw();
    } else this.ask(act);
  }

  /** @param {Act} act one that runs a cell anew */
  run(act) {
    this.#running = this.ask(act);
    return this.#running;
  }

  onUpdate() {
    this.draw();
  }

  onLine() {
    // What was asked while the line was down may never have arrived.
    if (!this.line.lost) this.#visit();
    this.draw();
  }

  /**
   * @param {Reply} reply
   * @param {boolean} mine
   */
  onReply(reply, mine) {
    if (!mine) return;
    const { shown, found, serial, to, rerun, listing } = reply;
    const ran = this.editors.hear(reply);
    if (rerun) this.#forget(rerun);
    if (ran) this.#showRun(ran.root);
    if (listing && this.sheet) this.#list(listing);
    if (shown) this.#cells.set(shown.step, shown.cells);
    if (shown && !to) return void this.#fill(); // The site's preview, from its build.
    if (shown && this.#resuming) this.#resume(shown.step);
    if (found) this.#go(stepAddress(found, true));
    if (!serial || serial < this.#running || !this.#running) return;
    this.#running = 0;
    this.#fill();
    this.#idle(this.whole || !shown ? BETWEEN_CELLS_MS : CALM_MS);
  }

  /** @param {number} place the first step whose cells run anew */
  #forget(place) {
    for (const step of this.#cells.keys()) if (step >= place) this.#cells.delete(step);
    for (const step of this.steps.slice(place - 1, this.update.stops.length)) {
      this.outputs.empty(step);
    }
  }

  /** @param {HTMLElement} editor */
  async #showRun(editor) {
    this.draw();
    await this.#fill();
    editor.parentElement?.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }

  /** @param {CodeListing} listing */
  #list(listing) {
    this.listing = listing;
    this.unfold("python");
    all(this.root, "dialog [data-do=close]")[0].focus();
  }

  /** @param {number} place */
  #resume(place) {
    this.#resuming = false;
    if (this.steps.length === 1) return;
    if (place === this.place || this.whole) this.#note(place);
    else this.#go(stepAddress(place), "replaceState");
  }

  close() {
    super.close();
    clearTimeout(this.#idling);
    clearTimeout(this.#scrolling);
    this.aloud.hush();
    for (const step of this.steps) this.outputs.empty(step);
  }

  draw() {
    const { lang, stops, words } = this.update;
    const [foot, ending] = [pagePart("foot"), pagePart("ending")];
    const lesson = /** @type {HTMLElement | undefined} */ (ending?.firstElementChild);
    patch(this.root, drawTop(this));
    this.editors.draw();
    patch(foot, drawFoot(this));
    if (lesson)
      patch(lesson, [!ending.hidden && this.update.scenes.length > 0 && drawEnding(this)]);
    for (const part of [this.root, foot, lesson]) part?.setAttribute("lang", lang);
    const name = stops[this.place - 1]?.name ?? words.ending;
    if (ending) this.steps[this.place - 1].setAttribute("aria-label", name);
  }
}
