// A page's part in a live class. It needs no kernel, so it works while one starts or has gone.
import { Device, everybody, hasWork, KEPT, nameOf } from "./device.js";
import { Outbox } from "./outbox.js";
import { Pacer, pageOf, stepInView } from "./pacing.js";
import { readersLanguage, Signs } from "./signs.js";
import { Voting } from "./voting.js";
import { Wire } from "./wire.js";

const TICK_MS = 250;
const BEAT_MS = 5000;
const RETRY_MS = 3000;
const TOAST_MS = 4000;
/** A shorter wait is not worth a child's attention. */
const OFFLINE_MS = 4000;
/** After a restart, the class's pages ask for their new kernels at different moments. */
const SPREAD_MS = 3000;

/** @param {boolean} back whether the pupil has just come back to the page */
function nudgeTable(back) {
  dispatchEvent(new CustomEvent("picklepond:table", { detail: back }));
}

class Classmate {
  /** @type {ClassState | undefined} */
  state;
  /** @type {{socket: WebSocket, who: string} | undefined} Whom the server takes this page for. */
  #greeted;
  /** @type {{name: string, isMine: boolean} | undefined} A name on its way. */
  #joining;
  /** @type {Said | undefined} Why the last name was refused. */
  #refusal;
  /** @type {Said | undefined} Why the last events were not stored. */
  #alarm;
  /** @type {"again" | "asked" | undefined} Why the card shows though somebody has joined. */
  #asking;
  #told = { place: "", at: 0 };
  #toast = { text: "", until: 0 };
  #heardAt = performance.now();
  #retryAt = 0;
  #unsent = true;
  #workedHere = false;
  #busy = false;

  /** @param {string} classId */
  constructor(classId) {
    this.device = new Device(classId);
    this.firstLearner = this.device.who.learner;
    this.outbox = new Outbox(this.firstLearner);
    this.signs = new Signs();
    this.voting = new Voting(() => this.#tick());
    this.pacer = new Pacer(this.device, () => this.#say(GIVEN.words.held));
    this.wire = new Wire(classId, (state) => {
      if (state && state.table !== this.state?.table) nudgeTable(false);
      this.state = state ?? this.state;
      setTimeout(() => this.#tick());
    });
    addEventListener("picklepond:stored", (event) => {
      const storing = /** @type {CustomEvent<Storing>} */ (event).detail;
      const keys = Object.keys(storing.put ?? {});
      if (this.device.who.learner !== this.outbox.learner) this.device.noteChosen();
      this.outbox.note(storing);
      this.#workedHere ||= keys.some((key) => /:event:[^:]*:[^:]/.test(key));
      this.#unsent = true;
      this.#tick();
    });
    addEventListener("storage", ({ key }) => {
      this.#unsent ||= Boolean(key?.includes(KEPT));
    });
    document.addEventListener("visibilitychange", () => {
      this.#tick();
      if (!document.hidden && this.state?.table) nudgeTable(true);
    });
    setInterval(() => this.#tick(), TICK_MS);
  }

  get #isGreeted() {
    const who = JSON.stringify(this.device.who);
    return this.#greeted?.socket === this.wire.open && this.#greeted?.who === who;
  }

  async #tick() {
    if (this.pacer.leaving) return;
    if (this.#isGreeted) this.#heardAt = performance.now();
    this.#obey();
    this.#draw();
    if (this.#busy || !this.wire.open) return;
    this.#busy = true;
    try {
      await this.#speak();
    } finally {
      this.#busy = false;
    }
  }

  /** Send the most pressing message. Its answer brings the next tick. */
  async #speak() {
    const now = performance.now();
    const at = { do: "at", page: pageOf(location), step: stepInView(), seen: !document.hidden };
    const place = JSON.stringify(at);
    const vote = this.voting.message(this.state);
    if (!this.#isGreeted) await this.#greet();
    else if (this.#joining) await this.#join(this.#joining);
    else if (vote) {
      const reply = await this.wire.ask(vote);
      const refusal = reply && this.voting.answered(vote, reply);
      if (refusal) this.#say(refusal);
    } else if (place !== this.#told.place || now - this.#told.at > BEAT_MS) {
      this.#told = { place, at: now };
      await this.wire.ask(at);
    } else if (this.#unsent && this.state?.standing === "in" && now > this.#retryAt) {
      await this.#send();
    }
  }

  async #greet() {
    const [socket, who] = [this.wire.open, this.device.who];
    // A page that is still opening sees to its own kernel, and one with no storage must stay.
    const mayReload = this.device.keeps && !document.getElementById("pond-opening");
    const config = mayReload && document.getElementById("jupyter-config-data")?.textContent;
    const kernel = config ? JSON.parse(config).kernelId : undefined;
    const reply = await this.wire.ask({ do: "hello", ...who, keeps: this.device.keeps, kernel });
    if (!socket || !reply) return;
    this.#greeted = { socket, who: JSON.stringify(who) };
    if (who.learner !== this.outbox.learner) this.outbox = new Outbox(who.learner);
    this.outbox.know(reply.have ?? []);
    this.#unsent = true;
    this.#told.place = "";
    this.voting.reconnected();
    if (this.device.wasChosen(who.learner) && who.name && !who.ticket)
      this.#joining ??= { name: who.name, isMine: false };
    if (reply.askAgain) this.#asking = "again";
    if (reply.kernelGone) this.#reloadWhenSeen();
  }

  #reloadWhenSeen() {
    const isSafe = () => !document.hidden && !document.querySelector("[data-unkept]");
    setTimeout(
      () => (isSafe() ? this.#reload() : this.#reloadWhenSeen()),
      Math.random() * SPREAD_MS,
    );
  }

  #reload() {
    if (!this.pacer.leaving) location.reload();
    this.pacer.leaving = true;
  }

  /** @param {{name: string, isMine: boolean}} joining */
  async #join({ name, isMine }) {
    const { device } = this;
    const browser = device.described(isMine);
    const reply = await this.wire.ask({ do: "join", name, fresh: device.fresh, browser });
    if (!reply) return;
    this.#joining = undefined;
    this.#refusal = reply.unstored ? GIVEN.words.unstored : reply.refused;
    if (!reply.ticket) return;
    this.#asking = this.#greeted = undefined;
    if (device.take(reply)) return this.#reload();
    const called = this.state?.name ?? "";
    this.#say(called === reply.name ? GIVEN.words.welcome : GIVEN.words.twin, called);
  }

  async #send() {
    const batch = this.outbox.next();
    this.#unsent = Boolean(batch);
    if (!batch) return this.#draw();
    const reply = await this.wire.ask(batch.message);
    if (!reply) return;
    this.#alarm = reply.unstored ? GIVEN.words.unstored : reply.refused;
    if (reply.stored) batch.done();
    else this.#retryAt = performance.now() + RETRY_MS;
  }

  get #wantsName() {
    const { standing } = this.state ?? {};
    return standing === "out" || standing === "removed" || Boolean(this.#asking);
  }

  #obey() {
    // A lesson reloads for a new learner, and would forget where it had been sent.
    const isSettled = !stepInView() || this.device.who.learner === this.firstLearner;
    if (this.state && this.#isGreeted && isSettled && !this.#wantsName) {
      this.pacer.obey(this.state, readersLanguage());
    }
  }

