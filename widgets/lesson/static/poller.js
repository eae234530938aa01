// Asks Python for news, for as long as somebody is looking.

/** An answer that has gone missing holds up the next question no longer than this. */
const POLL_PATIENCE_MS = 5000;

export class Poller {
  #serial = 0;
  #sentAt = 0;

  /** @param {import("./piece.js").PieceView} view */
  constructor(view) {
    this.view = view;
    const { polls } = view.update;
    if (!polls) return;
    const timer = setInterval(() => this.#ask(), polls);
    view.signal.addEventListener("abort", () => clearInterval(timer));
  }

  #ask() {
    const { answered, line } = this.view;
    const awaited = answered < this.#serial && performance.now() - this.#sentAt < POLL_PATIENCE_MS;
    if (document.hidden || awaited || line.lost) return;
    this.#sentAt = performance.now();
    this.#serial = line.send({ do: "look" });
  }
}
