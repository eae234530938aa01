"""What a page says while Python cannot, or when the browser will not store a learner's work."""

from kit.words import _
from widgets.core.controls import act, button
from widgets.core.messages import Lost, PieceWords, Unkept
from widgets.core.pictures import icon

LOST: Lost = {
    "art": icon("warning"),
    "text": _("The server is not answering. Reload the page to go on."),
    "buttons": [button(_("Reload"), act("reload"), "again", primary=True)],
    "inNotebook": _("Python is not answering. If no cell is running, run this one again."),
}

UNKEPT: Unkept = {
    "text": _("This browser cannot keep your work, so a reload would lose it."),
    "close": _("Close"),
}

PIECE_WORDS: PieceWords = {
    "working": _("Still working…"),
    "waiting": _("Not added yet:"),
    "rowsKept": _("The rows that are waiting will be added then."),
    "copyAgain": _("Press Copy once more."),
    "stop": _("Stop"),
    "notTaken": _("That press was not counted. Wait a moment, and press again."),
    "actsKept": _("What you did meanwhile is kept, and will count then."),
}
