"""What friends see before the deal: the door's way to a table, and its waiting room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kit.words import _, sentences
from widgets.core import blocks
from widgets.core.controls import act, button, field
from widgets.core.forms import Form
from widgets.core.messages import Panel
from widgets.core.scenes import Chair, DoorScene, WaitingScene
from widgets.core.shapes import Block
from widgets.games.catalogue import PRESENTERS
from widgets.games.house_rules import changed_rules
from widgets.table import buttons
from widgets.table.features.company import LEAVE
from widgets.table.shared import Choice, roster_at

if TYPE_CHECKING:
    from widgets.room.tables import SharedTable

CODE, SET_UP = "table_code", "shared"


def with_friends(scene: DoorScene, theirs: SharedTable | None, typed: str) -> DoorScene:
    for game in scene["door"]["games"]:
        invite = button(_("Play with friends"), act("invite", game=game["name"]), "person")
        game["buttons"] = [game["buttons"][0], invite, *game["buttons"][1:]]
    code = field(CODE, _("A friend's table code"), typed[:4], numeric=True)
    sit = button(_("Sit down"), act("sit"), "next")
    ways: list[Block] = [blocks.form("friends", blocks.fields(code), submit=sit)]
    if theirs:
        label = _("Back to table {code}", code=str(theirs.code))
        back = button(label, act("sit", code=str(theirs.code)), "play", primary=True)
        ways.append(blocks.buttons(back))
    scene["door"]["friends"] = ways
    return scene


def for_the_teacher(scene: DoorScene) -> DoorScene:
    how = _("Pupils can play each other from here. To sit with them, join in a private window.")
    scene["door"]["friends"] = [blocks.paragraph(how)]
    return scene


def room(table: SharedTable, pupil: int) -> WaitingScene:
    game, roster = table.start.game, roster_at(table)
    chairs: list[Chair] = [
        {"face": face, "name": name, "note": _("bot"), "taken": False}
        for face, name in zip(roster.faces, roster.names, strict=True)
    ]
    for chair, each in zip(chairs, table.sitters, strict=False):
        chair["taken"] = each.presence == "in"
        note = None if chair["taken"] else _("not here yet")
        chair["note"] = _("you") if each.pupil == pupil else note
    rules = changed_rules(game, type(game)())
    deal = button(_("Deal"), act("begin"), "new", primary=True, next=True)
    return {
        "waiting": {
            "theme": PRESENTERS[game.name].box.theme,
            "title": game.title,
            "invitation": _("Your friends type this code at the front door:"),
            "code": str(table.code),
            "chairsLabel": _("Who is playing?"),
            "chairs": chairs,
            "blocks": [
                *([blocks.paragraph(sentences(*rules))] if rules else []),
                blocks.paragraph(_("Deal when everybody is here. Bots play in the empty seats.")),
                blocks.buttons(deal, buttons.opens(SET_UP, _("Seats and rules"), "menu"), LEAVE),
            ],
        }
    }


def set_up(table: SharedTable, form: Form) -> Panel:
    return {
        "name": SET_UP,
        "title": _("Seats and rules"),
        "blocks": Choice(form, table.start.game, table.bot).blocks(len(table.sitters)),
        "submit": button(_("Go on"), act("arrange"), "check", primary=True),
    }
