// The front door.
import { control, picture } from "../../core/static/controls.js";
import { h } from "../../core/static/dom.js";

/**
 * @param {AnyView} view
 * @param {Door} door
 */
export function drawDoor(view, door) {
  const games = door.games.map((game) =>
    h(
      "section.game",
      { key: game.name, "data-theme": game.theme, "data-game": game.name },
      picture(view, game.art, "emblem"),
      h("h2", {}, game.title),
      h("p.about", {}, game.about),
      h("p.blurb", {}, game.blurb),
      drawReach(view, game.reach),
      view.blocks({ kind: "buttons", buttons: game.buttons }),
    ),
  );
  return h(
    "div.door",
    { tabindex: "-1" },
    h("div.buttons", {}, [
      h("div.buttons.learner", {}, control(view, door.learner)),
      h(
        "div.buttons.languages",
        {},
        door.languages.map((button) => control(view, button)),
      ),
    ]),
    h("h1", {}, picture(view, door.art, "frog"), door.title),
    h("p.welcome", {}, door.welcome),
    door.goOn && h("div.buttons.go-on", {}, control(view, door.goOn)),
    door.shelf.length > 0 &&
      view.blocks({ kind: "buttons", label: door.shelfLabel, buttons: door.shelf }),
    door.friends && h("section.friends", {}, view.blocks(...door.friends)),
    door.own && drawOwn(view, door.own),
    h("div.games", {}, games),
    door.course.length > 0 && drawCourse(view, door),
    h(
      "div.buttons",
      {},
      door.buttons.map((button) => control(view, button)),
    ),
    h("p.credit", {}, door.credit),
  );
}

/**
 * @param {AnyView} view
 * @param {DoorReach} [reach]
 */
function drawReach(view, reach) {
  if (!reach) return undefined;
  const { done, steps, text, stars, star } = reach;
  return h("span.reach", { "data-finished": done === steps }, [
    h("progress", { value: String(done), max: String(steps), "aria-hidden": "true" }),
    h("small", {}, text),
    stars && h("small.won", {}, picture(view, star, "icon"), stars),
  ]);
}

/**
 * @param {AnyView} view
 * @param {DoorLesson[]} lessons
 */
function drawStones(view, lessons) {
  return lessons.map(({ number, title, about, href, reach }) =>
    h("a.lesson", { href }, [
      h("b.stone", {}, number),
      h(
        "span",
        {},
        h("span.lesson-name", {}, title),
        h("small", {}, about),
        drawReach(view, reach),
      ),
    ]),
  );
}

/**
 * @param {AnyView} view
 * @param {DoorLessons} own
 */
function drawOwn(view, { title, lessons }) {
  return h("section.stage.own-lessons", {}, h("h2", {}, title), drawStones(view, lessons));
}

/**
 * @param {AnyView} view
 * @param {Door} door
 */
function drawCourse(view, { course, courseLabel }) {
  const stages = course.map(({ title, lessons }) =>
    h("div.stage", {}, h("h3", {}, title), drawStones(view, lessons)),
  );
  return h("section.course", {}, h("h2", {}, courseLabel), h("div.stages", {}, stages));
}
