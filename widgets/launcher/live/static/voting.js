// A class vote. The teacher's page says which ballot it shows, and each pupil's offers it.
import { all } from "../../../core/static/dom.js";
import { say } from "./signs.js";

export class Voting {
  /** @type {{key: string, choice: number} | undefined} A vote on its way. */
  #cast;
  /** The ballot that the server was last told of. */
  #shown = "";
  /** The vote that this pupil has put aside. */
  #closed = "";

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** A new line knows nothing of the old one's ballot. */
  reconnected() {
    this.#shown = "";
  }

  /** @param {ClassState | undefined} state */
  message(state) {
    if (state?.standing !== "teacher") return this.#cast && { do: "vote", ...this.#cast };
    const shown = all(document.body, "[data-poll]").findLast(
      (fields) => !fields.closest("details:not([open]), [hidden]"),
    );
    const key = shown?.dataset.poll ?? "";
    const options = shown ? all(shown, "label > span").map((label) => label.textContent) : [];
    return key === this.#shown ? undefined : { do: "poll", key, options };
  }

  /**
   * @param {{key: string, choice?: number}} message
   * @param {ClassReply} reply
   */
  answered({ key, choice }, reply) {
    this.#shown = key;
    if (this.#cast?.choice === choice) this.#cast = undefined;
    return reply.unstored ? GIVEN.words.unstored : reply.refused;
  }

  /**
   * Say above the teacher's ballot how many have voted, but not for what.
   * @param {ClassState} state
   */
  showTurnout({ turnout }) {
    for (const fields of all(document.body, "[data-poll]")) {
      if (!turnout?.of || turnout.key !== fields.dataset.poll) continue;
      const text = say(GIVEN.words.turnout)
        .replace("{voted}", String(turnout.voted))
        .replace("{of}", String(turnout.of));
      if (fields.dataset.turnout !== text) fields.dataset.turnout = text;
    }
  }

  /**
   * @param {ClassState} state
   * @returns {import("./signs.js").Paper | undefined}
   */
  paper({ poll, paused }) {
    if (!poll) this.#closed = "";
    if (!poll) return undefined;
    const { key, options } = poll;
    const waiting = this.#cast?.key === key ? this.#cast.choice : undefined;
    const { words } = GIVEN;
    const isIn = poll.choice === null ? words.voteHow : words.voted;
    return {
      options,
      paused,
      aside: key === this.#closed,
      choice: waiting ?? poll.choice,
      note: waiting === undefined ? isIn : words.waiting,
      choose: (choice) => {
        this.#cast = { key, choice };
        this.changed();
      },
      close: () => {
        this.#closed = key === this.#closed ? "" : key;
        this.changed();
      },
    };
  }
}
