// Opens the front door without Voilà's scripts, which are most of a browser's work on that page.
// It holds one widget, of our own, so all that it needs of Jupyter is a line to the kernel.

const PROTOCOL = "v1.kernel.websocket.jupyter.org";
const PARTS = ["header", "parent_header", "metadata", "content"];
const LONGEST_PAUSE_MS = 8000;

/** @typedef {Record<string, any>} Json */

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
  const [content, ...buffers] = parts.slice(PARTS.length);
  return {
    content: /** @type {Json} */ (JSON.parse(new TextDecoder().decode(content))),
    buffers: buffers.map((buffer) => new DataView(buffer)),
  };
}

/** Connects again for as long as the kernel lives. Meanwhile, each end keeps what it would send. */
class KernelLine {
  #session = Math.random().toString(36).slice(2);
  #sent = 0;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #waiting = [];
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {string} address the kernel's
   * @param {(message: ReturnType<typeof unpack>) => void} hear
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

/** As much of an anywidget's model as ours use. */
class DoorModel {
  #events = new EventTarget();
  /** @type {Json | undefined} */
  #state;

  /**
   * @param {string} address the kernel's
   * @param {string} id
   * @param {() => void} ready called once, when the state has come
   */
  constructor(address, id, ready) {
    this.id = id;
    this.ready = ready;
    this.line = new KernelLine(
      address,
      (message) => this.#hear(message),
      () => this.#state || this.#ask(), // Later, the view itself asks for an update that it missed.
    );
  }

  #ask() {
    const comm_id = `control-${Date.now()}`;
    this.line.send("comm_open", { comm_id, target_name: "jupyter.widget.control", data: {} });
    this.line.send("comm_msg", { comm_id, data: { method: "request_states" } });
  }

  /** @param {ReturnType<typeof unpack>} message */
  #hear({ content: { comm_id, data }, buffers }) {
    if (!this.#state) {
      if (data?.method !== "update_states") return;
      const { state } = data.states[this.id];
      const style = data.states[state.style.replace("IPY_MODEL_", "")].state;
      this.#state = { ...state, style: new Map(Object.entries(style)) };
      this.ready();
    } else if (comm_id === this.id && data.method === "custom") {
      this.#tell("msg:custom", data.content, buffers);
    } else if (comm_id === this.id && data.method === "update") {
      Object.assign(this.#state, data.state);
      for (const name of Object.keys(data.state)) this.#tell(`change:${name}`);
    }
  }

  /** @type {(kind: string, ...detail: unknown[]) => void} */
  #tell(kind, ...detail) {
    this.#events.dispatchEvent(new CustomEvent(kind, { detail }));
  }

  /** @param {string} name */
  get(name) {
    return this.#state?.[name];
  }

  /** @type {(kind: string, listener: (...detail: unknown[]) => void) => void} */
  on(kind, listener) {
    this.#events.addEventListener(kind, (event) => listener(...Reflect.get(event, "detail")));
  }

  /** @type {(content: Act, callbacks: undefined, buffers?: ArrayBuffer[]) => void} */
  send(content, _callbacks, buffers) {
    this.line.send("comm_msg", { comm_id: this.id, data: { method: "custom", content } }, buffers);
  }
}

/** @param {Element} output Voilà's record of the widget, whose place it takes */
function openDoor(output) {
  const config = document.getElementById("jupyter-config-data");
  const { baseUrl, kernelId } = JSON.parse(String(config?.textContent));
  const { data } = JSON.parse(String(output.textContent));
  const id = data["application/vnd.jupyter.widget-view+json"].model_id;
  const address = `${location.origin}${baseUrl}api/kernels/${kernelId}`;
  const model = new DoorModel(address, id, async () => {
    const loader = new Blob([model.get("_esm")], { type: "text/javascript" });
    const widget = (await import(URL.createObjectURL(loader))).default();
    await widget.initialize({ model });
    const el = document.createElement("div");
    output.replaceWith(el);
    widget.render({ model, el });
    Object.assign(window, { themeLoaded: true }); // as Voilà tells opening.js
    Reflect.get(window, "voila_finish")();
  });
}

document
  .querySelectorAll('script[type="application/vnd.voila.cell-output+json"]')
  .forEach(openDoor);

export {};
