// What a class adds to a page: the card that asks for a name, the pause, and two small signs.
import { h, patch } from "../../../core/static/dom.js";
import { readBrowser } from "../../../core/static/storage.js";

/**
 * @typedef {object} Card
 * @property {boolean} large it is all that the page shows at first
 * @property {string[]} known the names of this browser's learners
 * @property {boolean | undefined} isMine whether nameless work is the newcomer's, if there is any
 * @property {Said | undefined} note
 * @property {boolean} busy
 * @property {(name: string, isMine: boolean) => void} join
 * @property {(() => void) | undefined} close
 */

/**
 * @typedef {object} Paper A pupil's ballot.
 * @property {string[]} options
 * @property {boolean | undefined} paused there is nothing behind it to go back to
 * @property {boolean} aside it has been closed, and only a button is left of it
 * @property {number | null} choice
 * @property {Said} note
 * @property {(choice: number) => void} choose
 * @property {() => void} close also opens it again
 */

export function readersLanguage() {
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  const inLesson = document.getElementById("pond-steps") ? document.documentElement.lang : "";
  // An English lesson may be the only one that there is, so it says little of its reader.
  const tags = [
    asked,
    inLesson.replace("en", ""),
    readBrowser("lang") ?? "",
    ...navigator.languages,
  ];
  const spoken = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  return spoken.find((tag) => Object.hasOwn(GIVEN.words.join, tag)) ?? "en";
}

/** @param {Said} said */
export function say(said) {
  return said[readersLanguage()];
}

/** @param {Card} card */
function drawCard({ large, known, isMine, note, busy, join, close }) {
  const { words } = GIVEN;
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    join(String(form.get("name")), form.has("mine"));
  };
  const box = { name: "name", id: "pond-name", "data-name": true, enterkeyhint: "go" };
  const typing = { autocomplete: "off", autocapitalize: "words", spellcheck: "false" };
  const chip = (/** @type {string} */ name) =>
    h("button", { type: "button", onclick: () => join(name, false) }, h("bdi", {}, name));
  return h("form.class-card", { onsubmit, "data-large": large, "aria-busy": String(busy) }, [
    h("div.class-frog", { svg: GIVEN.frog, "aria-hidden": "true" }),
    h("label.class-ask", { for: "pond-name" }, say(words.ask)),
    h("div.class-row", {}, [
      h("input", { ...box, ...typing, autocorrect: "off" }),
      h("button.class-go", {}, say(words.join)),
    ]),
    isMine !== undefined &&
      h("label.class-mine", {}, [
        h("input", { type: "checkbox", name: "mine", checked: isMine }),
        say(words.mine),
      ]),
    h("p.class-note", { role: "alert" }, note && say(note)),
    known.length > 0 && h("div.class-known", {}, h("p", {}, say(words.known)), ...known.map(chip)),
    h("p.class-why", {}, say(words.why)),
    close && h("button.class-close", { type: "button", onclick: close }, say(words.stay)),
  ]);
}

/** @param {Paper} paper */
function drawPaper({ options, choice, note, choose, close, paused }) {
  const drawOption = (/** @type {string} */ label, /** @type {number} */ n) =>
    h("button", { "aria-pressed": String(n === choice), onclick: () => choose(n) }, label);
  return h("div.class-card", { key: "paper", "data-large": true, "data-voting": true }, [
    // With the focus on a choice, a key that was meant for the lesson would cast a vote.
    h("h2.class-ask", { id: "pond-cover", tabindex: "-1", autofocus: true }, say(GIVEN.words.vote)),
    h("div.class-options", {}, options.map(drawOption)),
    h("p.class-note", { role: "status" }, say(note)),
    !paused && h("button.class-close", { onclick: close }, say(GIVEN.words.stay)),
  ]);
}

function drawPause() {
  return h("div.class-card", { "data-large": true, "data-paused": true }, [
    h("div.class-frog", { svg: GIVEN.frog, "aria-hidden": "true" }),
    h("h2.class-ask", { id: "pond-cover" }, say(GIVEN.words.paused)),
    h("p", {}, say(GIVEN.words.pausedWhy)),
  ]);
}

export class Signs {
  #root = Object.assign(document.createElement("aside"), { id: "pond-class" });
  #focused = false;

  constructor() {
    const style = Object.assign(document.createElement("style"), { textContent: GIVEN.styles });
    document.head.append(style);
    document.body.prepend(this.#root);
    // A table listens to the whole page for its keys.
    for (const kind of ["keydown", "keyup"]) {
      this.#root.addEventListener(kind, (event) => event.stopPropagation());
    }
  }

  /**
   * @param {object} shown
   * @param {Card} [shown.card]
   * @param {Paper} [shown.paper]
   * @param {boolean} shown.blocked the card, or else the paper, or else the pause, covers the page
   * @param {{name: string, sent: boolean, press: () => void}} [shown.badge]
   * @param {string} [shown.toast]
   * @param {Said | null} [shown.alarm]
   */
  draw({ card, paper, blocked, badge, toast, alarm }) {
    const { words } = GIVEN;
    const sign = badge && say(badge.sent ? words.sent : words.waiting);
    this.#root.lang = readersLanguage();
    this.#root.setAttribute("aria-label", "Pickle Pond");
    const cover = {
      "aria-labelledby": card ? null : "pond-cover",
      "aria-label": card && say(words.ask),
      oncancel: (/** @type {Event} */ event) => {
        event.preventDefault();
        (card ?? paper)?.close?.();
      },
      onclose: () => this.#cover(),
    };
    patch(this.#root, [
      card && !blocked && drawCard(card),
      blocked &&
        h(
          "dialog.class-cover",
          cover,
          card ? drawCard(card) : paper ? drawPaper(paper) : drawPause(),
        ),
      badge &&
        h("p.class-who", {}, [
          h(
            "bdi",
            {},
            say(words.youAre).replace("{name}", () => badge.name),
          ),
          h("button.class-close", { type: "button", onclick: badge.press }, say(words.notYou)),
        ]),
      badge && h("p.class-sign", { "data-sent": String(badge.sent) }, sign),
      paper && !blocked && h("button.class-again", { onclick: paper.close }, say(words.vote)),
      h("p.class-toast", { role: "status" }, toast),
      h("p.class-alarm", { role: "alert" }, alarm && say(alarm)),
    ]);
    this.#cover();
    const box = card?.large ? this.#root.querySelector("input") : null;
    if (!this.#focused) box?.focus();
    this.#focused = Boolean(box);
  }

  /** A second Escape closes any dialog, so it is opened again. */
  #cover() {
    const dialog = this.#root.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }
}
