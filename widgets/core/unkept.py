"""What a page says, once, if the browser will not store a learner's work."""

from kit.words import _

UNKEPT = {
    "text": _("This browser cannot keep your work, so a reload would lose it."),
    "close": _("Close"),
}
