// One view of a widget. It draws what Python sends and sends back what is pressed;
// it holds no rule and no sentence.
import { drawBlock } from "./blocks.js";
import { claimKeys, download, isVoila, readersLanguages, upload } from "./browser.js";
import { formValues } from "./controls.js";
import { all, h } from "./dom.js";
import { Line } from "./line.js";
import { Keeper } from "./progress.js";

/** @type {Map<Art, string>} Each picture comes once, by whichever widget first needs it. */
const album = new Map();

/** @param {{art?: Record<Art, string>}} sent */
export function collectArt({ art = {} }) {
  for (const [key, svg] of Object.entries(art)) album.set(key, svg);
}

/**
 * The way from a shut piece to the one that it waits for. That may be in a step out of view.
 * @param {unknown} name
 */
function goToPiece(name) {
  const show = () => {
    const [piece] = all(document.body, `[data-ref="${name}"]`);
    piece?.scrollIntoView({ block: "center" });
    (piece && all(piece, "[tabindex]")[0])?.focus({ preventScroll: true });
    return piece;
  };
  if (show()) return;
  addEventListener("picklepond:shown", show, { once: true });
  dispatchEvent(new CustomEvent("picklepond:go-to", { detail: name }));
}

/**
 * A table's view and a piece's each add `draw`, `greeting`, `press`, `copy` and what they do
 * `onUpdate`, `onReply` and `onLine`.
 * @template {Update} Shown
 */
export class View {
  /** @type {{label: unknown, done: boolean, text: string} | undefined} How the last copy went. */
  copied;
  /** @type {Keeper | undefined} */
  keeper;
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
    if (this.update.progress) this.keeper = new Keeper(this);
    model.on("change:_update", () => {
      if (this.signal.aborted) return;
      this.update = latest();
      this.#markRoot();
      this.onUpdate();
    });
    model.on("msg:custom", (reply, buffers) => {
      if (!this.signal.aborted) this.#hear(reply, buffers?.[0]);
    });
    this.#markRoot();
    claimKeys(root, this.signal);
  }

  /** The hooks for tests and for teachers' styles. */
  #markRoot() {
    const { piece, done, name, data } = this.update;
    if (!piece) return;
    Object.assign(this.root.dataset, { piece, ref: name });
    if (done) this.root.dataset.done = "true";
    else delete this.root.dataset.done;
    for (const [hook, value] of Object.entries(data ?? {})) {
      this.root.setAttribute(`data-${hook}`, value);
    }
  }

  /** Tell Python what only the page knows. */
  hello() {
    const page = { address: location.href, languages: readersLanguages() };
    return this.line.send({
      do: "hello",
      ...page,
      ...this.greeting(),
      progress: this.keeper?.greeting(),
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
    if (reply.store) this.keeper?.store(reply.store);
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
    else if (act.do === "choose_progress") this.keeper?.chooseFile();
    else if (act.do === "go_to") goToPiece(act.name);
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

  /** @type {(button: Button) => Button} A button, as the page's own doings have changed it. */
  asShown(button) {
    return button;
  }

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
