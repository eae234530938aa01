// A shared table before the deal: its code, and who has sat down.
import { picture } from "../../core/static/controls.js";
import { h } from "../../core/static/dom.js";

/**
 * @param {AnyView} view
 * @param {WaitingRoom} room
 */
export function drawWaitingRoom(view, room) {
  const chairs = room.chairs.map(({ face, name, note, taken }) =>
    h("li", { "data-taken": taken }, [
      picture(view, face, "sitter"),
      h("bdi", {}, name),
      note && h("small", {}, note),
    ]),
  );
  return h(
    "div.door.waiting-room",
    { key: "waiting", tabindex: "-1" },
    h("section.gathering", { "data-theme": room.theme }, [
      h("h1", {}, room.title),
      h("p", {}, room.invitation),
      h("b.table-code", { "data-table": room.code }, room.code),
      h("ul.chairs", { "aria-label": room.chairsLabel, "aria-live": "polite" }, chairs),
    ]),
    view.blocks(...room.blocks),
  );
}
