// One view of a table. It draws what Python sends and sends back what is clicked;
// it holds no rule and no sentence.
import { drawBoard } from "./board.js";
import {
  changeAddress,
  copyBeside,
  download,
  isVoila,
  readersLanguages,
  upload,
} from "./browser.js";
import { Clock } from "./clock.js";
import { formValues } from "./controls.js";
import { h, patch } from "./dom.js";
import { drawDoor } from "./door.js";
import { prepareFocus } from "./focus.js";
import { claimKeys, followArrows, followDigits } from "./keys.js";
import { Line } from "./line.js";
import { readMemo, writeMemo } from "./memo.js";
import { prepareMotion, putDown, shake, takeUp } from "./motion.js";
import { suitOldSafari } from "./old_safari.js";
import { drawLost, drawNotice, drawPanel } from "./overlays.js";
import { Projector } from "./projector.js";
import { playSound } from "./sound.js";
import { Store, writeBrowser } from "./storage.js";
import { Voice } from "./voice.js";

/** What the page asks by itself. A move sent since then is still on its way. */
const ASIDES = ["odds", "read", "ballot", "overtaken"];

/** @implements {Pen} */
class TableView {
  /** @type {Panel | undefined} */
  panel;
  /** @type {Notice | undefined} */
  notice;
  /** @type {Odds | undefined} */
  odds;
  refusal = "";
  /** A move is on its way to Python. */
  pending = false;
  askedForArt = false;
  /** The browser would not store the game, and whether the warning of that has been closed. */
  unkept = false;
  warned = false;

  /**
   * @param {Model} model
   * @param {HTMLElement} root
   * @param {Map<Art, string>} album
   */
  constructor(model, root, album) {
    this.root = root;
    this.album = album;
    this.update = model.get("_update");
    this.store = this.update.slot ? new Store(this.update.slot) : undefined;
    this.line = new Line(model, root, () => this.lineChanged());
    const send = (/** @type {Act} */ act) => this.line.send(act);
    this.projector = new Projector((scene, skipped) => this.show(scene, skipped), send);
    this.clock = new Clock(
      () => !this.panel && !this.line.lost && !this.update.clock?.stopped,
      () => this.draw(),
      send,
    );
    patch(root, [
      h("div.app"),
      h("div.sky", { "aria-hidden": "true" }),
      h("div.live", { role: "status" }),
      h("input", { type: "file", hidden: true }),
    ]);
    this.app = root.children[0];
    this.sky = root.children[1];
    this.voice = new Voice(root.children[2]);
    this.files = /** @type {HTMLInputElement} */ (root.lastElementChild);
    this.files.onchange = () =>
      upload(this.files, this.update.biggest ?? 0, (act, buffers) => this.line.send(act, buffers));
    root.onkeydown = (event) => this.onKey(event);
  }

  /** @param {boolean} fromStart whether to play the update, or only show how it ends */
  open(fromStart) {
    const { scenes, pace } = this.update;
    this.clock.set(this.update.clock);
    this.projector.load({ scenes: fromStart ? scenes : scenes.slice(-1), pace });
    const [arrival] = performance.getEntriesByType("navigation");
    this.hello(/** @type {PerformanceNavigationTiming} */ (arrival)?.type === "reload");
  }

  hello(refreshed = false) {
    const page = { address: location.href, languages: readersLanguages(), refreshed };
    this.line.send({ do: "hello", ...page, ...this.store?.contents, memo: readMemo(this.update) });
  }

  /** @param {Update} update */
  onUpdate(update) {
    this.update = update;
    this.pending = false;
    if (update.keep) this.keep(update.keep);
    writeMemo(update);
    this.clock.set(update.clock);
    this.projector.load(update);
    if (update.follows || update.amends) this.draw();
  }

