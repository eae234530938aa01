// One view of a table: its scenes in turn, a panel over them, and the kept game.
import { changeAddress, copyBeside, isVoila, navigation } from "../../core/static/browser.js";
import { h, patch, setLanguage } from "../../core/static/dom.js";
import { writeBrowser } from "../../core/static/storage.js";
import { View } from "../../core/static/view.js";
import { drawBoard, showsOdds } from "./board.js";
import { Clock } from "./clock.js";
import { drawDoor } from "./door.js";
import { prepareFocus } from "./focus.js";
import { followArrows, followDigits } from "./keys.js";
import { prepareMotion, putDown, shake, takeUp } from "./motion.js";
import { drawNotice, drawPanel } from "./overlays.js";
import { Playback } from "./playback.js";
import { Store } from "./shelf.js";
import { playSound } from "./sound.js";
import { Voice } from "./voice.js";
import { drawWaitingRoom } from "./waiting.js";

/** What the page asks by itself. A move sent since then is still on its way. */
const ASIDES = ["art", "odds", "read", "ballot", "overtaken", "sync", "look"];

/** @param {Act} act */
function isOnce(act) {
  return act.turn !== undefined || act.do === "go_on";
}

/** @extends {View<TableUpdate>} */
export class TableView extends View {
  /** @type {Panel | undefined} */
  panel;
  /** @type {Notice | undefined} */
  notice;
  /** @type {Odds | undefined} */
  odds;
  refusal = "";
  /** A move is on its way to Python. */
  pending = false;
  /** The reader has pressed Reload, and Python has yet to be told. */
  refreshed = navigation() === "reload";
  /** The browser would not store the game, and whether the warning of that has been closed. */
  unkept = false;
  warned = false;
  #lookTimer = 0;

  /**
   * @param {Model} model
   * @param {HTMLElement} root
   */
  constructor(model, root) {
    super(model, root);
    this.store = this.update.slot ? new Store(this.update.slot) : undefined;
    const send = (/** @type {Act} */ act) => this.line.send(act);
    this.playback = new Playback((scene, skipped) => this.show(scene, skipped), send);
    this.clock = new Clock(
      () => !this.panel && !this.line.lost && !this.update.clock?.stopped,
      () => this.draw(),
      send,
    );
    patch(root, [
      h("div.app"),
      h("div.sky", { "aria-hidden": "true" }),
      h("div.live", { role: "status" }),
      this.drawChooser(false),
    ]);
    this.app = root.children[0];
    this.sky = root.children[1];
    this.voice = new Voice(root.children[2]);
    root.onkeydown = (event) => this.onKey(event);
    const onHistory = () => this.update.page && isVoila() && this.hello();
    addEventListener("popstate", onHistory, { signal: this.signal });
    // In a class, the page's line to the server tells of any change at a shared table.
    const look = (/** @type {Event} */ event) => {
      const back = /** @type {CustomEvent<boolean>} */ (event).detail;
      if (this.update.page) this.line.send({ do: "look", back });
    };
    addEventListener("picklepond:table", look, { signal: this.signal });
  }

  /** @param {boolean} fromStart whether to play the update, or only show how it ends */
  open(fromStart) {
    const { scenes, pace } = this.update;
    this.clock.set(this.update.clock);
    this.playback.load({ scenes: fromStart ? scenes : scenes.slice(-1), pace });
    this.hello();
    this.refreshed = false;
  }

  greeting() {
    return { refreshed: this.refreshed, ...this.store?.contents };
  }

  onUpdate() {
    const { update } = this;
    this.pending = false;
    if (update.keep) this.keep(update.keep);
    this.clock.set(update.clock);
    this.playback.load(update);
    if (update.follows || update.amends) this.draw();
  }

