// One view of a widget. It draws what Python sends and sends back what is pressed;
// it holds no rule and no sentence.
import { drawBlock } from "./blocks.js";
import { claimKeys, download, isVoila, readersLanguages, upload } from "./browser.js";
import { formValues } from "./controls.js";
import { h } from "./dom.js";
import { Line } from "./line.js";
import { readMemo, writeMemo } from "./memo.js";

/** @type {Map<Art, string>} Each picture comes once, by whichever widget first needs it. */
const album = new Map();

/** @param {{art?: Record<Art, string>}} sent */
export function collectArt({ art = {} }) {
  for (const [key, svg] of Object.entries(art)) album.set(key, svg);
}

/**
 * A table's view and a piece's each add `draw`, `greeting`, `press`, `copy` and what they do
 * `onUpdate`, `onReply` and `onLine`.
 * @template {Update} Shown
 */
export class View {
  /** @type {{label: unknown, done: boolean, text: string} | undefined} How the last copy went. */
  copied;
  #askedForArt = false;
  #open = new AbortController();
  /** Ends what listens on the view's behalf. */
  signal = this.#open.signal;

  /**
   * @param {Model} model
   * @param {HTMLElement} root
   */
  constructor(model, root) {
    const latest = () => /** @type {Shown} */ (model.get("_update"));
    this.root = root;
    this.update = latest();
    this.line = new Line(model, root, () => this.onLine(), this.signal);
    model.on("change:_update", () => {
      this.update = latest();
      writeMemo(this.update);
      this.onUpdate();
    });
    model.on("msg:custom", (reply, buffers) => this.#hear(reply, buffers?.[0]));
    claimKeys(root, this.signal);
  }

  /** Tell Python what only the page knows. */
  hello() {
    const page = { address: location.href, languages: readersLanguages() };
    return this.line.send({
      do: "hello",
      ...page,
      ...this.greeting(),
      memo: readMemo(this.update),
    });
  }

  /**
   * @param {Reply} reply
   * @param {DataView<ArrayBuffer>} [bytes]
   */
  #hear(reply, bytes) {
    this.line.heard();
    const mine = !reply.to || reply.to === this.line.view;
    if (mine && reply.download) download(reply.download, bytes);
    // An update can go missing while the connection is down.
    if (mine && reply.answered === "" && reply.update !== this.update.n) {
      this.line.send({ do: "redraw" });
    }
    if (mine && reply.answered === "art") {
      this.#askedForArt = false;
      this.draw();
    }
    this.onReply(reply, mine);
  }

  /**
   * A page that was opened after a picture went out has to ask for it.
   * @param {Art} key
   */
  art(key) {
    if (!album.has(key) && !this.#askedForArt) {
      this.#askedForArt = true;
      this.line.send({ do: "art" });
    }
    return album.get(key) ?? "";
  }

  /**
   * @param {Block[]} blocks
   * @returns {Child}
   */
  blocks(...blocks) {
    return blocks.map((block) => drawBlock(this, block));
  }

  /**
   * Do what a control says. Python gets the control's form with it.
   * @param {Act} act
   * @param {Event} [event]
   */
  fire(act, event) {
    const from = event?.target instanceof Element ? event.target : undefined;
    const form = from?.closest("form");
    if (act.do === "reload") location.reload();
    else if (act.do === "choose_file") this.#chooser?.click();
    else if (act.do === "copy") this.copy(act, from);
    else this.press({ ...act, ...(form && { form: formValues(form) }) }, from);
  }

  /**
   * @param {Act} act
   * @param {ArrayBuffer[]} [buffers]
   */
  ask(act, buffers) {
    return this.line.send(act, buffers);
  }

  /** @returns {HTMLInputElement | null} */
  get #chooser() {
    return this.root.querySelector("[type=file]");
  }

  /** @param {boolean} multiple */
  drawChooser(multiple) {
    const onchange = () =>
      this.#chooser &&
      upload(this.#chooser, this.update.biggest ?? 0, (act, bytes) => this.ask(act, bytes));
    return h("input", { type: "file", multiple, hidden: true, onchange });
  }

  /**
   * What to say of a silent kernel. In a notebook, a reload would not bring it back.
   * @param {string | false | undefined} comfort says that the work is kept, if it is
   * @returns {Notice | undefined}
   */
  lostNotice(comfort) {
    const { lost } = this.update;
    if (!this.line.lost || !lost) return undefined;
    const { text, buttons } = isVoila() ? lost : { text: lost.inNotebook, buttons: [] };
    return { art: lost.art, text: comfort ? `${text} ${comfort}` : text, buttons };
  }

  close() {
    this.#open.abort();
  }

  draw() {}

  /** What the browser has kept for this widget. */
  greeting() {
    return {};
  }

  /** @type {(act: Act, from?: Element) => void} */
  press() {}

  /** @type {(act: Act, button?: Element) => void} */
  copy() {}

  onUpdate() {}

  /** @type {(reply: Reply, mine: boolean) => void} Other views' replies are heard too. */
  onReply() {}

  /** The line to Python is lost, or found. */
  onLine() {}
}
