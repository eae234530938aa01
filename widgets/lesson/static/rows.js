// A form for row after row. It empties as each is sent, since a typist does not wait for Python.

export class Rows {
  /** @type {{act: Act, fields: HTMLInputElement[], typed: string[]}[]} */
  #unanswered = [];

  /**
   * @param {HTMLFormElement} form
   * @param {Act} act its `clears` names the fields to empty
   */
  sent(form, act) {
    const names = /** @type {string[]} */ (act.clears);
    const fields = [...form.querySelectorAll("input")].filter(({ name }) => names.includes(name));
    this.#unanswered.push({ act, fields, typed: fields.map((field) => field.value) });
    for (const field of fields) field.value = "";
    fields[0]?.focus({ preventScroll: true });
  }

  /**
   * Whether the reply is to a row. A refused one comes back, unless the next has been begun.
   * @param {SheetReply} reply
   */
  answered(reply) {
    const [row] = this.#unanswered;
    if (!row || row.act.do !== reply.answered) return false;
    this.#unanswered.shift();
    if (reply.refused && !this.#unanswered.length && row.fields.every((field) => !field.value)) {
      for (const [place, field] of row.fields.entries()) field.value = row.typed[place];
    }
    return true;
  }
}
