// One view of a sheet: a question, an experiment, a pool or any other column of blocks.
import { download, isVoila, readersLanguages, upload } from "../../table/static/browser.js";
import { formValues } from "../../table/static/controls.js";
import { h, patch } from "../../table/static/dom.js";
import { all } from "../../table/static/focus.js";
import { claimKeys } from "../../table/static/keys.js";
import { Line } from "../../table/static/line.js";
import { readMemo, warnUnkept, writeMemo } from "../../table/static/memo.js";
import { suitOldSafari } from "../../table/static/old_safari.js";
import { readBrowser, writeBrowser } from "../../table/static/storage.js";
import { drawBlock } from "./blocks.js";
import { Copier } from "./copier.js";
import { goTo } from "./gates.js";
import { Rows } from "./rows.js";

/**
 * @param {Element} root
 * @param {string} selector
 */
function bringIntoSight(root, selector) {
  root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

/** @implements {SheetPen} */
class SheetView {
  /** The number of the last message that changes the sheet, and of the last one answered. */
  asked = 0;
  answered = 0;
  /** The number of the last press, which must be answered before the next is taken. */
  pressed = 0;
  /** The number of the last greeting. Rows wait for it, since it brings the kept ones. */
  greeted = 0;
  /** Python has said that it is still at work. */
  slow = false;
  /** The rest of a double click is dropped, whatever has moved under it. */
  once = false;
  said = "";
  copier = new Copier(this);
  rows = new Rows((act) => this.ask(act));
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
      this.pressed = 0;
      this.slow = false;
      this.draw();
    });
    root.oninput = (event) => this.copier.onInput(event);
  }

  /** Whether Python has yet to answer something that changes the sheet. */
  get behind() {
    return this.asked > this.answered;
  }

  get busy() {
    return this.pressed > this.answered;
  }

  get update() {
    return /** @type {SheetUpdate} */ (/** @type {unknown} */ (this.model.get("_update")));
  }

  hello() {
    const { slot, slots = [] } = this.update;
    if (slot !== this.slot) this.rows.resume(slot);
    this.slot = slot;
    const page = { address: location.href, languages: readersLanguages() };
    const stored = Object.fromEntries(slots.map((each) => [each, readBrowser(each)]));
    const work = { kept: slot && readBrowser(slot), stored, memo: readMemo(this.update) };
    this.greeted = this.line.send({ do: "hello", ...page, ...work });
  }

  /**
   * @param {Act} act
   * @param {ArrayBuffer[]} [buffers]
   */
  ask(act, buffers) {
    this.copier.forget();
    this.asked = this.line.send(act, buffers);
    return this.asked;
  }

  /** @param {Art} key */
  art(key) {
    return this.update.art[key];
  }

  refuse() {}

  /**
   * @param {Act} act
   * @param {Event} [event]
   */
  fire(act, event) {
    if (this.once && event instanceof MouseEvent && event.detail > 1) return;
    this.once = Boolean(act.once);
    const from = event?.target instanceof Element ? event.target : undefined;
    if (act.do === "reload") return location.reload();
    if (act.do === "choose_file") return this.chooser?.click();
    if (act.do === "copy") return this.copier.copy(act, from);
    if (act.do === "go_to") return goTo(String(act.name));
    const form = from?.closest("form");
    const sent = { ...act, ...(form && { form: formValues(form) }) };
    if (act.do === "change") {
      if (!this.copier.hasSent(sent.form)) this.ask({ ...sent, field: from?.getAttribute("name") });
    } else if (form && act.clears) this.rows.add(form, sent);
    else if (!this.busy) this.pressed = this.ask(sent); // Presses of a million must not pile up.
    this.draw();
  }

  /** @returns {HTMLInputElement | null} */
  get chooser() {
    return this.root.querySelector("[type=file]");
  }

  onUpdate() {
    this.said = this.update.said?.replaceAll("**", "") ?? "";
    this.copier.copied = undefined;
    writeMemo(this.update);
    this.draw();
    if (this.update.slot && this.update.slot !== this.slot) this.hello();
  }

  /**
   * @param {SheetReply} reply
   * @param {DataView<ArrayBuffer>[]} [buffers]
   */
  onReply(reply, buffers) {
    this.line.heard();
    const { slot, unkept } = this.update;
    // Another tab has written since this row left. It goes again, on top of that tab's rows.
    const overtaken = reply.serial && reply.serial < this.greeted && this.rows.has(reply.serial);
    if (reply.keep && slot && !overtaken && !writeBrowser(slot, reply.keep.text))
      warnUnkept(unkept);
    if (reply.to && reply.to !== this.line.view) return;
    if (reply.download) download(reply.download, buffers?.[0]);
    if (reply.serial) this.onAnswer(reply.serial, reply.refused);
    else if (reply.working && this.busy && !this.slow) {
      this.slow = true;
      this.draw();
    }
  }

  /**
   * @param {number} serial
   * @param {boolean} [refused]
   */
  onAnswer(serial, refused) {
    const awaited = this.behind;
    this.answered = serial;
    if (serial >= this.greeted) this.rows.answered(serial, refused);
    if (!awaited) return;
    this.slow &&= this.busy;
    this.draw();
    if (serial === this.pressed) bringIntoSight(this.root, ".pp-entry + .pp-note");
    if (!this.copier.typed) bringIntoSight(this.root, "[data-refusal]");
    this.copier.answered(serial, refused);
  }

  /** Python's blocks, and what only the page can know. */
  get blocks() {
    const { scenes, words } = this.update;
    const { waiting } = this.rows;
    const outdated = this.busy || waiting.length || (this.line.lost && this.behind);
    const text = [words.waiting, ...waiting].join(waiting.length > 1 ? "\n" : " ");
    return scenes.flatMap((block) => {
      if (outdated && "news" in block) return [];
      const takesRows = block.kind === "form" && block.submit?.act?.clears;
      /** @type {Block} */
      const unanswered = { kind: "note", look: "waiting", text, plain: true };
      return takesRows && waiting.length ? [block, unanswered] : [block];
    });
  }

  /** @returns {Block[]} */
  get status() {
    const { lost, words } = this.update;
    if (!this.line.lost)
      return this.slow ? [{ kind: "note", look: "hint", text: words.working }] : [];
    const { text, buttons } = isVoila() ? lost : { text: lost.inNotebook, buttons: [] };
    return [
      {
        kind: "note",
        look: "wrong",
        art: lost.art,
        text: this.rows.areKept ? `${text} ${words.rowsKept}` : text,
      },
      { kind: "buttons", buttons },
    ];
  }

  draw() {
    const { root, busy, status } = this;
    const { lang, title, biggest, look, name } = this.update;
    const focused = root.contains(document.activeElement);
    const known = all(root, "[data-calls]");
    const onchange = () =>
      this.chooser && upload(this.chooser, biggest ?? 0, (act, bytes) => this.ask(act, bytes));
    const said =
      status[0]?.kind === "note" ? status[0].text : (this.copier.copied?.text ?? this.said);
    const drawn = (/** @type {Block[]} */ blocks) => blocks.map((block) => drawBlock(this, block));
    patch(root, [
      h("div.page", { tabindex: "-1", "data-busy": busy, "data-sheet": look, "data-piece": name }, [
        title && h("b.legend", {}, title),
        drawn(this.blocks),
        status.length > 0 && h("div.status", {}, drawn(status)),
      ]),
      h("div.live", { role: "status" }, said),
      Boolean(biggest) && h("input", { type: "file", multiple: true, hidden: true, onchange }),
    ]);
    root.lang = lang;
    root.toggleAttribute("data-behind", this.behind);
    const page = /** @type {HTMLElement} */ (root.firstElementChild);
    const active = document.activeElement;
    if (focused && (!root.contains(active) || active?.matches(":disabled"))) {
      const next = [...root.querySelectorAll("[data-resumes]")].at(-1)?.querySelector("input");
      (next ?? page).focus({ preventScroll: true });
    }
    if (focused && this.line.lost) bringIntoSight(root, "[data-look=waiting]");
    const called = all(root, "[data-calls]").find((box) => !known.includes(box));
    if (called && this.asked) {
      called.scrollIntoView({ block: "nearest" });
      const [first] = [...all(called, "input, [data-primary]"), ...all(called, "button")];
      if (!active?.matches("textarea")) first?.focus({ preventScroll: true });
    }
  }
}

export default {
  /** @param {{model: Model, el: HTMLElement}} context */
  render({ model, el }) {
    suitOldSafari();
    const root = el.appendChild(document.createElement("div"));
    root.className = "pp";
    const view = new SheetView(model, root);
    model.on("change:_update", () => view.onUpdate());
    model.on("msg:custom", (reply, buffers) => view.onReply(reply, buffers));
    view.draw();
    view.hello();
    const shown = new AbortController();
    claimKeys(root, shown.signal);
    // Another tab has changed what this one shows.
    const onStorage = (/** @type {StorageEvent} */ { key }) =>
      key === `picklepond:${view.update.slot}` && view.hello();
    addEventListener("storage", onStorage, { signal: shown.signal });
    return () => {
      shown.abort();
      view.line.close();
    };
  },
};
