// What the player draws around a step: its bars, its map, its menu and the ending.
import { control, picture } from "../../core/static/controls.js";
import { h } from "../../core/static/dom.js";
import { drawCode } from "./editor.js";
import { stepAddress } from "./links.js";

/** @import { PlayerView } from "./player.js" */

/** In ems. */
const [ROOM_FOR_TOOLS, ROOM_FOR_A_STEP] = [18, 2.2];

/**
 * @param {PlayerView} view
 * @param {boolean[]} stars whether each is won
 */
function drawStars(view, stars) {
  const star = picture(view, view.update.words.star, "icon");
  return stars.map((won) => h("span.star", { "data-won": won }, star));
}

/**
 * The steps and the ending, each with what its link needs.
 * @param {PlayerView} view
 */
function stopsOf({ update, place }) {
  const { ending } = update.words;
  /** @type {Stop} */
  const last = { title: ending, name: ending, chapter: "", said: "", state: "ahead", stars: [] };
  return [...update.stops, last].map((stop, index, stops) => ({
    ...stop,
    number: index < update.stops.length ? String(index + 1) : "⚑",
    opensChapter: stop.chapter !== (stops[index - 1]?.chapter ?? ""),
    looks: { "data-state": stop.state, "data-here": index + 1 === place },
    link: {
      href: stepAddress(index + 1),
      "aria-label": stop.said ? `${stop.name} — ${stop.said}` : stop.name,
      "aria-current": index + 1 === place ? "step" : null,
    },
  }));
}

/**
 * Where there is room each step is a link. Elsewhere the bar is one button, which opens the map.
 * @param {PlayerView} view
 */
function drawTrail(view) {
  const stops = stopsOf(view);
  const { words } = view.update;
  const ems = view.root.clientWidth / Number.parseFloat(getComputedStyle(view.root).fontSize);
  const links = ems >= ROOM_FOR_TOOLS + stops.length * ROOM_FOR_A_STEP;
  const marks = stops.map(({ looks, link, opensChapter, stars, state, number, title }) => {
    const shown = { ...looks, "data-chapter": opensChapter };
    const tick = state === "done" ? picture(view, words.tick, "icon") : number;
    const starred = stars.length > 0 && drawStars(view, [stars.every(Boolean)]);
    if (links) return h("a.mark", { ...shown, ...link, title }, h("b", {}, starred || tick));
    return h("span.mark", { ...shown, "data-won": stars.length > 0 && stars.every(Boolean) });
  });
  const opens = { type: "button", "aria-label": words.map, onclick: () => view.unfold("map") };
  return h(
    "nav.lesson-trail",
    { "aria-label": words.map },
    links ? marks : h("button", opens, marks),
  );
}

/** @param {PlayerView} view */
function drawMap(view) {
  return h(
    "ol.map",
    {},
    stopsOf(view).map(({ looks, link, opensChapter, chapter, stars, state, number, title }) =>
      h("li", { "data-chapter": opensChapter }, [
        opensChapter && chapter && h("h3", {}, chapter),
        h("a.mark", { ...looks, ...link }, [
          h("b", {}, state === "done" ? picture(view, view.update.words.tick, "icon") : number),
          h("span.label", {}, title),
          drawStars(view, stars),
        ]),
      ]),
    ),
  );
}

/** @param {CodeListing} listing */
function drawListing({ cells, empty }) {
  return [
    empty && h("p", {}, empty),
    cells.map(({ source, fold }) =>
      fold ? h("details.listed", {}, h("summary", {}, fold), drawCode(source)) : drawCode(source),
    ),
  ];
}

/** @param {PlayerView} view */
export function drawTop(view) {
  const { home, words, learner, menu, biggest } = view.update;
  const { sheet } = view;
  const listing = sheet === "python" ? view.listing : undefined;
  const title = listing?.title ?? (sheet === "map" ? words.map : words.menu.label);
  const onclick = (/** @type {Event} */ { target, currentTarget }) => {
    if (target === currentTarget) view.unfold(undefined);
  };
  return [
    !view.whole && view.place > 1 && h("h1.live", {}, document.title), // Step 1 has its own.
    h("div.lesson-bar", {}, [
      control(view, home, "tool"),
      view.steps.length > 1 ? drawTrail(view) : h("span.lesson-trail"),
      view.aloud.possible && control(view, { ...words.aloud, pressed: view.aloud.on }, "tool"),
      h("div.lesson-learner", {}, [
        learner && h("bdi", {}, learner),
        control(view, words.menu, "tool"),
      ]),
    ]),
    h(
      "dialog.lesson-sheet",
      { "aria-label": title, "data-sheet": sheet, onclick, onclose: () => view.unfold(undefined) },
      sheet &&
        h("div.column", {}, [
          h("div.lesson-bar", {}, h("h2", {}, title), control(view, words.close, "tool")),
          listing ? drawListing(listing) : sheet === "map" ? drawMap(view) : view.blocks(...menu),
        ]),
    ),
    Boolean(biggest) && view.drawChooser(false),
  ];
}

/** @param {PlayerView} view */
export function drawFoot(view) {
  const { words, stops } = view.update;
  const { place } = view;
  const stop = stops[place - 1];
  const lost = view.lostNotice(undefined);
  /** @type {(way: "back" | "next", by: number, looks: object) => Child} */
  const go = (way, by, looks) =>
    h(
      "button.button",
      { key: way, type: "button", "data-go": way, onclick: () => view.move(by), ...looks },
      [picture(view, words[way].icon, "icon"), h("span.label", {}, words[way].label)],
    );
  return [
    // A piece says so itself.
    lost &&
      !document.querySelector("[data-cell] .pp") &&
      h("div.status", { role: "alert" }, [
        view.blocks({ kind: "note", look: "wrong", art: lost.art, text: lost.text }),
        lost.buttons.map((button) => control(view, button)),
      ]),
    view.editors.drawNotice(),
    !view.whole &&
      h("div.lesson-bar", {}, [
        go("back", -1, { disabled: place === 1 }),
        h("button.where", { type: "button", onclick: () => view.unfold("map") }, [
          stop?.chapter && h("small", {}, stop.chapter),
          h("b", {}, stop ? `${place} / ${stops.length}` : words.ending),
        ]),
        stop ? go("next", 1, { "data-primary": stop.state === "done" }) : h("span"),
      ]),
  ];
}

/** @param {PlayerView} view */
export function drawEnding(view) {
  const { verdict, stars, stops, scenes } = view.update;
  const won = stops.flatMap((stop) => stop.stars);
  return h("div.ending.column", {}, [
    h("h2.heading", {}, verdict),
    stars && h("div.winnings", {}, h("div", {}, drawStars(view, won)), h("p", {}, stars)),
    view.blocks(...scenes),
  ]);
}
