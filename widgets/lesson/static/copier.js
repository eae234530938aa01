// Copies text that Python makes from a form. Safari copies only during a click, so the text follows
// each letter typed. If the click still comes first, the copy waits, and may need a second click.
import { copyBeside } from "../../core/static/browser.js";
import { formValues } from "../../core/static/controls.js";

export class Copier {
  /** @type {{serial: number, form: string, taken?: boolean} | undefined} A form, as last typed. */
  typed;
  /** @type {(() => void) | undefined} */
  #waiting;

  /** @param {import("./piece.js").PieceView} view */
  constructor(view) {
    this.view = view;
  }

  /** Something else has been asked of Python. */
  forget() {
    this.typed = this.view.copied = this.#waiting = undefined;
  }

  /**
   * Gives whether it has sent the form.
   * @param {Event} event
   */
  onInput({ target }) {
    const typed = target instanceof HTMLInputElement && target.type === "text" && target.onchange;
    if (!typed || !target.form || !this.view.root.querySelector(".pp-copy")) return false;
    const form = formValues(target.form);
    const serial = this.view.ask({ do: "change", typing: true, form });
    this.typed = { serial, form: JSON.stringify(form) };
    this.view.draw();
    return true;
  }

  /**
   * Whether Python has this form already. Sending it again would make the click wait.
   * @param {unknown} form
   */
  hasSent(form) {
    return this.typed?.taken && this.typed.form === JSON.stringify(form);
  }

  /**
   * @param {Act} act
   * @param {Element} [button]
   */
  copy(act, button) {
    const { view } = this;
    const copyNow = () => {
      if (!button?.isConnected) return;
      const label = button.closest(".pp-copy")?.querySelector(".pp-field")?.textContent;
      const done = copyBeside(button);
      view.copied = { label, done, text: done ? String(act.done) : view.update.words.copyAgain };
      view.draw();
    };
    if (view.behind) this.#waiting = copyNow;
    else copyNow();
  }

  /**
   * @param {number} serial
   * @param {boolean} [refused]
   */
  answered(serial, refused) {
    if (this.typed?.serial === serial) this.typed.taken = !refused;
    if (this.view.behind) return;
    this.#waiting?.();
    this.#waiting = undefined;
  }
}
