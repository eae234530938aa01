// The blocks that can be pressed or filled in.
import { control, formField, submitButton, submitting } from "./controls.js";
import { h } from "./dom.js";
import { worded } from "./worded.js";

/** @satisfies {Partial<Drawers>} */
export const FORM_BLOCKS = {
  buttons: (view, { label, buttons, tiles }) =>
    h(
      "div.buttons",
      { role: "group", "aria-label": label, "data-tiles": tiles },
      label && h("b.legend", { "aria-hidden": "true" }, label),
      buttons.map((button) => control(view, button)),
    ),

  // It keeps its button when its text changes, which may be in the middle of a click.
  copy: (view, { label, text, button }) => {
    const copied = view.copied?.label === label ? view.copied : undefined;
    return [
      h("div.copy", { key: label }, [
        h("label.field", {}, h("span", {}, label), h("input", { value: text, readonly: true })),
        control(view, { ...button, pressed: copied?.done || undefined }),
      ]),
      copied && view.blocks({ kind: "note", key: "copied", look: "hint", text: copied.text }),
    ];
  },

  fields: (view, { label, fields, folded, row, poll }) => {
    const grid = h(
      "div.fields",
      { "data-row": row, "data-poll": poll },
      fields.map((field) => formField(view, field)),
    );
    if (folded) return h("details", {}, h("summary", {}, label), grid);
    return label ? h("fieldset", {}, h("legend.legend", {}, label), grid) : grid;
  },

  form: (view, { key, blocks, submit, resumes }) =>
    h("form.column", { key, onsubmit: submitting(view, submit), "data-resumes": resumes }, [
      view.blocks(...blocks),
      submit && submitButton(view, submit),
    ]),

  entry: (view, { label, options, formulas, long, value, shut, submit }) => {
    const onsubmit = (/** @type {Event & {currentTarget: HTMLFormElement}} */ event) => {
      event.preventDefault();
      view.fire({ do: "answer", entry: new FormData(event.currentTarget).get("entry") ?? "" });
    };
    const typed = { name: "entry", "data-answer": true, readonly: shut, autocomplete: "off" };
    const radios = options?.map((option) => {
      const marked = { value: option, checked: option === value, disabled: shut, required: true };
      // A new key, since a radio that has been touched no longer follows its attribute.
      return h(
        "label.check",
        { key: `${option} ${marked.checked}` },
        h("input", { type: "radio", name: "entry", ...marked }),
        h("span", {}, worded(option, formulas)),
      );
    });
    return h("form.entry", { onsubmit, "data-wide": Boolean(options) || long }, [
      radios
        ? h("div.options", { role: "radiogroup", "aria-label": label }, radios)
        : h("label.field", {}, [
            h("span", {}, label),
            long ? h("textarea", { ...typed, rows: "3" }, value) : h("input", { ...typed, value }),
          ]),
      !shut && submitButton(view, { label: submit }),
    ]);
  },
};
