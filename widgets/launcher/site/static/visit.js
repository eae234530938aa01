// One page, from its opening until the reader leaves it. Python may be ready by then, or not.
import { Outputs } from "../../../lesson/static/outputs.js";
import { Models } from "../../direct/static/models.js";
import { Status } from "./status.js";

/** What the door's links keep. Python adds them, but cannot have known them at the build. */
const KEPT_PARAMETERS = ["lang", "theme", "projector", "pace"];

/** As in pulse.py: work that takes longer is stuck, and the page should offer a reload. */
const MOST_BEATS = 120;

let visits = 0;

export class Visit {
  number = ++visits;
  /** @type {PageFacts} */
  facts = factsOf(document);
  root = new URL(this.facts.root, location.href).href;
  status = new Status(this.facts);
  /** @type {Models | undefined} */
  models;
  #open = new AbortController();
  /** @type {FromWorker[] | undefined} What Python has said, while that is held back. */
  #held = [];
  #shown = false;
  #previewing = false;

  /** @param {import("./python.js").Python} python */
  async open(python) {
    this.python = python;
    const { notebook, needs, widgets } = this.facts;
    python.send({ visit: this.number, open: { notebook, needs, root: this.root } });
    // A module of its own, so that nothing that one page's scripts hold passes to the next.
    const module = await import(`${this.root}${widgets}${visits > 1 ? `#${this.number}` : ""}`);
    const { signal } = this.#open;
    if (signal.aborted) return;
    if (!document.getElementById("picklepond-styles")) {
      const style = document.head.appendChild(document.createElement("style"));
      Object.assign(style, { id: "picklepond-styles", textContent: module.styleSheet });
    }
    this.models = new Models(module.default, (...act) => this.#send(...act), signal);
    if (!python.started) this.#preview();
    // A preview is replaced in one go, when Python has caught up with the taps on it.
    await python.idle();
    if (signal.aborted || python.failed) return;
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const news of held) this.hear(news);
    await python.idle();
    if (signal.aborted) return;
    this.#previewing = false;
    document.querySelector("main")?.removeAttribute("aria-busy");
    this.#uncover();
    this.status.end();
  }

  /** Draw what Python drew at the build. Its widgets' acts wait for the real ones. */
  #preview() {
    const { previews } = this.facts;
    const preview = previews[document.body.dataset.lang ?? ""];
    if (!preview || new URLSearchParams(location.search).has("game")) return;
    this.#previewing = true;
    for (const message of preview) this.#take(message);
    this.#uncover();
  }

  #uncover() {
    document.getElementById("pond-first")?.remove();
  }

  /** @param {FromWorker} news */
  hear(news) {
    if (!news.text) this.status.follow(news);
    else if (news.visit !== this.number) return;
    else if (this.#held) this.#held.push(news);
    else this.#take(JSON.parse(news.text), news.buffers);
  }

  /**
   * @param {FromPython} message
   * @param {ArrayBuffer[]} [buffers]
   */
  #take(message, buffers) {
    const { models } = this;
    if ("model" in message) return models?.take(message, buffers);
    if (this.#shown || !models) return;
    this.#shown = true;
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    if (message.shown) new Outputs(models.renderers).fill(main, message.shown.cells);
    else models.render(message.player ?? 0, document.createElement("div"));
  }

  /** @type {import("../../direct/static/models.js").Send} */
  #send(model, act, buffers) {
    if (act.do === "ping" && this.python?.busy) return; // The beat stands in for its answer.
    if (this.#held && navigator.userActivation?.isActive && act.do !== "ping") this.status.tapped();
    this.python?.send({ visit: this.number, act: { model, text: JSON.stringify(act), buffers } });
  }

  /** @param {boolean} working */
  beat(working) {
    if (Number(this.python?.beats) > MOST_BEATS) return;
    this.models?.beat(working && !this.#held); // Taps on a preview are all kept.
  }

  /** @param {HTMLAnchorElement} link */
  keepChoices(link) {
    if (!this.#previewing) return;
    const [asked, wanted] = [location, link].map(({ search }) => new URLSearchParams(search));
    for (const name of KEPT_PARAMETERS) {
      const value = asked.get(name);
      if (value && !wanted.has(name)) wanted.set(name, value);
    }
    link.search = String(wanted);
  }

  close() {
    this.#open.abort();
    window.speechSynthesis?.cancel();
  }
}

/** @param {Document} page */
export function factsOf(page) {
  return JSON.parse(page.getElementById("pond-facts")?.textContent ?? "{}");
}
