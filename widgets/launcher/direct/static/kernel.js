// The line to a page's kernel, in Jupyter's binary protocol.

const PROTOCOL = "v1.kernel.websocket.jupyter.org";
const PARTS = ["header", "parent_header", "metadata", "content"];
const LONGEST_PAUSE_MS = 8000;

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{kind: string, content: Json, buffers: ArrayBuffer[]}} Heard
 */

/**
 * The number of offsets, the offsets, and the parts between them. Each number takes eight bytes.
 * @param {Json} message
 * @param {ArrayBuffer[]} buffers
 */
function pack(message, buffers) {
  const texts = ["shell", ...PARTS.map((part) => JSON.stringify(message[part]))];
  const parts = [
    ...texts.map((text) => new TextEncoder().encode(text)),
    ...buffers.map((buffer) => new Uint8Array(buffer)),
  ];
  const offsets = [8 * (parts.length + 2)];
  for (const [n, part] of parts.entries()) offsets.push(offsets[n] + part.length);
  const packed = new Uint8Array(offsets[parts.length]);
  const head = new DataView(packed.buffer);
  for (const [n, each] of [offsets.length, ...offsets].entries()) head.setUint32(8 * n, each, true);
  for (const [n, part] of parts.entries()) packed.set(part, offsets[n]);
  return packed;
}

/** @param {ArrayBuffer} packed */
function unpack(packed) {
  const head = new DataView(packed);
  const number = (/** @type {number} */ n) => head.getUint32(8 * n, true);
  const parts = Array.from({ length: number(0) - 1 }, (_, n) =>
    packed.slice(number(n + 1), number(n + 2)),
  );
  const json = (/** @type {ArrayBuffer} */ part) => JSON.parse(new TextDecoder().decode(part));
  const [_channel, header, _parent, _metadata, content, ...buffers] = parts;
  return { kind: json(header).msg_type, content: json(content), buffers };
}

/** Connects again for as long as the kernel lives. Meanwhile, each end keeps what it would send. */
export class KernelLine {
  #session = Math.random().toString(36).slice(2);
  #sent = 0;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #waiting = [];
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {string} address the kernel's
   * @param {(message: Heard) => void} hear
   * @param {() => void} opened called each time that it has connected
   */
  constructor(address, hear, opened) {
    this.address = address;
    this.hear = hear;
    this.opened = opened;
    this.#connect(250);
  }

  /** @param {number} pause before the next try, in ms */
  #connect(pause) {
    const address = `${this.address.replace("http", "ws")}/channels?session_id=${this.#session}`;
    const socket = new WebSocket(address, PROTOCOL);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => this.hear(unpack(data));
    socket.onopen = () => {
      pause = 250;
      for (const packed of this.#waiting.splice(0)) socket.send(packed);
      this.opened();
    };
    socket.onclose = async () => {
      await new Promise((done) => setTimeout(done, pause));
      const reply = await fetch(this.address).catch(() => undefined);
      if (reply?.status === 404 || reply?.status === 403) return;
      this.#connect(Math.min(2 * pause, LONGEST_PAUSE_MS));
    };
  }

  /**
   * @param {string} msg_type
   * @param {Json} content
   * @param {ArrayBuffer[]} buffers
   */
  send(msg_type, content, buffers = []) {
    const session = this.#session;
    const header = { msg_id: `${session}-${++this.#sent}`, msg_type, session, version: "5.3" };
    const metadata = { version: "1.0.0" }; // of the widgets' control protocol
    const packed = pack({ header, parent_header: {}, metadata, content }, buffers);
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(packed);
    else this.#waiting.push(packed);
  }
}
