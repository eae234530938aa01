// One view of a piece: a question, an experiment, a pool or any other column of blocks.
import { takeDrops } from "../../core/static/browser.js";
import { formValues } from "../../core/static/controls.js";
import { all, h, patch, setLanguage } from "../../core/static/dom.js";
import { readBrowser, watchBrowser, writeBrowser } from "../../core/static/storage.js";
import { warnUnkept } from "../../core/static/unkept.js";
import { View } from "../../core/static/view.js";
import { Copier } from "./copier.js";
import { Poller } from "./poller.js";
import { Presses } from "./presses.js";
import { Repeater } from "./repeater.js";
import { Rows } from "./rows.js";

/** Well over the longest answer. A pasted book must not fill the storage. */
const LONGEST_DRAFT = 10_000;

/**
 * @param {Element} root
 * @param {string} selector
 */
function bringIntoSight(root, selector) {
  root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

/** @extends {View<PieceUpdate>} */
export class PieceView extends View {
  /** The number of the last message that changes the piece, and of the last one answered. */
  asked = 0;
  answered = 0;
  /** The number of the last press. */
  pressed = 0;
  /** The number of the last greeting. Rows wait for it, since it brings the kept ones. */
  greeted = 0;
  /** The rest of a double click is dropped, whatever has moved under it. */
  once = false;
  said = "";
  copier = new Copier(this);
  poller = new Poller(this);
  presses = new Presses(this);
  repeater = new Repeater(this);
  rows = new Rows((act) => this.ask(act));
  /** @type {string | undefined} The slot that Python was last sent. */
  slot;

  /**
   * @param {Model} model
   * @param {HTMLElement} root
   */
  constructor(model, root) {
    super(model, root);
    root.oninput = (event) => this.copier.onInput(event) || this.onInput(event);
    watchBrowser((key) => key === this.update.slot && this.hello(), this.signal);
    if (this.update.drops) takeDrops(root, this.signal);
  }

  open() {
    this.draw();
    this.hello();
  }

  /** Whether Python has yet to answer something that changes the piece. */
  get behind() {
    return this.asked > this.answered;
  }

  get busy() {
    return this.pressed > this.answered;
  }

  hello() {
    const { slot } = this.update;
    if (slot !== this.slot) this.rows.resume(slot);
    this.slot = slot;
    this.greeted = super.hello();
    return this.greeted;
  }

  greeting() {
    const { slot, slots = [] } = this.update;
    const stored = Object.fromEntries(slots.map((each) => [each, readBrowser(each)]));
    return { kept: slot && readBrowser(slot), stored };
  }

  /**
   * @param {Act} act
   * @param {ArrayBuffer[]} [buffers]
   */
  ask(act, buffers) {
    this.copier.forget();
    this.asked = super.ask(act, buffers);
    return this.asked;
  }

  /**
   * @param {Act} act
   * @param {Event} [event]
   */
  fire(act, event) {
    if (this.once && event instanceof MouseEvent && event.detail > 1) return;
    this.once = Boolean(act.once);
    super.fire(act, event);
  }

  /**
   * @param {Act} act
   * @param {Element} [from]
   */
  press(act, from) {
    const form = from?.closest("form");
    if (act.do === "change") {
      const field = from?.getAttribute("name");
      if (!this.copier.hasSent(act.form)) this.presses.change({ ...act, field });
    } else if (act.latest) this.presses.latest(act);
    else if (form && act.clears) this.rows.add(form, act);
    else {
      const stopped = this.repeater.stop();
      if (!act.repeat) this.pressed = this.presses.press(act) ?? this.pressed;
      else if (stopped?.do !== act.do) this.repeater.start(act);
    }
    this.draw();
    if (this.presses.refused) bringIntoSight(this.root, ".pp-status");
  }

  /**
   * What is typed or picked, and not yet sent, is part of the learner's work.
   * @param {Event} event
   */
  onInput({ target }) {
    const { form, name, value, oninput } = /** @type {HTMLInputElement} */ (target);
    if (!form || oninput || form.closest(".pp") !== this.root) return;
    if (name === "entry") this.presses.type({ do: "change", entry: value.slice(0, LONGEST_DRAFT) });
    else if (this.update.key)
      this.presses.type({ do: "change", typing: true, form: formValues(form) });
  }

  /** @param {Button} button */
  asShown(button) {
    const repeats = button.act?.repeat && button.act.do === this.repeater.act?.do;
    if (!repeats) return button;
    const data = { ...button.data, stops: "true" };
    return { ...button, label: this.update.words.stop, icon: undefined, data };
  }

  /**
   * @param {Act} act
   * @param {Element} [button]
   */
  copy(act, button) {
    this.copier.copy(act, button);
  }

  onLine() {
    this.pressed = 0;
    this.presses.beats = 0;
    this.repeater.stop();
    this.draw();
  }

  onUpdate() {
    this.said = this.update.said?.replaceAll("**", "") ?? "";
    this.copied = undefined;
    this.draw();
    if (this.update.slot && this.update.slot !== this.slot) this.hello();
  }

  /**
   * @param {Reply} reply
   * @param {boolean} mine
   */
  onReply(reply, mine) {
    const { slot, unkept } = this.update;
    // Another tab has written since this row left. It goes again, on top of that tab's rows.
    const overtaken = reply.serial && reply.serial < this.greeted && this.rows.has(reply.serial);
    if (reply.keep && slot && !overtaken && !writeBrowser(slot, reply.keep.text))
      warnUnkept(unkept);
    if (!mine) return;
    if (reply.serial) this.onAnswer(reply.serial, reply.refused);
    else if (reply.working && this.busy) {
      this.presses.beats += 1;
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
    this.presses.answered(serial);
    this.repeater.answered(serial, refused);
    if (!awaited) return;
    this.draw();
    if (serial === this.pressed) bringIntoSight(this.root, ".pp-entry + .pp-note");
    if (!this.copier.typed) bringIntoSight(this.root, "[data-refusal]");
    this.copier.answered(serial, refused);
  }

  /** Python's blocks, and what only the page can know. */
  get column() {
    const { scenes, words } = this.update;
    const { waiting } = this.rows;
    const outdated = this.busy || waiting.length || (this.line.lost && this.behind);
    const text = [words.waiting, ...waiting].join(waiting.length > 1 ? "\n" : " ");
    return scenes.flatMap((block) => {
      if (outdated && block.news) return [];
      const takesRows = block.kind === "form" && block.submit?.act?.clears;
      /** @type {Block} */
      const unanswered = { kind: "note", look: "waiting", text, plain: true };
      return takesRows && waiting.length ? [block, unanswered] : [block];
    });
  }

  /** @returns {Block[]} */
  get status() {
    const { words } = this.update;
    const { rows, presses } = this;
    const kept = rows.areKept ? words.rowsKept : presses.areKept && words.actsKept;
    const lost = this.lostNotice(kept);
    /** @type {Block[]} */
    const blocks = presses.refused ? [{ kind: "note", look: "wrong", text: words.notTaken }] : [];
    if (lost) {
      blocks.push({ kind: "note", look: "wrong", art: lost.art, text: lost.text });
      blocks.push({ kind: "buttons", buttons: lost.buttons });
    } else if (presses.beats) blocks.push({ kind: "note", look: "hint", text: words.working });
    return blocks;
  }

  draw() {
    const { root, busy, status } = this;
    const { lang, title, biggest, look } = this.update;
    const focused = root.contains(document.activeElement);
    const known = all(root, "[data-calls]");
    const news = this.repeater.act ? "" : (this.copied?.text ?? this.said);
    const said = status[0]?.kind === "note" ? status[0].text : news;
    patch(root, [
      h("div.page", { tabindex: "-1", "data-busy": busy, "data-layout": look }, [
        title && h("b.legend", {}, title),
        this.blocks(...this.column),
        status.length > 0 && h("div.status", {}, this.blocks(...status)),
      ]),
      h("div.live", { role: "status" }, said),
      Boolean(biggest) && this.drawChooser(true),
    ]);
    setLanguage(root, lang);
    root.toggleAttribute("data-running", Boolean(this.repeater.act));
    // Another tab may have answered while something else was being typed here.
    for (const form of root.querySelectorAll("form")) {
      if (form.querySelector("[data-answer][readonly]")) form.reset();
    }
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
