// One view of a piece: a question, an experiment, a pool or any other column of blocks.
import { all, h, patch } from "../../core/static/dom.js";
import { warnUnkept } from "../../core/static/memo.js";
import { readBrowser, watchBrowser, writeBrowser } from "../../core/static/storage.js";
import { View } from "../../core/static/view.js";
import { Copier } from "./copier.js";
import { Rows } from "./rows.js";

/**
 * @param {Element} root
 * @param {string} selector
 */
function bringIntoSight(root, selector) {
  root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

/**
 * The way from a shut piece to the step that opens it.
 * @param {unknown} name the piece that is waited for, which may itself be shut
 */
function goTo(name) {
  const [piece] = all(document.body, `[data-piece="${name}"]`);
  if (!piece) return;
  const [further] = all(piece, "[data-do=go_to]");
  if (further) return further.click();
  piece.scrollIntoView({ block: "center" });
  piece.focus({ preventScroll: true });
}

/** @extends {View<PieceUpdate>} */
export class PieceView extends View {
  /** The number of the last message that changes the piece, and of the last one answered. */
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
    super(model, root);
    root.oninput = (event) => this.copier.onInput(event);
    watchBrowser((key) => key === this.update.slot && this.hello(), this.signal);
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
    if (act.do === "go_to") goTo(act.name);
    else super.fire(act, event);
  }

  /**
   * @param {Act} act
   * @param {Element} [from]
   */
  press(act, from) {
    const form = from?.closest("form");
    if (act.do === "change") {
      if (!this.copier.hasSent(act.form)) this.ask({ ...act, field: from?.getAttribute("name") });
    } else if (form && act.clears) this.rows.add(form, act);
    else if (!this.busy) this.pressed = this.ask(act); // Presses of a million must not pile up.
    this.draw();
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
    this.slow = false;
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
    const lost = this.lostNotice(this.rows.areKept && words.rowsKept);
    if (!lost) return this.slow ? [{ kind: "note", look: "hint", text: words.working }] : [];
    return [
      { kind: "note", look: "wrong", art: lost.art, text: lost.text },
      { kind: "buttons", buttons: lost.buttons },
    ];
  }

  draw() {
    const { root, busy, status } = this;
    const { lang, title, biggest, look, name } = this.update;
    const focused = root.contains(document.activeElement);
    const known = all(root, "[data-calls]");
    const said = status[0]?.kind === "note" ? status[0].text : (this.copied?.text ?? this.said);
    patch(root, [
      h(
        "div.page",
        { tabindex: "-1", "data-busy": busy, "data-layout": look, "data-piece": name },
        [
          title && h("b.legend", {}, title),
          this.blocks(...this.column),
          status.length > 0 && h("div.status", {}, this.blocks(...status)),
        ],
      ),
      h("div.live", { role: "status" }, said),
      Boolean(biggest) && this.drawChooser(true),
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
