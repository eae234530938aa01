// A form for row after row. It empties as each is sent, since a typist does not wait for Python.
// So a row stays in the browser's storage until Python has answered it.
import { readBrowser, writeBrowser } from "../../core/static/storage.js";

/** @typedef {Act & {row_id: string, clears: string[], form: Record<string, string>}} RowAct */

export class Rows {
  /** @type {{act: RowAct, serial: number, fields: HTMLInputElement[], kept: boolean}[]} */
  #unanswered = [];
  /** @type {string | undefined} */
  #key;

  /** @param {(act: Act) => number} send */
  constructor(send) {
    this.send = send;
  }

  /** What was typed in each row that Python has yet to answer. */
  get waiting() {
    return this.#unanswered.map(({ act }) => Object.values(act.form).filter(Boolean).join(" · "));
  }

  /** Whether rows are waiting, and would outlive a reload. */
  get areKept() {
    return this.#unanswered.length > 0 && this.#unanswered.every((row) => row.kept);
  }

  /** @param {number} serial */
  has(serial) {
    return this.#unanswered.some((row) => row.serial === serial);
  }

  /**
   * Take over the rows that an earlier page left unanswered.
   * @param {string | undefined} slot
   */
  resume(slot) {
    this.#key = slot && `waiting:1:${slot}`;
    this.#unanswered = this.#stored().map((act) => ({ act, serial: 0, fields: [], kept: true }));
  }

  /**
   * @param {HTMLFormElement} form
   * @param {Act} press its `clears` names the fields to empty
   */
  add(form, press) {
    const act = /** @type {RowAct} */ ({ ...press, row_id: Math.random().toString(36).slice(2) });
    const fields = [...form.querySelectorAll("input")].filter((f) => act.clears.includes(f.name));
    const kept = this.#store([...this.#stored(), act]);
    this.#unanswered.push({ act, serial: this.send(act), fields, kept });
    for (const field of fields) field.value = "";
    fields[0]?.focus({ preventScroll: true });
  }

  /**
   * A refused row comes back, unless the next has been begun. One that was passed over, and so
   * never arrived or lost its answer, goes again: Python knows it by its id.
   * @param {number} serial
   * @param {boolean} [refused]
   */
  answered(serial, refused) {
    const row = this.#unanswered.find((each) => each.serial === serial);
    if (!this.#unanswered.length) return;
    // One that has left the storage was taken over by another tab.
    const stored = this.#stored().map((act) => act.row_id);
    this.#unanswered = this.#unanswered.filter(
      (each) => each !== row && (!each.kept || stored.includes(each.act.row_id)),
    );
    for (const each of this.#unanswered) {
      if (each.serial < serial) each.serial = this.send(each.act);
    }
    if (!row) return;
    this.#store(this.#stored().filter((act) => act.row_id !== row.act.row_id));
    if (refused && !this.#unanswered.length && row.fields.every((field) => !field.value)) {
      for (const field of row.fields) field.value = row.act.form[field.name];
    }
  }

  /** @returns {RowAct[]} */
  #stored() {
    try {
      const acts = JSON.parse((this.#key && readBrowser(this.#key)) || "[]");
      return acts.filter((/** @type {RowAct} */ act) => act.row_id && act.form);
    } catch {
      return [];
    }
  }

  /** @param {RowAct[]} acts */
  #store(acts) {
    return Boolean(this.#key && writeBrowser(this.#key, JSON.stringify(acts)));
  }
}