  /** @param {Reply} reply */
  onReply(reply) {
    this.line.heard();
    if (reply.to !== null && reply.to !== this.line.view) return;
    if (reply.keep) this.keep(reply.keep);
    if (reply.download) download(reply.download);
    if (reply.address) changeAddress(reply.address);
    if (reply.close) this.setPanel(undefined);
    // Closing a form commits its last field, whose answer must not open it again.
    if (reply.panel && (this.panel?.name === reply.panel.name || !reply.refresh)) {
      this.setPanel(reply.panel);
    }
    if (reply.odds) {
      this.odds = reply.odds;
      this.draw();
    }
    if (reply.notice) this.setNotice(reply.notice);
    // An update can go missing while the connection is down.
    if (reply.answered === "" && reply.update !== this.update.n) this.line.send({ do: "redraw" });
    if (reply.answered === "art") this.askedForArt = false;
    if (ASIDES.includes(reply.answered ?? "")) return;
    if (reply.answered === "art" || (reply.answered && this.pending)) {
      this.pending = false;
      this.draw();
    }
  }

  /** @param {Keep} keep */
  keep(keep) {
    const text = this.store?.write(keep);
    if (text) this.line.send({ do: "overtaken", name: keep.name, text });
    // A table in a lesson has nothing to lose until somebody plays at it.
    const unkept = !this.store?.works && Boolean(this.update.page || keep.unfinished);
    if (unkept === this.unkept) return;
    this.unkept = unkept;
    this.draw();
  }

  goOn() {
    this.line.send({ do: "read", result: this.projector.scene?.result });
    this.projector.next();
  }

  lineChanged() {
    this.pending = false;
    this.projector.pause(Boolean(this.panel) || this.line.lost);
    this.draw();
  }

  /** @param {Art} key */
  art(key) {
    if (!this.album.has(key) && !this.askedForArt) {
      this.askedForArt = true;
      this.line.send({ do: "art" });
    }
    return this.album.get(key) ?? "";
  }

  /**
   * @param {Act} act
   * @param {Event} [event]
   */
  fire(act, event) {
    const once = act.turn !== undefined || act.do === "go_on";
    // The second half of a double click may land on the next turn's card.
    if (once && (this.pending || (event instanceof UIEvent && event.detail > 1))) return;
    if (act.do === "dismiss") this.warned ||= !this.notice;
    if (this.notice || act.do === "dismiss") this.setNotice(undefined);
    if (act.do === "set" && act.lang) writeBrowser("lang", String(act.lang));
    if (act.do === "go_on") this.goOn();
    else if (act.do === "close") this.setPanel(undefined);
    else if (act.do === "reload") location.reload();
    else if (act.do === "choose_file") this.files.click();
    else if (act.do === "copy") this.copy(act, event);
    else if (act.do !== "dismiss") {
      const form = event?.target instanceof Element && event.target.closest("form");
      this.line.send({ ...act, panel: this.panel?.name, ...(form && { form: formValues(form) }) });
      this.pending ||= once;
      if (once) this.root.dataset.phase = "wait";
      if (act.do === "move" && event?.target instanceof Element) {
        const card = event.target.closest("[data-card]") ?? this.app.querySelector("[data-picked]");
        if (card) putDown(this.app, this.sky, card, this.update.pace);
      }
    }
  }

  /**
   * @param {Act} act
   * @param {Event} [event]
   */
  copy(act, event) {
    if (!copyBeside(event?.target)) return;
    this.setNotice({ art: String(act.art), text: String(act.done), buttons: [] });
  }

  /**
   * @param {string} why
   * @param {Element} card
   */
  refuse(why, card) {
    this.refusal = why;
    this.draw();
    this.voice.say([why]);
    shake(card);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    // A key held down must not play card after card.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Escape" && this.panel) this.setPanel(undefined);
    followArrows(event);
    followDigits(this.root, event);
  }

  /** @param {Panel | undefined} panel */
  setPanel(panel) {
    if (panel === this.panel) return;
    const before = this.panel;
    this.panel = panel;
    this.draw();
    if (panel?.page !== before?.page) this.root.querySelector(".pp-sheet")?.scrollTo(0, 0);
    this.root.querySelector(".pp-redeals")?.scrollIntoView({ block: "nearest" });
    if (panel?.says !== before?.says) this.voice.say([panel?.says]);
    if (panel?.auto) this.line.send(panel.auto);
    this.root.querySelector("[data-log]")?.closest(".pp-sheet")?.scrollTo(0, 1e7);
    this.projector.pause(Boolean(panel) || this.line.lost);
  }