  /**
   * @param {Reply} reply
   * @param {boolean} mine
   */
  onReply(reply, mine) {
    if (!mine) return;
    if (reply.keep && "name" in reply.keep) this.keep(reply.keep);
    if (reply.address) changeAddress(reply.address);
    if (reply.lookIn !== undefined) {
      clearTimeout(this.#lookTimer);
      this.#lookTimer = setTimeout(() => this.line.send({ do: "look" }), reply.lookIn * 1000);
    }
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
    if (reply.answered && this.pending && !ASIDES.includes(reply.answered)) {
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
    this.line.send({ do: "read", result: this.playback.scene?.result });
    this.playback.next();
  }

  onLine() {
    this.pending = false;
    this.playback.pause(Boolean(this.panel) || this.line.lost);
    this.draw();
  }

  /**
   * @param {Act} act
   * @param {Event} [event]
   */
  fire(act, event) {
    // The second half of a double click may land on the next turn's card.
    if (isOnce(act) && (this.pending || (event instanceof UIEvent && event.detail > 1))) return;
    if (act.do === "dismiss") this.warned ||= !this.notice;
    if (this.notice || act.do === "dismiss") this.setNotice(undefined);
    if (act.do === "go_on") this.goOn();
    else if (act.do === "close") this.setPanel(undefined);
    else if (act.do !== "dismiss") super.fire(act, event);
  }

  /**
   * @param {Act} act
   * @param {Element} [from]
   */
  press(act, from) {
    if (act.do === "set" && act.lang) writeBrowser("lang", String(act.lang));
    this.line.send({ ...act, panel: this.panel?.name });
    if (!isOnce(act)) return;
    this.pending = true;
    this.root.dataset.phase = "wait";
    const card = from?.closest("[data-card]") ?? this.app.querySelector("[data-picked]");
    if (act.do === "move" && card) putDown(this.app, this.sky, card, this.update.pace ?? 0);
  }

  /**
   * @param {Act} act
   * @param {Element} [button]
   */
  copy(act, button) {
    if (!copyBeside(button)) return;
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
    if (panel?.page !== before?.page) this.root.querySelector(".pp-contents")?.scrollTo(0, 0);
    this.root.querySelector(".pp-redeals")?.scrollIntoView({ block: "nearest" });
    if (panel?.says !== before?.says) this.voice.say([panel?.says]);
    if (panel?.auto) this.line.send(panel.auto);
    this.root.querySelector("[data-log]")?.closest(".pp-contents")?.scrollTo(0, 1e7);
    this.playback.pause(Boolean(panel) || this.line.lost);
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
    const move = prepareMotion(this.app, this.sky, this, scene, this.update.pace ?? 0);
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
    const { update, root, panel } = this;
    const { scene } = this.playback;
    if (!scene) return;
    if (update.shut) {
      patch(this.app, [h("div.page", { tabindex: "-1" }, this.blocks(...update.shut))]);
      for (const hook of ["data-phase", "data-outcome"]) root.removeAttribute(hook);
      setLanguage(root, update.lang);
      return;
    }
    const refocus = prepareFocus(root);
    if (!this.pending) takeUp(this.app, this.sky);
    const atDoor = !("seats" in scene);
    const warns = this.unkept && !this.warned && !atDoor && !panel;
    const notice = this.notice ?? (warns ? update.cannotKeep : undefined);
    const lost = this.lostNotice(this.store?.works && update.lost?.kept);
    patch(this.app, [
      h(
        "div.room",
        {
          inert: Boolean(panel),
          "data-theme": atDoor ? null : scene.theme,
          "data-with-odds": !atDoor && showsOdds(update, scene),
        },
        "door" in scene && drawDoor(this, scene.door),
        "waiting" in scene && drawWaitingRoom(this, scene.waiting),
        !atDoor &&
          drawBoard(this, update, scene, {
            refusal: this.refusal,
            time: this.clock.text,
            odds: this.odds,
            beforeResult: this.playback.beforeResult,
          }),
      ),
      panel && drawPanel(this, panel, update.close),
      lost ? drawNotice(this, lost) : notice && drawNotice(this, notice, update.close),
    ]);
    setLanguage(root, update.lang);
    root.toggleAttribute("data-projector", Boolean(update.projector));
    root.toggleAttribute("data-lesson", Boolean(update.goal));
    if (update.page && isVoila()) {
      root.dataset.page = "";
      setLanguage(document.documentElement, update.lang);
    }
    if (scene.phase) root.dataset.phase = this.pending ? "wait" : scene.phase;
    else delete root.dataset.phase;
    if (scene.verdict) root.dataset.outcome = scene.verdict.solved ? "solved" : "failed";
    else delete root.dataset.outcome;
    refocus();
  }

  close() {
    super.close();
    clearTimeout(this.#lookTimer);
    this.playback.pause(true);
    this.clock.set(undefined);
  }
}
