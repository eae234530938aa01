// What the scripts share, besides the shapes of what Python sends.

/** The key of a picture. */
type Art = string;

/** A message for Python, unless a view handles its `do` itself. */
interface Act {
  do: string;
  turn?: number;
  [detail: string]: unknown;
}

type Update = TableUpdate | PieceUpdate | PlayerUpdate;

/** A view of any widget. */
type AnyView = import("./view.js").View<Update>;

/** How to draw each kind of block. */
type Drawers = {
  [Each in Block as Each["kind"]]: (view: AnyView, block: Each) => Child;
};

/** A view of any Jupyter widget. */
interface GuestView {
  luminoWidget: {
    node: HTMLElement;
    constructor: { attach(widget: object, host: HTMLElement): void };
  };
  remove(): void;
}

interface Model {
  widget_manager: {
    get_model(id: string): Promise<object>;
    create_view(model: object): Promise<GuestView>;
  };
  get(name: "_update"): Update;
  on(event: "change:_update", listener: () => void): void;
  on(
    event: "msg:custom",
    listener: (reply: Reply, buffers?: DataView<ArrayBuffer>[]) => void,
  ): void;
  send(message: object, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
}

interface Sketch {
  tag: string;
  props: Record<string, unknown>;
  children: (Sketch | string)[];
}

type Child = Sketch | string | false | null | undefined | Child[];
