// Plays scenes one after another at the table's pace. The kernel sends them all; the page waits.

export class Playback {
  /** @type {Scene[]} */
  #queue = [];
  /** @type {Scene | undefined} */
  scene;
  #pace = 0;
  #timer = 0;
  #stayed = false;
  #paused = false;

  /**
   * @param {(scene: Scene, skipped: Scene[]) => void} show
   * @param {(act: Act) => void} send
   */
  constructor(show, send) {
    this.show = show;
    this.send = send;
  }

  /** @param {Pick<TableUpdate, "scenes" | "follows" | "amends" | "pace">} update */
  load({ scenes, follows, amends, pace = 0 }) {
    this.#pace = pace;
    const last = this.#queue.at(-1);
    if (amends && last) {
      const { flights, sound, cheer } = last;
      this.#queue.splice(-1, 1, { ...scenes[0], flights, sound, cheer });
    } else if (follows && this.scene) {
      this.#queue.push(...scenes);
      if (this.#stayed) this.#moveOn();
    } else {
      this.#queue = [...scenes];
      this.next();
    }
  }

  /** Whether a round's end is on show, or still to come. */
  get beforeResult() {
    return [this.scene, ...this.#queue].some((scene) => scene?.result);
  }

  next() {
    const skipped = [];
    // At no pace, go straight to a scene that waits for somebody.
    while (!this.#pace && this.#queue.length > 1 && this.#queue[0].phase === "wait") {
      skipped.push(...this.#queue.splice(0, 1));
    }
    const scene = this.#queue.shift();
    if (!scene) return;
    clearTimeout(this.#timer);
    this.scene = scene;
    this.#stayed = false;
    this.#timer = setTimeout(
      () => {
        this.#stayed = true;
        this.#moveOn();
      },
      (scene.length ?? 0) * this.#pace * 1000,
    );
    this.show(scene, skipped);
  }

  /** @param {boolean} paused */
  pause(paused) {
    const resumes = this.#paused && !paused;
    this.#paused = paused;
    if (resumes && this.#stayed) this.#moveOn();
  }

  #moveOn() {
    if (this.#paused || this.scene?.phase !== "wait") return;
    if (this.#queue.length) this.next();
    else if (this.scene.auto) this.send(this.scene.auto);
  }
}
