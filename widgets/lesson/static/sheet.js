// One view of a sheet: a question, an experiment, a pool or any other column of blocks.
import { copyBeside, download, readersLanguages, upload } from "../../table/static/browser.js";
import { formValues } from "../../table/static/controls.js";
import { h, patch } from "../../table/static/dom.js";
import { claimKeys } from "../../table/static/keys.js";
import { Line } from "../../table/static/line.js";
import { readMemo, writeMemo } from "../../table/static/memo.js";
import { readBrowser, writeBrowser } from "../../table/static/storage.js";
import { drawBlock } from "./blocks.js";
import { goTo } from "./gates.js";
import { Rows } from "./rows.js";

/** @implements {Pen} */
class SheetView {
  /** A press is on its way to Python. */
  busy = false;
  said = "";
  /** @type {Block | undefined} What the page itself has to say. */
  aside;
  rows = new Rows();
  /** @type {string | undefined} The slot that Python was last sent. */
  slot;

  /**
   * @param {Model} model
   * @param {HTMLElement} root
   */
  constructor(model, root) {
    this.model = model;
    this.root = root;
    this.line = new Line(model, root, () => {
      this.busy = false;
      this.draw();
    });
  }

  get reel() {
    return /** @type {SheetReel} */ (/** @type {unknown} */ (this.model.get("_reel")));
  }

  hello() {
    const { slot } = this.reel;
    this.slot = slot;
    const page = { address: location.href, languages: readersLanguages() };
    const stored = { kept: slot && readBrowser(slot), memo: readMemo(this.reel) };
    this.line.send({ do: "hello", ...page, ...stored });
  }

  /** @param {Art} key */
  art(key) {
    return this.reel.art[key];
  }

  refuse() {}

  /**
   * @param {Act} act
   * @param {Event} [event]
   */
  fire(act, event) {
    const from = event?.target instanceof Element ? event.target : undefined;
    if (act.do === "reload") return location.reload();
    if (act.do === "choose_file") return this.chooser?.click();
    if (act.do === "copy") return this.copy(act, from);
    if (act.do === "go_to") return goTo(String(act.name));
    // Presses of a million must not pile up. A changed field comes just before its form's press.
    if (act.do !== "change" && !act.clears) {
      if (this.busy) return;
      this.busy = true;
    }
    const form = from?.closest("form");
    this.line.send({ ...act, ...(form && { form: formValues(form) }) });
    if (form && act.clears) this.rows.sent(form, act);
    this.aside = undefined;
    this.draw();
  }

  /** @returns {HTMLInputElement | null} */
  get chooser() {
    return this.root.querySelector("[type=file]");
  }

  /**
   * @param {Act} act
   * @param {Element} [button]
   */
  copy(act, button) {
    if (!copyBeside(button)) return;
    this.said = String(act.done);
    this.draw();
    button?.closest("button")?.setAttribute("aria-pressed", "true");
  }

  onReel() {
    this.said = this.reel.said?.replaceAll("**", "") ?? "";
    writeMemo(this.reel);
    this.draw();
    if (this.reel.slot && this.reel.slot !== this.slot) this.hello();
  }

  /**
   * @param {SheetReply} reply
   * @param {DataView<ArrayBuffer>[]} [buffers]
   */
  onReply(reply, buffers) {
    this.line.heard();
    const { slot } = this.reel;
    if (reply.keep && slot && !writeBrowser(slot, reply.keep.text)) {
      this.aside = { kind: "note", look: "wrong", text: reply.keep.failed };
      this.draw();
    }
    if (reply.to && reply.to !== this.line.view) return;
    if (reply.download) download(reply.download, buffers?.[0]);
    if (this.rows.answered(reply)) return;
    if (!this.busy || !reply.answered || reply.answered === "change") return;
    this.busy = false;
    this.draw();
  }

  draw() {
    const { root, line, busy } = this;
    const { lang, scenes, title, lost, biggest, look, name } = this.reel;
    const focused = root.contains(document.activeElement);
    /** @type {Block[]} */
    const alarm = [
      { kind: "note", look: "wrong", art: lost.art, text: lost.text },
      { kind: "buttons", buttons: lost.buttons },
    ];
    const onchange = () =>
      this.chooser && upload(this.chooser, biggest ?? 0, (act, bytes) => line.send(act, bytes));
    patch(root, [
      h("div.page", { tabindex: "-1", "data-busy": busy, "data-sheet": look, "data-piece": name }, [
        title && h("b.legend", {}, title),
        [...scenes, ...(this.aside ? [this.aside] : []), ...(line.lost ? alarm : [])].map((block) =>
          drawBlock(this, block),
        ),
      ]),
      h("div.live", { role: "status" }, line.lost ? lost.text : this.said),
      Boolean(biggest) && h("input", { type: "file", multiple: true, hidden: true, onchange }),
    ]);
    root.lang = lang;
    const page = /** @type {HTMLElement} */ (root.firstElementChild);
    const active = document.activeElement;
    if (focused && (!root.contains(active) || active?.matches(":disabled"))) {
      const next = [...root.querySelectorAll("[data-resumes]")].at(-1)?.querySelector("input");
      (next ?? page).focus({ preventScroll: true });
    }
  }
}

export default {
  /** @param {{model: Model, el: HTMLElement}} context */
  render({ model, el }) {
    const root = el.appendChild(document.createElement("div"));
    root.className = "pp";
    const view = new SheetView(model, root);
    model.on("change:_reel", () => view.onReel());
    model.on("msg:custom", (reply, buffers) => view.onReply(reply, buffers));
    view.draw();
    view.hello();
    const shown = new AbortController();
    claimKeys(root, shown.signal);
    // Another tab has changed what this one shows.
    const onStorage = (/** @type {StorageEvent} */ { key }) =>
      key === `picklepond:${view.reel.slot}` && view.hello();
    addEventListener("storage", onStorage, { signal: shown.signal });
    return () => {
      shown.abort();
      view.line.close();
    };
  },
};
