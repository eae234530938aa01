// The blocks that a sheet is made of.
import { control, picture } from "../../table/static/controls.js";
import { h } from "../../table/static/dom.js";
import { drawPart } from "../../table/static/parts.js";

const ECHO_MS = 250;
let typingPause = 0;

/**
 * Text, in which `**this**` is bold.
 * @param {string} text
 */
function stressed(text) {
  return text.split(/\*\*(.+?)\*\*/).map((piece, place) => (place % 2 ? h("b", {}, piece) : piece));
}

/** @type {{[Kind in keyof Blocks]: (pen: SheetPen, block: Blocks[Kind]) => Child}} */
const BLOCKS = {
  note: (pen, { text, look, art, key, refusal, plain }) =>
    h("p.note", { key: key ?? look, "data-look": look, "data-refusal": refusal }, [
      picture(pen, art, "icon"),
      h("span", {}, plain ? text : stressed(text)),
    ]),

  hand: (pen, { cards, text, hit }) =>
    h("div.drawn", { "data-hit": hit }, [
      h(
        "span.spread",
        {},
        cards.map((card) => picture(pen, card.art, "card", card.label)),
      ),
      text && h("b", {}, text),
    ]),

  hands: (pen, { rows }) =>
    h(
      "div.draws",
      {},
      rows.map((row) => BLOCKS.hand(pen, row)),
    ),

  chart: (_pen, { src, text, more }) =>
    h("div.chart", {}, [
      h("img", { src, alt: text }),
      h("details", {}, h("summary", {}, more), h("p", {}, text)),
    ]),

  charts: (pen, { charts }) =>
    h(
      "div.charts",
      {},
      charts.map((chart) => BLOCKS.chart(pen, chart)),
    ),

  felt: (pen, { theme, middle, hand }) =>
    h(
      "div.cloth",
      { "data-theme": theme },
      middle.map((part) => drawPart(pen, part)),
      BLOCKS.hand(pen, hand),
    ),

  grid: (pen, { text, rows, headed, wraps }) =>
    h("div.grid", { tabindex: "0", role: "group", "aria-label": text, "data-wraps": wraps }, [
      h("p", {}, text),
      h(
        "table",
        {},
        rows.map((row, place) =>
          h(
            "tr",
            {},
            row.map((cell) =>
              h(
                headed && !place && cell ? "th" : "td",
                { colspan: typeof cell !== "string" && "spans" in cell && cell.spans },
                typeof cell === "string" ? h("bdi", {}, cell) : drawBlock(pen, cell),
              ),
            ),
          ),
        ),
      ),
    ]),

  // It keeps its button when its text changes, which may be in the middle of a click.
  copy: (pen, { label, text, button }) => {
    const copied = pen.copier.copied?.label === label ? pen.copier.copied : undefined;
    return [
      h("div.copy", { key: label }, [
        h("label.field", {}, h("span", {}, label), h("input", { value: text, readonly: true })),
        control(pen, { ...button, pressed: copied?.done || undefined }),
      ]),
      copied && BLOCKS.note(pen, { key: "copied", look: "hint", text: copied.text }),
    ];
  },

  qr: (_pen, { src, text }) => h("img.qr", { src, alt: text }),

  heading: (_pen, { text, top }) => h(top ? "h1.heading" : "h2.heading", {}, text),

  fold: (pen, { text, blocks }) =>
    h(
      "details.fold",
      { key: text },
      h("summary", {}, text),
      h(
        "div.column",
        {},
        blocks.map((block) => drawBlock(pen, block)),
      ),
    ),

  box: (pen, { key, look, blocks, calls }) =>
    h(
      "div.box.column",
      { key, "data-box": look, "data-calls": calls },
      blocks.map((block) => drawBlock(pen, block)),
    ),

  form: (pen, { key, blocks, submit, resumes }) => {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (submit?.act) pen.fire(submit.act, event);
    };
    return h("form.column", { key, onsubmit, "data-resumes": resumes }, [
      blocks.map((block) => drawBlock(pen, block)),
      submit &&
        h("button.button", { type: "submit", "data-primary": true, "data-do": submit.act?.do }, [
          picture(pen, submit.icon, "icon"),
          submit.label,
        ]),
    ]);
  },

  entry: (pen, { label, options, long, value, shut, submit, echoes }) => {
    const onsubmit = (/** @type {Event & {currentTarget: HTMLFormElement}} */ event) => {
      event.preventDefault();
      clearTimeout(typingPause);
      pen.fire({ do: "answer", entry: new FormData(event.currentTarget).get("entry") ?? "" });
    };
    const echo = (/** @type {Event & {target: HTMLInputElement}} */ { target }) => {
      clearTimeout(typingPause);
      typingPause = setTimeout(() => pen.fire({ do: "change", entry: target.value }), ECHO_MS);
    };
    const oninput = echoes ? echo : null;
    const typed = { name: "entry", readonly: shut, autocomplete: "off", oninput };
    const radios = options?.map((option) => {
      const marked = { value: option, checked: option === value, disabled: shut, required: true };
      // A new key, since a radio that has been touched no longer follows its attribute.
      return h(
        "label.check",
        { key: `${option} ${marked.checked}` },
        h("input", { type: "radio", name: "entry", ...marked }),
        option,
      );
    });
    return h("form.entry", { onsubmit, "data-wide": Boolean(options) || long }, [
      radios
        ? h("div.options", { role: "radiogroup", "aria-label": label }, radios)
        : h("label.field", {}, [
            h("span", {}, label),
            long ? h("textarea", { ...typed, rows: "3" }, value) : h("input", { ...typed, value }),
          ]),
      !shut && h("button.button", { type: "submit", "data-primary": true }, submit),
    ]);
  },
};

/**
 * @param {SheetPen} pen
 * @param {Block} block one of a sheet's own, or any part of a table's panel
 * @returns {Child}
 */
export function drawBlock(pen, block) {
  const own = /** @type {Record<string, (pen: SheetPen, block: Block) => Child>} */ (BLOCKS)[
    block.kind
  ];
  return own ? own(pen, block) : drawPart(pen, /** @type {Part} */ (block));
}