  /** @param {Notice | undefined} notice */
  setNotice(notice) {
    this.notice = notice;
    this.draw();
  }

  /**
   * @param {Scene} scene
   * @param {Scene[]} skipped
   */
  show(scene, skipped) {
    const move = prepareMotion(this.app, this.sky, this, scene, this.update.pace);
    const first = !this.app.hasChildNodes();
    this.refusal = "";
    this.draw();
    move();
    if (scene.phase === "move" && "odds" in scene && scene.odds?.of !== this.odds?.of) {
      this.line.send(/** @type {Act} */ (scene.odds));
    }
    const sound = [...skipped, scene].findLast((each) => each.sound)?.sound;
    if (this.update.sound && sound) playSound(sound);

    // A page of lessons must not read out all of its tables as it loads.
    const news = this.voice.news([...skipped, scene], this.update.hints?.at(-1));
    if (!first || this.update.page) this.voice.say(news);
  }

  draw() {
    const { update, root, panel, line } = this;
    const { scene } = this.projector;
    if (!scene) return;
    const refocus = prepareFocus(root);
    if (!this.pending) takeUp(this.app, this.sky);
    const atDoor = "door" in scene;
    const warns = this.unkept && !this.warned && !atDoor && !panel;
    const notice = this.notice ?? (warns ? update.cannotKeep : undefined);
    patch(this.app, [
      h(
        "div.room",
        { inert: Boolean(panel), "data-theme": atDoor ? null : scene.theme },
        atDoor
          ? drawDoor(this, scene.door)
          : drawBoard(this, update, scene, {
              refusal: this.refusal,
              time: this.clock.text,
              odds: this.odds,
              beforeResult: this.projector.beforeResult,
            }),
      ),
      panel && drawPanel(this, panel, update.close),
      line.lost
        ? drawLost(this, update.lost, Boolean(this.store?.works))
        : notice && drawNotice(this, notice, update.close),
    ]);
    root.lang = update.lang;
    root.toggleAttribute("data-projector", Boolean(update.projector));
    root.toggleAttribute("data-lesson", Boolean(update.goal));
    if (update.page && isVoila()) {
      root.dataset.page = "";
      document.documentElement.lang = update.lang;
    }
    if (scene.phase) root.dataset.phase = this.pending ? "wait" : scene.phase;
    else delete root.dataset.phase;
    if (scene.verdict) root.dataset.outcome = scene.verdict.solved ? "solved" : "failed";
    else delete root.dataset.outcome;
    refocus();
  }

  close() {
    this.line.close();
    this.projector.pause(true);
    this.clock.set(undefined);
  }
}

export default () => {
  /** @type {Map<Art, string>} */
  const album = new Map();
  /** @param {{art?: Record<Art, string>}} sent */
  const collect = ({ art = {} }) => {
    for (const [key, svg] of Object.entries(art)) album.set(key, svg);
  };
  let views = 0;

  return {
    /** @param {{model: Model}} context */
    initialize({ model }) {
      collect(model.get("_update"));
      model.on("change:_update", () => collect(model.get("_update")));
      model.on("msg:custom", collect);
    },

    /** @param {{model: Model, el: HTMLElement}} context */
    render({ model, el }) {
      const root = el.appendChild(document.createElement("div"));
      root.className = "pp";
      suitOldSafari();
      const view = new TableView(model, root, album);
      model.on("change:_update", () => view.onUpdate(model.get("_update")));
      model.on("msg:custom", (reply) => view.onReply(reply));
      const onHistory = () => view.update.page && isVoila() && view.hello();
      const shown = new AbortController();
      addEventListener("popstate", onHistory, { signal: shown.signal });
      claimKeys(root, shown.signal);
      views += 1;
      view.open(views === 1);
      return () => {
        shown.abort();
        view.close();
      };
    },
  };
};
