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
      view.blocks({ kind: "buttons", buttons: game.buttons }),
    ),
  );
  return h(
    "div.door",
    { tabindex: "-1" },
    h(
      "div.buttons.languages",
      {},
      door.languages.map((button) => control(view, button)),
    ),
    h("h1", {}, picture(view, door.art, "frog"), door.title),
    h("p.welcome", {}, door.welcome),
    door.shelf.length > 0 &&
      view.blocks({ kind: "buttons", label: door.shelfLabel, buttons: door.shelf }),
    h("div.games", {}, games),
    door.course.length > 0 && drawCourse(door),
    h(
      "div.buttons",
      {},
      door.buttons.map((button) => control(view, button)),
    ),
    h("p.credit", {}, door.credit),
  );
}

/** @param {Door} door */
function drawCourse({ course, courseLabel }) {
  /** @param {DoorLesson} lesson */
  const stone = ({ number, title, about, href }) =>
    h("a.lesson", { href }, h("b.stone", {}, number), h("span", {}, title, h("small", {}, about)));
  const stages = course.map(({ title, lessons }) =>
    h("div.stage", {}, h("h3", {}, title), lessons.map(stone)),
  );
  return h("section.course", {}, h("h2", {}, courseLabel), h("div.stages", {}, stages));
}
