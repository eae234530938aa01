// Pictures, buttons and form fields.
import { h } from "./dom.js";

/**
 * A picture. With a `label` it is read out; without, it is decoration.
 * @param {AnyView} view
 * @param {Art | undefined} key
 * @param {string} look
 * @param {string} [label]
 */
export function picture(view, key, look, label) {
  const spoken = label ? { role: "img", "aria-label": label } : {};
  return key && h(`span.art.${look}`, { svg: view.art(key), "data-art": key, ...spoken });
}

/**
 * @param {AnyView} view
 * @param {Button} given
 * @param {string} look
 */
export function control(view, given, look = "button") {
  const button = view.asShown(given);
  const { act, href, label, off } = button;
  const inside = [picture(view, button.icon, "icon"), h("span.label", {}, label)];
  const hooks = Object.entries(button.data ?? {}).map(([name, value]) => [`data-${name}`, value]);
  const looks = {
    "data-primary": button.primary,
    "data-quiet": button.quiet,
    ...Object.fromEntries(hooks),
  };
  if (href)
    return h(`a.${look}`, { href, target: button.apart ? "_blank" : null, ...looks }, inside);
  return h(
    `button.${look}`,
    {
      key: `${act?.do} ${button.move ?? button.say ?? act?.name ?? ""}`,
      type: "button",
      lang: button.lang,
      title: look === "tool" ? label : null,
      "aria-disabled": off ? "true" : null,
      "aria-pressed": button.pressed?.toString(),
      "data-do": act?.do,
      "data-move": button.move,
      "data-say": button.say,
      "data-next": button.next,
      "data-wide": button.wide,
      "data-aid": button.aid,
      "data-worded": button.worded,
      ...looks,
      onclick: (/** @type {Event} */ event) => act && !off && view.fire(act, event),
    },
    inside,
  );
}

/**
 * @param {AnyView} view
 * @param {Button} button
 */
export function submitButton(view, { label, icon, act }) {
  const props = { type: "submit", "data-primary": true, "data-do": act?.do };
  return h("button.button", props, picture(view, icon, "icon"), label);
}

/**
 * What a form does when it is submitted.
 * @param {AnyView} view
 * @param {Button | undefined} button
 */
export function submitting(view, button) {
  return (/** @type {Event} */ event) => {
    event.preventDefault();
    if (button?.act) view.fire(button.act, event);
  };
}

/**
 * @param {AnyView} view
 * @param {Field} field
 */
export function formField(view, field) {
  const { name, value } = field;
  const change = (/** @type {Event} */ event) => view.fire({ do: "change" }, event);
  const onchange = field.redraws ? change : null;
  const oninput = field.live ? change : null;
  const caption = h("span", {}, field.label);
  if (field.check) {
    const box = h("input", { name, type: "checkbox", checked: value === "True", onchange });
    return h("label.check", { key: name }, box, caption);
  }
  const options = field.options?.map((option) =>
    h("option", { key: option.value, value: option.value, selected: option.value === value }, [
      option.label,
    ]),
  );
  const inputmode = field.numeric ? "numeric" : null;
  const typed = { name, onchange, oninput, inputmode, autocomplete: "off", spellcheck: "false" };
  const line = field.long
    ? h("textarea", { ...typed, rows: "4" }, value)
    : h("input", { ...typed, value });
  const entry = options ? h("select", { name, onchange }, options) : line;
  return h(
    "label.field",
    { key: name, "data-starts": field.starts, "data-long": field.long },
    caption,
    entry,
  );
}

/** Long enough for Python to refuse it, and short enough for the server to carry it there. */
const TOO_LONG = 2_000_001;

/**
 * What a form says, by field name.
 * @param {HTMLFormElement} form
 */
export function formValues(form) {
  const entries = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"));
  return Object.fromEntries(
    [...entries].map((entry) => [
      entry.name,
      entry.type === "checkbox" ? String(entry.checked) : entry.value.slice(0, TOO_LONG),
    ]),
  );
}
