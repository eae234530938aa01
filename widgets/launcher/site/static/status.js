// Says what the page is waiting for. The bar moves only when bytes arrive.

const MEGABYTE = 1e6;

export class Status {
  #box = /** @type {HTMLElement} */ (document.getElementById("pond-loading"));
  #opening = true;
  #failed = false;
  #tapped = "";

  /** @param {PageFacts} facts */
  constructor({ words }) {
    this.words = words;
    this.#part("button").onclick = () => location.reload();
  }

  /** @param {FromWorker} news */
  follow({ progress, fetching, failed }) {
    if (this.#failed) return;
    if (failed) this.#fail(failed);
    else if (fetching) this.#show("more", { got: 0, of: fetching }, false);
    else if (this.#opening && progress && progress.got < progress.of)
      this.#show("fetching", progress);
    else if (this.#opening && (progress || fetching === 0)) this.#show("starting");
    else if (fetching === 0) this.#box.remove();
  }

  tapped() {
    this.#tapped ||= this.#said("tapped");
    this.#part("small").textContent = this.#tapped;
  }

  end() {
    this.#opening = false;
    this.#part("small").textContent = "";
    if (!this.#failed) this.#box.remove();
  }

  /** @param {string} why */
  #fail(why) {
    this.#failed = true;
    this.#show(why);
    this.#box.dataset.failed = why;
    this.#part("button").textContent = this.#said("again");
  }

  /**
   * @param {string} what
   * @param {{got: number, of: number}} [bytes]
   */
  #show(what, bytes, counts = Boolean(bytes)) {
    const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    const figure = (count = 0) => (count / MEGABYTE).toLocaleString(this.#lang, tenths);
    // Only the sentence is read out, and only when it changes.
    const sentence = this.#said(what);
    if (this.#part("p").textContent !== sentence) this.#part("p").textContent = sentence;
    this.#part("span").textContent = bytes
      ? this.#said(counts ? "part" : "size")
          .replace("{got}", figure(bytes.got))
          .replace("{all}", figure(bytes.of))
      : "";
    if (counts && bytes) this.#part("progress").setAttribute("value", String(bytes.got / bytes.of));
    else this.#part("progress").removeAttribute("value");
    if (!this.#box.isConnected) document.body.append(this.#box);
  }

  get #lang() {
    return document.body.dataset.lang ?? "en";
  }

  /** @param {string} what */
  #said(what) {
    return this.words[this.#lang][what];
  }

  /** @param {string} tag */
  #part(tag) {
    return /** @type {HTMLElement} */ (this.#box.querySelector(tag));
  }
}
