// The entry script of every widget.
import { PieceView } from "../../lesson/static/piece.js";
import { PlayerView } from "../../lesson/static/player.js";
import { TableView } from "../../table/static/table.js";
import { suitOldSafari } from "./old_safari.js";
import { collectArt } from "./view.js";

export default () => {
  let views = 0;
  return {
    /** @param {{model: Model}} context */
    initialize({ model }) {
      collectArt(model.get("_update"));
      model.on("change:_update", () => collectArt(model.get("_update")));
      model.on("msg:custom", collectArt);
    },

    /** @param {{model: Model, el: HTMLElement}} context */
    render({ model, el }) {
      suitOldSafari();
      if ("isPlayer" in model.get("_update")) {
        const player = new PlayerView(model);
        player.open();
        return () => player.close();
      }
      const root = el.appendChild(document.createElement("div"));
      root.className = "pp";
      const isPiece = "isPiece" in model.get("_update");
      const view = isPiece ? new PieceView(model, root) : new TableView(model, root);
      views += 1;
      view.open(views === 1);
      return () => view.close();
    },
  };
};
