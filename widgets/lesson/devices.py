"""What many plans have a live class do."""

from kit.words import _

SEAT = _("Or “Seat the class”, under Games, deals on the devices.")
VOTE = _("Open “Class vote”: the choices appear on every device.")
STUCK = _("The Overview shows who is stuck.")
EXIT = _("Send all there. The answers are marked as they come.")
POOL = _("Everybody's trials pool by themselves. Project them.")
SKETCHES = _("Project the mean of the class's sketches.")
PREDICT_AND_POOL = _("Project the predictions, and then the trials, which pool by themselves.")
