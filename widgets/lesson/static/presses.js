// A piece's presses and typing, on their way to Python. Each counts, or is refused in plain sight.
import { freshId, keepWaiting, stopWaiting } from "../../core/static/progress.js";

const MOST_UNANSWERED = 30;
/** Behind work that has taken this many of Python's beats, more presses must not pile up. */
const MOST_BEATS = 3;
const TYPING_MS = 250;

export class Presses {
  /** @type {{serial: number, text: string, kept: boolean}[]} */
  #unanswered = [];
  /** @type {{act: Act, timer: number} | undefined} What is being typed, until the next pause. */
  #typing;
  /** @type {Map<unknown, Act>} Each slider's last move, held until Python has caught up. */
  #held = new Map();
  /** How often Python has said that it is still at work, since its last answer. */
  beats = 0;
  /** The last press was not taken. */
  refused = false;

  /** @param {import("./piece.js").PieceView} view */
  constructor(view) {
    this.view = view;
    view.signal.addEventListener("abort", () => {
      this.#sendTyping();
      this.#sendHeld();
    });
  }

  /** Whether presses are waiting, and would outlive a reload. */
  get areKept() {
    return this.#unanswered.length > 0 && this.#unanswered.every((press) => press.kept);
  }

  /**
   * Gives the message's number, unless the press is refused or is the last one over again.
   * @param {Act} act
   */
  press(act) {
    const { view } = this;
    const text = JSON.stringify(act);
    const submits = "form" in act || "entry" in act;
    const twice = view.busy && this.#unanswered.at(-1)?.text === text;
    if (twice && (submits || act.once)) return undefined;
    const crowded = this.#unanswered.length >= MOST_UNANSWERED || this.beats >= MOST_BEATS;
    // An act that is for `once` names a place in what is shown, which may be about to change.
    this.refused = crowded || (view.busy && Boolean(act.once));
    if (this.refused) return undefined;
    if (submits) this.#dropTyping();
    else this.#sendTyping();
    const named = this.#named(act);
    const kept = this.#keep(named);
    const serial = view.ask(named);
    this.#unanswered.push({ serial, text, kept });
    return serial;
  }

  /** @param {Act} act it has the whole form, and so all that was being typed */
  change(act) {
    this.type(act);
    this.#sendTyping();
  }

  /** @param {Act} act It is kept at once, and sent at the next pause. */
  type(act) {
    this.#dropTyping();
    this.#typing = {
      act: this.#named(act),
      timer: setTimeout(() => this.#sendTyping(), TYPING_MS),
    };
    this.#keep(this.#typing.act);
  }

  /** @param {Act} act one of a stream, of which only the last matters */
  latest(act) {
    this.#held.set(act.name, act);
    if (!this.view.behind) this.#sendHeld();
  }

  /** @param {number} serial */
  answered(serial) {
    this.#unanswered = this.#unanswered.filter((press) => press.serial > serial);
    this.beats = 0;
    if (!this.view.behind) this.#sendHeld();
  }

  /** @param {Act} act */
  #named(act) {
    const { key, lang } = this.view.update;
    return key ? { ...act, act_id: freshId(), of_piece: key, spoken: lang } : act;
  }

  /** @param {Act} act */
  #keep(act) {
    return "act_id" in act && keepWaiting(act);
  }

  #sendHeld() {
    for (const act of this.#held.values()) this.view.ask(act);
    this.#held.clear();
  }

  #sendTyping() {
    if (!this.#typing) return;
    clearTimeout(this.#typing.timer);
    this.view.ask(this.#typing.act);
    this.#typing = undefined;
  }

  #dropTyping() {
    if (!this.#typing) return;
    clearTimeout(this.#typing.timer);
    stopWaiting(this.#typing.act);
    this.#typing = undefined;
  }
}
