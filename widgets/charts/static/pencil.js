// The learner's drawing of bars. It shows at once; Python hears of it after each stroke.

export class Pencil {
  /** @type {Pad | undefined} */
  pad;
  /** @type {number[] | undefined} The heights, for as long as Python's differ. */
  heights;
  isDown = false;
  /** @type {{bar: number, height: number} | undefined} The last point of this stroke. */
  last;

  /**
   * @param {AnyView} view
   * @param {() => void} redraw
   */
  constructor(view, redraw) {
    this.view = view;
    this.redraw = redraw;
  }

  /** @param {Pad | undefined} pad the latest from Python */
  take(pad) {
    this.pad = pad;
    if (!pad || pad.heights.join() === this.heights?.join()) this.heights = undefined;
  }

  /**
   * With the bars as they have been drawn. Their shares are Python's to say, so those wait.
   * @param {Drawing} drawing
   * @returns {Drawing}
   */
  over(drawing) {
    const { heights } = this;
    if (!heights) return drawing;
    const redrawn = (/** @type {Mark} */ mark) =>
      mark.look === "guess"
        ? { ...mark, at: mark.at.map((row, bar) => [...row.slice(0, 3), heights[bar]]) }
        : mark;
    return {
      ...drawing,
      marks: drawing.marks.filter((mark) => mark.kind !== "text").map(redrawn),
      tips: drawing.tips.map((tip, bar) => ({ ...tip, y: heights[bar], text: "" })),
    };
  }

  down() {
    this.isDown = true;
    this.last = undefined;
  }

  /**
   * @param {number} bar
   * @param {number} height
   */
  move(bar, height) {
    if (!this.isDown) return;
    const from = this.last ?? { bar, height };
    const steps = Math.abs(bar - from.bar); // A quick finger jumps over bars.
    for (let step = 1; step < steps; step++) {
      const between = from.height + ((height - from.height) * step) / steps;
      this.#set(from.bar + step * Math.sign(bar - from.bar), between);
    }
    this.#set(bar, height);
    this.last = { bar, height };
    this.redraw();
  }

  lift() {
    if (this.isDown) this.#send();
    this.isDown = false;
  }

  /**
   * @param {number} bar
   * @param {number} by
   */
  raise(bar, by) {
    this.#set(bar, ((this.heights ?? this.pad?.heights)?.[bar] ?? 0) + by);
    this.#send();
  }

  /**
   * @param {number} bar
   * @param {number} height
   */
  #set(bar, height) {
    if (!this.pad) return;
    this.heights ??= [...this.pad.heights];
    this.heights[bar] = Math.max(0, Math.min(Math.round(height), this.pad.most));
  }

  #send() {
    const { pad, heights } = this;
    if (!pad || !heights) return;
    this.view.fire({ ...pad.act, heights: [...heights] });
    this.take(pad); // If nothing has changed, no update will come.
    this.redraw();
  }
}
