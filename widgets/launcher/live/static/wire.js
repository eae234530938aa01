// The class line's socket: one question at a time, and a new socket whenever one falls silent.

const ANSWER_MS = 10_000;
const REDIAL_MS = 1000;
const NOT_THIS_CLASS = 4403;

export class Wire {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {((reply?: ClassReply) => void) | undefined} */
  #answered;
  /** The server is there, but has another class. */
  ended = false;

  /**
   * @param {string} classId
   * @param {(state?: ClassState) => void} changed called when it opens, closes or is told a state
   */
  constructor(classId, changed) {
    this.address = `${location.origin.replace("http", "ws")}/api/class?class=${classId}`;
    this.changed = changed;
    this.#dial();
  }

  /** Differs from one connection to the next. */
  get open() {
    return this.#socket?.readyState === WebSocket.OPEN ? this.#socket : undefined;
  }

  #dial() {
    const socket = new WebSocket(this.address);
    this.#socket = socket;
    const late = setTimeout(() => this.#drop(socket), ANSWER_MS);
    socket.onopen = () => {
      clearTimeout(late);
      this.changed();
    };
    socket.onmessage = ({ data }) => {
      const { reply, state } = JSON.parse(data);
      this.ended = false;
      if (reply) this.#answered?.(reply);
      this.changed(state);
    };
    socket.onclose = ({ code }) => {
      this.ended ||= code === NOT_THIS_CLASS;
      this.#drop(socket);
    };
  }

  /**
   * Without Wi-Fi a socket takes minutes to close, so nothing waits for that.
   * @param {WebSocket} socket
   */
  #drop(socket) {
    if (socket !== this.#socket) return;
    this.#socket = undefined;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#answered?.();
    this.changed();
    setTimeout(() => this.#dial(), REDIAL_MS * (1 + Math.random()) * (this.ended ? 5 : 1));
  }

  /**
   * @param {object} message
   * @returns {Promise<ClassReply | undefined>} nothing if the line broke first
   */
  ask(message) {
    const socket = this.open;
    return new Promise((resolve) => {
      if (!socket) return resolve(undefined);
      const late = setTimeout(() => this.#drop(socket), ANSWER_MS);
      this.#answered = (reply) => {
        clearTimeout(late);
        this.#answered = undefined;
        resolve(reply);
      };
      socket.send(JSON.stringify(message));
    });
  }
}
