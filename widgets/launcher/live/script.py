"""The class's script, which a page loads only in a classroom."""

import json
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from kit.words import _
from widgets.core import bundle
from widgets.core.hosting import at_home
from widgets.launcher.environment import JUPYTER_FILES
from widgets.launcher.live.exchange import said
from widgets.room.pupils import CLOSED

STATIC = Path(__file__).with_name("static")
FROG = JUPYTER_FILES / "voila/templates/picklepond/frog.svg"

WORDS = {
    "ask": _("What is your first name?"),
    "why": _("Your teacher will see your name and your work."),
    "join": _("Join"),
    "known": _("Is one of these you?"),
    "mine": _("The work done here without a name is mine"),
    "stay": _("Close"),
    "closed": CLOSED,
    "removed": _("Your teacher has taken you off the class list. Your work stays on this device."),
    "welcome": _("Hello, {name}!", name="{name}"),
    "twin": _("Hello! In this class you are {name}.", name="{name}"),
    "youAre": _("You are {name}.", name="{name}"),
    "notYou": _("Not you?"),
    "sent": _("Sent"),
    "waiting": _("Not yet sent"),
    "offline": _("No connection to your teacher's computer. Trying again…"),
    "unstored": _("Your teacher's computer cannot store your work. Tell your teacher."),
    "tooLarge": _("Some of your work is too large to send. It stays on this device."),
    "ended": _("This class has ended. To join another, scan the square on the board."),
    "paused": _("Look at your teacher"),
    "pausedWhy": _("The screens are paused. Your work is waiting for you."),
    "vote": _("Class vote"),
    "voteHow": _("Look at the board, and choose."),
    "voted": _("Your vote is in. You can change it until it is counted."),
    "turnout": _(
        "Votes from devices: {voted} of {of}. Type only the other hands.",
        voted="{voted}",
        of="{of}",
    ),
    "held": _("Your teacher wants everybody to stay here for now."),
}
AT_HOME = {
    "why": _("The others at your table will see it."),
    "twin": _("Hello! Here you are {name}.", name="{name}"),
    "offline": _("No connection to the computer that runs Pickle Pond. Trying again…"),
    "unstored": _("The computer that runs Pickle Pond cannot store anything. Is its disk full?"),
    "ended": _("This link no longer works. Scan the square again."),
}


@cache
def script() -> str:
    """A classic script, so that it hears of a change of step before the page does."""
    words = WORDS | AT_HOME if at_home() else WORDS
    given = {
        "words": {key: said(phrase) for key, phrase in words.items()},
        "styles": bundle.styles(STATIC),
        "frog": FROG.read_text(encoding="utf-8"),
    }
    source = re.sub(r"^export ", "", bundle.script(STATIC / "class.js"), flags=re.MULTILINE)
    return f'((GIVEN) => {{\n"use strict";\n{source}}})({json.dumps(given)});\n'


def file_name() -> str:
    return f"class-{sha256(script().encode()).hexdigest()[:16]}.js"
