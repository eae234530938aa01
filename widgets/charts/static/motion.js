// Bars grow and dots drop. A mark is put in its new place at once, and only seems to travel.

const TRAVEL = { duration: 320, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const FALL = { duration: 420, easing: "cubic-bezier(0.5, 0, 0.8, 0.6)" };
const MOST_MOVING = 300;
const MOVERS = "[data-mark=bars] > rect, [data-mark=dots] > circle, [data-look=value] > text";

/** @type {WeakMap<Element, {from: number[], to: number[], animation?: Animation}>} */
const journeys = new WeakMap();

/**
 * Left, top, width and height. Reading attributes makes the browser lay nothing out.
 * @param {Element} mark
 */
function boxOf(mark) {
  const names = mark.tagName === "circle" ? ["cx", "cy"] : ["x", "y"];
  const sizes = ["width", "height"].map((name) => Number(mark.getAttribute(name) ?? 1));
  return [...names.map((name) => Number(mark.getAttribute(name))), ...sizes];
}

/**
 * Where a mark seems to be, or where a new one comes from.
 * @param {Element} mark
 * @param {number[]} box
 * @param {Drawing} drawing
 */
function startOf(mark, [x, y, width, height], drawing) {
  const journey = journeys.get(mark);
  if (journey) {
    const done = journey.animation?.effect?.getComputedTiming().progress ?? 1;
    return journey.from.map((from, k) => from + (journey.to[k] - from) * done);
  }
  if (mark.parentElement?.hasAttribute("data-drops")) return [x, 0, width, height];
  const grows = mark.tagName === "rect" && drawing.frame === "axes" && drawing.near === "x";
  return grows ? [x, y + height, width, 0] : [x, y, width, height];
}

/**
 * @param {Element} svg
 * @param {Drawing} drawing
 * @param {boolean} lively false if only the room has changed
 */
export function moveMarks(svg, drawing, lively) {
  const still = !lively || matchMedia("(prefers-reduced-motion: reduce)").matches;
  let moving = 0;
  for (const mark of svg.querySelectorAll(MOVERS)) {
    const [to, before] = [boxOf(mark), journeys.get(mark)];
    if (before?.to.join() === to.join()) continue;
    const from = startOf(mark, to, drawing);
    before?.animation?.cancel();
    const [x, y, wide, tall] = from;
    const [across, up] = [wide / (to[2] || 1), tall / (to[3] || 1)];
    const start = `matrix(${across}, 0, 0, ${up}, ${x - to[0] * across}, ${y - to[1] * up})`;
    const moves = !still && from.join() !== to.join() && moving++ < MOST_MOVING;
    const timing = !before && mark.tagName === "circle" ? FALL : TRAVEL;
    const animation = moves ? mark.animate({ transform: [start, "none"] }, timing) : undefined;
    journeys.set(mark, { from, to, animation });
  }
}
