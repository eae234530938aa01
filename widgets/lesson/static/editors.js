// A lesson's editors, and what the player says of them on other steps.
import { control } from "../../core/static/controls.js";
import { all, h } from "../../core/static/dom.js";
import { Editor } from "./editor.js";
import { stepAddress } from "./links.js";

/** @import { PlayerView } from "./player.js" */

/** The site's beats come each second while Python is at work. */
const BEAT_MISSED_MS = 1600;

export class Editors {
  /** @type {Map<string, Editor>} */
  #byKey = new Map();
  #beats = 0;
  #quiet = 0;

  /** @param {PlayerView} view */
  constructor(view) {
    this.view = view;
    view.signal.addEventListener("abort", () => clearTimeout(this.#quiet));
  }

  get #all() {
    return [...this.#byKey.values()];
  }

  /** The learner's code may be what keeps Python busy: in a later cell, or at a table. */
  get stuck() {
    return this.#beats > 1 && this.#all.some((editor) => editor.isOwn);
  }

  /** @param {Act} act */
  press({ editor, ...act }) {
    this.#byKey.get(String(editor))?.press(/** @type {Act} */ (act));
  }

  /**
   * Gives the editor whose run has ended, if any.
   * @param {Reply} reply
   */
  hear({ working, shown, serial }) {
    if (working) this.#beat();
    for (const editor of this.#all) {
      if (shown?.step !== editor.shown.step) continue;
      const since = shown.cells.filter(({ cell }) => cell >= editor.shown.cell);
      editor.problem = since.flatMap(({ outputs }) => outputs).find(({ problem }) => problem);
    }
    return serial ? this.#all.filter((editor) => editor.answered(serial))[0] : undefined;
  }

  #beat() {
    this.#beats += 1;
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => {
      this.#beats = 0;
      this.view.draw();
    }, BEAT_MISSED_MS);
    if (this.stuck) this.view.draw();
  }

  draw() {
    const { view } = this;
    for (const shown of view.update.editors ?? []) {
      if (!this.#byKey.has(shown.key)) {
        const [root] = all(view.main, `[data-editor="${shown.cell}"] > .pp`);
        this.#byKey.set(shown.key, new Editor(view, root, shown));
      }
      this.#byKey.get(shown.key)?.follow(shown);
    }
  }

  /** For the foot of the page. An editor's own step needs none. */
  drawNotice() {
    const { view } = this;
    const words = view.update.editorWords;
    const before = this.#all.filter(({ shown }) => shown.step < view.place);
    const behind = before.find((editor) => editor.isBehind);
    const beside = !view.whole && this.#all.some(({ shown }) => shown.step === view.place);
    if (!words) return undefined;
    if (this.stuck && !beside) {
      return h("div.editor-notice", { role: "status" }, words.running, control(view, words.stop));
    }
    if (!behind || !view.steps[view.place - 1].querySelector("[data-cell]")) return undefined;
    const way = h("a", { href: stepAddress(behind.shown.step) }, words.toEditor);
    return h("p.editor-notice", {}, h("span", {}, words.behind, " ", way));
  }
}
