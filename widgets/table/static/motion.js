// Things that move: cards in flight, the frog's hops, confetti. All of it is only decoration.

const CONFETTI = ["#ffd23f", "#ff9a3c", "#ee5d50", "#7cc943", "#bfe8f5", "#fffaeb"];
const MOST_HOPS = 6;

function mayMove() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {number} pace */
function flightTime(pace) {
  return mayMove() ? Math.min(600, 450 * pace) : 0;
}

/**
 * Send a card from the hand to its place on the table, where it waits for Python's answer.
 * @param {Element} root
 * @param {Element} sky
 * @param {Element} card
 * @param {number} pace
 */
export function putDown(root, sky, card, pace) {
  const [face, place] = [card.firstElementChild, root.querySelector("[data-landing]")];
  if (!face || !place) return;
  const timing = { duration: flightTime(pace), easing: "ease-out" };
  const start = face.getBoundingClientRect();
  fly(sky, face.innerHTML, start, place, true, timing).flyer.toggleAttribute("data-put-down");
  card.toggleAttribute("data-put-down");
}

/**
 * Undo `putDown`: by now the scene has the card where Python says that it is.
 * @param {Element} root
 * @param {Element} sky
 */
export function takeUp(root, sky) {
  root.querySelector("[data-put-down]")?.removeAttribute("data-put-down");
  sky.querySelector("[data-put-down]")?.remove();
}

/**
 * The picture at a spot, or failing that the spot itself.
 * @param {Element} root
 * @param {string} spot
 * @param {Art} art
 */
function pictureAt(root, spot, art) {
  const place = root.querySelector(`[data-spot="${spot}"]`);
  const pictures = [...(place?.querySelectorAll("[data-art]") ?? [])];
  return pictures.find((each) => each.getAttribute("data-art") === art) ?? pictures.at(-1) ?? place;
}

/**
 * Note where things are. Call the result after redrawing, to move them to their new places.
 * @param {Element} root
 * @param {Element} sky where flying things are put
 * @param {AnyView} view
 * @param {Moment} scene
 * @param {number} pace
 */
export function prepareMotion(root, sky, view, scene, pace) {
  if (!mayMove()) return () => {};
  const duration = flightTime(pace);
  const flights = pace ? (scene.flights ?? []) : [];
  const ahead = sky.querySelector("[data-put-down]");
  const flown = ahead?.getAnimations()[0]?.currentTime;
  const takeOffs = flights.map(({ from, art, lands }, place) => ({
    // A card that was put down flies on from where it has got to.
    start: ((lands && ahead) || pictureAt(root, from, art))?.getBoundingClientRect(),
    timing:
      lands && ahead
        ? { duration: Math.max(0, duration - Number(flown ?? duration)), easing: "ease-out" }
        : { duration, delay: (place * duration) / 10, easing: "ease-in-out" },
  }));
  const perch = root.querySelector(".pp-hopper")?.getAttribute("data-at");
  return () => {
    flights.forEach((flight, place) => {
      const { start, timing } = takeOffs[place];
      const target = pictureAt(root, flight.to, flight.art);
      if (!start || !target) return;
      const { flyer, trip } = fly(sky, view.art(flight.art), start, target, flight.lands, timing);
      trip.onfinish = trip.oncancel = () => flyer.remove();
      if (flight.lands) target.animate({ opacity: [0, 0] }, { ...timing, fill: "backwards" });
    });
    const hopper = root.querySelector(".pp-hopper");
    if (pace && hopper && perch) hop(hopper, Number(perch), duration * 1.3);
    if (scene.cheer) scatter(sky, scene.phase === "over" && !scene.verdict ? 60 : 16);
  };
}

/**
 * @param {Element} sky
 * @param {string} svg
 * @param {DOMRect} start
 * @param {Element} target
 * @param {boolean} lands
 * @param {EffectTiming} timing
 */
function fly(sky, svg, start, target, lands, timing) {
  const origin = sky.getBoundingClientRect();
  const end = target.getBoundingClientRect();
  const flyer = document.createElement("span");
  flyer.className = "pp-art pp-flyer";
  flyer.innerHTML = svg;
  // Drawn at the larger size, so that it is never blurred by scaling up.
  const height = Math.max(start.height, lands ? end.height : 0, 1);
  const width = (height * 5) / 7;
  Object.assign(flyer.style, { width: `${width}px`, height: `${height}px` });
  const over = (/** @type {DOMRect} */ box) => {
    const x = box.x + (box.width - width) / 2 - origin.x;
    const y = box.y + (box.height - height) / 2 - origin.y;
    return `translate(${x}px, ${y}px) scale(${Math.min(1, box.height / height)})`;
  };
  flyer.style.transform = over(end);
  sky.append(flyer);
  const trip = flyer.animate(
    { transform: [over(start), over(end)], opacity: lands ? [1, 1] : [1, 1, 1, 0.2] },
    { ...timing, fill: "backwards" },
  );
  return { flyer, trip };
}

/**
 * @param {Element} hopper
 * @param {number} from the stop that it sat on
 * @param {number} duration
 */
function hop(hopper, from, duration) {
  const stops = from - Number(hopper.getAttribute("data-at"));
  if (!stops) return;
  const hops = Math.abs(stops) > MOST_HOPS ? 1 : Math.abs(stops);
  const frames = Array.from({ length: 2 * hops + 1 }, (_, step) => ({
    transform: `translate(${100 * stops * (1 - step / (2 * hops))}%, ${step % 2 ? -35 : 0}%)`,
  }));
  hopper.animate(frames, duration);
  // The frog speaks as it lands. On the way, its bubble could stick out of the table.
  if (Math.abs(stops) > 1) {
    hopper.querySelector(".pp-bubble")?.animate({ opacity: [0, 0] }, duration * 0.8);
  }
}

/**
 * @param {Element} sky
 * @param {number} count
 */
function scatter(sky, count) {
  const { width, height } = sky.getBoundingClientRect();
  for (let n = 0; n < count; n += 1) {
    const piece = document.createElement("i");
    piece.className = "pp-confetti";
    piece.style.background = CONFETTI[n % CONFETTI.length];
    const drift = (Math.random() - 0.5) * width * Math.min(1, count / 40);
    const at = (/** @type {number} */ share, /** @type {number} */ y) =>
      `translate(${width / 2 + drift * share}px, ${height * y}px) rotate(${drift * share * 3}deg)`;
    sky.append(piece);
    const fall = piece.animate(
      [
        { transform: at(0, 0.45), easing: "ease-out" },
        { transform: at(0.6, 0.05 + Math.random() * 0.3), opacity: 1, easing: "ease-in" },
        { transform: at(1, 0.7), opacity: 0 },
      ],
      1100 + Math.random() * 700,
    );
    fall.onfinish = fall.oncancel = () => piece.remove();
  }
}

/** @param {Element} card */
export function shake(card) {
  if (mayMove()) card.animate({ rotate: ["0deg", "-5deg", "5deg", "-3deg", "0deg"] }, 300);
}
