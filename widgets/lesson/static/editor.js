// The box in which a learner edits a cell. Where Python is not the visitor's own, it only shows it.
import { control } from "../../core/static/controls.js";
import { h, patch } from "../../core/static/dom.js";
import { freshId, keepWaiting, stopWaiting } from "../../core/static/progress.js";
import { breakLine, indent } from "./typing.js";

/** @import { PlayerView } from "./player.js" */

const TYPING_REST_MS = 400;

/** @param {string} source */
export function drawCode(source) {
  return h("pre.code", { tabindex: "0", translate: "no" }, source);
}

export class Editor {
  /** @type {Output | undefined} The first that the last run met in this step. */
  problem;
  /** @type {Act | undefined} What was typed last. The storage has it until Python has. */
  #typed;
  #unsent = false;
  /** The numbers of the messages that have yet to be answered. */
  #saving = 0;
  #running = 0;
  #resting = 0;
  /** Esc has been pressed, so the next Tab leaves. */
  #leaving = false;

  /**
   * @param {PlayerView} view
   * @param {HTMLElement} root
   * @param {EditorShown} shown
   */
  constructor(view, root, shown) {
    this.view = view;
    this.root = root;
    this.shown = shown;
    this.source = shown.draft ?? shown.original;
    view.signal.addEventListener("abort", () => clearTimeout(this.#resting));
  }

  /** The lesson is using code of the learner's. */
  get isOwn() {
    const { ran, original } = this.shown;
    return this.#running > 0 || (ran !== undefined && ran !== original);
  }

  /** The lesson is using other code than is in the box. */
  get isBehind() {
    return this.shown.ran !== undefined && this.shown.ran !== this.source;
  }

  get #box() {
    return /** @type {HTMLTextAreaElement} */ (this.root.querySelector("textarea"));
  }

  /** @param {EditorShown} shown */
  follow(shown) {
    const isNews = shown.draft !== this.shown.draft && !this.#unsent && !this.#saving;
    if (isNews) this.source = shown.draft ?? shown.original;
    this.shown = shown;
    this.draw();
  }

  /**
   * Gives whether that was the answer to a run.
   * @param {number} serial
   */
  answered(serial) {
    if (serial >= this.#saving) this.#saving = 0;
    if (!this.#running || serial < this.#running) return false;
    this.#running = 0;
    return true;
  }

  #input() {
    this.source = this.#box.value;
    const act = { do: "typed", of_piece: this.shown.key, source: this.source, act_id: freshId() };
    keepWaiting(act);
    if (this.#typed) stopWaiting(this.#typed);
    [this.#typed, this.#unsent] = [act, true];
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#save(), TYPING_REST_MS);
    this.view.draw();
  }

  #save() {
    if (this.#unsent && this.#typed) this.#saving = this.view.ask(this.#typed);
    this.#unsent = false;
  }

  /** @param {Act} act */
  press(act) {
    if (act.do === "indent" || act.do === "outdent") return indent(this.#box, act.do === "outdent");
    if (this.#running) return;
    this.#save();
    this.#saving = 0; // Python may now put other code in the box.
    const asked = { ...act, of_piece: this.shown.key, source: this.source };
    if (act.do === "mine") this.view.ask(asked);
    else this.#running = this.view.run(asked);
    this.view.draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const leaves = this.#leaving;
    if (key !== "Shift") this.#leaving = key === "Escape";
    if (key === "Enter" && (ctrlKey || metaKey)) this.press({ do: "run" });
    else if (key === "Tab" && !(leaves || ctrlKey || metaKey || altKey))
      indent(this.#box, shiftKey);
    else return;
    event.preventDefault();
  }

  draw() {
    const { view, shown, source } = this;
    const words = /** @type {EditorWords} */ (view.update.editorWords);
    this.root.lang = view.update.lang;
    if (shown.draft === undefined) {
      return patch(this.root, [drawCode(source), h("p.editor-said", {}, words.readOnly)]);
    }
    const busy = this.#running > 0;
    const { problem, isBehind } = this;
    const slip = problem?.slip?.cell === shown.cell ? problem.slip : undefined;
    /** @type {(button: Button, look?: string) => Child} */
    const tool = (button, look) =>
      control(view, { ...button, act: { do: "", ...button.act, editor: shown.key } }, look);
    const lines = source.split("\n").map((_line, index) => {
      const wrong = !isBehind && slip?.line === index + 1;
      return h("span", { "data-wrong": wrong }, String(index + 1));
    });
    const ran = this.isOwn && !problem && words.ran;
    const isOriginal = source === shown.original && !isBehind;
    const keys = `pond-keys-${shown.cell}`;
    patch(this.root, [
      h("div.editor", {}, [
        h("div.editor-lines", { "aria-hidden": "true" }, lines),
        h("textarea", {
          "aria-label": words.label,
          "aria-describedby": keys,
          rows: String(lines.length + 1),
          wrap: "off",
          spellcheck: "false",
          autocapitalize: "none",
          autocomplete: "off",
          autocorrect: "off",
          oninput: () => this.#input(),
          onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
          onbeforeinput: breakLine,
          inside: (/** @type {HTMLTextAreaElement} */ box) => {
            if (box.value !== source) box.value = source;
          },
        }),
      ]),
      h("div.editor-tools", {}, [
        tool({ ...words.run, off: busy }),
        control(view, { ...words.stop, off: !busy && !view.editors.stuck }),
        tool(words.outdent, "tool"),
        tool(words.indent, "tool"),
        !isOriginal && tool({ ...words.original, off: busy }),
        isOriginal && shown.hasFormer && tool({ ...words.mine, off: busy }),
      ]),
      h("p.editor-said", { role: "status" }, busy ? words.running : isBehind ? words.unrun : ran),
      h("p.editor-keys", { id: keys }, words.keys),
    ]);
    this.root.parentElement?.toggleAttribute("data-behind", busy || isBehind);
  }
}