  /**
   * @param {Said} said
   * @param {string} [name]
   */
  #say(said, name = "") {
    const text = said[readersLanguage()].replace("{name}", () => name);
    this.#toast = { text, until: performance.now() + TOAST_MS };
    this.#draw();
  }

  /**
   * @param {ClassState} state
   * @param {boolean} blocked
   * @param {boolean} offline
   * @returns {import("./signs.js").Card}
   */
  #card({ standing, closed }, blocked, offline) {
    const { words } = GIVEN;
    const { learner, name } = this.device.who;
    const isDoor = pageOf(location) === "play" && !new URLSearchParams(location.search).has("game");
    const standingNote = standing === "removed" ? words.removed : closed ? words.closed : undefined;
    const close = () => {
      this.#asking = this.#refusal = undefined;
    };
    return {
      large: blocked || isDoor,
      known: everybody().map(nameOf).filter(Boolean).sort(),
      isMine: !name && hasWork(learner) ? this.#workedHere : undefined,
      note: offline ? words.offline : (this.#refusal ?? standingNote),
      busy: Boolean(this.#joining),
      join: (typed, isMine) => {
        this.#joining = { name: typed.slice(0, 1000), isMine };
        this.#tick();
      },
      close: this.#asking === "asked" ? close : undefined,
    };
  }

  #draw() {
    const { state, wire } = this;
    const { words } = GIVEN;
    const now = performance.now();
    if (wire.ended) return this.signs.draw({ blocked: false, alarm: words.ended });
    if (!state) return;
    const offline = now - this.#heardAt > OFFLINE_MS && !wire.open;
    const isPaced = Boolean(state.paused || state.held || state.poll || this.#asking === "asked");
    const paper = this.voting.paper(state);
    const blocked = this.#wantsName ? isPaced : Boolean(state.paused || (paper && !paper.aside));
    this.voting.showTurnout(state);
    const isIn = state.standing === "in" && !this.#wantsName;
    const atPython = document.querySelector("[data-behind]"); // An act is not yet an event.
    const isWaiting = Boolean(this.#unsent || offline || this.outbox.tooLarge || atPython);
    const press = () => {
      this.#asking = "asked";
      this.#draw();
    };
    const tooLarge = this.outbox.tooLarge ? words.tooLarge : undefined;
    this.signs.draw({
      card: this.#wantsName ? this.#card(state, blocked, offline) : undefined,
      paper,
      blocked,
      badge: isIn ? { name: state.name ?? "", sent: !isWaiting, press } : undefined,
      toast: now < this.#toast.until ? this.#toast.text : "",
      alarm:
        state.trouble ?? (isIn ? (offline ? words.offline : (this.#alarm ?? tooLarge)) : undefined),
    });
  }
}

new Classmate(document.currentScript?.dataset.class ?? "");
