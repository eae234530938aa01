"""What one page may ask of the class, and what it is told. No Tornado: this runs off the loop."""

import secrets
import time
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import quote

from kit.words import languages
from widgets.core.forms import clean
from widgets.core.hosting import TEACHER
from widgets.core.journal import LONGEST_ID, Event
from widgets.launcher.live.choosing import SAME_SITTING
from widgets.lesson.course import LESSONS
from widgets.room.polls import Poll
from widgets.room.pupils import Ticket, tidy_name
from widgets.room.store import Store

MOST_EVENTS = 100
"""In one message."""
TICKET_LENGTH = 32
MOST_STEPS = 1000

Message = dict[str, Any]


@dataclass(eq=False)
class Visitor:
    """A page holds one ticket at a time, and can reach only that ticket's work."""

    store: Store
    id: str
    secret: str = ""
    pupil: int | None = None
    place: tuple[str, int] | None = None
    """The page and the step, while they are in sight."""
    looked: float = 0
    """When they last changed."""
    poll: str = ""
    """The key of the vote that this page of the teacher's shows."""

    @property
    def is_teacher(self) -> bool:
        return self.id.startswith(TEACHER)

    def answer(self, message: object) -> Message:
        """Raises `ValueError` for what no page of ours sends."""
        match message:
            case {"do": "hello" | "at"} if self.is_teacher:
                return {}
            case {"do": "poll", "key": str(key), "options": list(options)} if self.is_teacher:
                self.poll = _name(key)
                if key:
                    self.store.polls.show(Poll(self.poll, [*map(clean, options)]))
                return {"news": True}
            case _ if self.is_teacher:
                pass
            case {"do": "hello", "ticket": str(ticket), "name": str(name), "keeps": bool(keeps)}:
                return self._hello(_ticket(ticket) if ticket else "", name, keeps)
            case {"do": "join", "name": str(name), "fresh": str(fresh), "browser": dict(browser)}:
                return self._join(tidy_name(name), _ticket(fresh), browser)
            case {"do": "at", "page": str(page), "step": int(step), "seen": bool(seen)}:
                return self._at((_name(page), max(0, min(step, MOST_STEPS))) if seen else None)
            case {"do": "vote", "key": str(key), "choice": int(choice)}:
                held = self._ticket
                self.store.polls.cast(key, held.pupil if held else None, choice)
                return {"news": True}
            case {"do": "events", "lesson": str(lesson), "mark": str(mark), "events": list(events)}:
                if len(events) <= MOST_EVENTS:
                    return self._take(_name(lesson), _name(mark), events)
        raise ValueError("not a message of the class line")

    def state(self) -> Message:
        """All that the page should show and obey."""
        polls = self.store.polls
        poll = polls.open
        if self.is_teacher:
            voted = sum(polls.tally(poll.key, len(poll.options))) if poll else 0
            turnout = poll and {"key": poll.key, "voted": voted, "of": self.store.about().pupils}
            return {"standing": "teacher", "turnout": turnout}
        ticket, pacing = self._ticket, self.store.pacing
        pupil = self.store.pupils.get(ticket.pupil) if ticket else None
        self.pupil = pupil.id if pupil else None
        held, sending = pacing.held, pacing.sending(self.pupil)
        return {
            "standing": "in" if pupil else "removed" if ticket else "out",
            "name": pupil.name if pupil else "",
            "closed": self.store.room_closed,
            "poll": poll and asdict(poll) | {"choice": polls.choice(poll.key, self.pupil)},
            "table": self.store.tables.news(self.pupil),
            "paused": pacing.paused,
            "held": held and asdict(held) | {"paths": _paths(held.lesson)},
            "sending": sending and asdict(sending) | {"paths": _paths(sending.page)},
        }

    @property
    def _ticket(self) -> Ticket | None:
        return self.store.pupils.ticket(self.secret)

    def _hello(self, secret: str, name: str, keeps: bool) -> Message:
        """A browser that keeps nothing is known by its cookie alone."""
        pupils = self.store.pupils
        self.secret = secret or ("" if keeps else pupils.last_ticket(self.id))
        ticket = self._ticket
        pupil = pupils.get(ticket.pupil) if ticket else None
        if ticket is None or pupil is None:
            return {"have": []}
        if name.strip() and name != ticket.given:
            pupils.join(self.id, self.secret, name)
        # By next week, a shared tablet may be in other hands.
        unsure = not pupil.here and time.time() - pupil.seen > SAME_SITTING
        return {"have": self.store.work.held(ticket.id), "askAgain": unsure}

    def _join(self, name: str, fresh: str, browser: Message) -> Message:
        """Choose the browser's learner as its menu would, but give nobody a stranger's work."""
        learners = {who: (str(called), str(held)) for who, (called, held) in browser["all"].items()}
        current = browser["current"]
        same = (
            who for who, (called, _) in learners.items() if called.casefold() == name.casefold()
        )
        is_free = not learners[current][0] and browser["mayTake"] is True
        learner = next(same, current if is_free else secrets.token_hex(4))
        secret = _ticket(learners.get(learner, ("", ""))[1] or fresh)
        self.store.pupils.join(self.id, secret, name)
        self.secret = secret
        return {"learner": learner, "name": name, "ticket": secret}

    def _at(self, place: tuple[str, int] | None) -> Message:
        if place != self.place:
            self.place, self.looked = place, time.monotonic()
        if place:
            ticket = self._ticket
            self.store.pupils.sit(self.id, ticket.id if ticket else None)
        return {}

    def _take(self, lesson: str, mark: str, sent: list[object]) -> Message:
        """A damaged event is passed over, as it is in the browser."""
        events = []
        for fields in sent:
            try:
                events.append(Event.read(fields))
            except ValueError:
                continue
        ticket = self._ticket
        self.store.work.add(ticket.id if ticket else 0, lesson, mark, events)
        return {"stored": True}


def _ticket(text: str) -> str:
    if len(text) != TICKET_LENGTH or not (text.isascii() and text.isalnum()):
        raise ValueError("not a ticket")
    return text


def _name(text: str) -> str:
    return clean(text[: 2 * LONGEST_ID])


def _paths(page: str) -> dict[str, str]:
    lesson = LESSONS.get(page)
    return {lang: lesson.path(lang) if lesson else f"{quote(page)}.ipynb" for lang in languages()}
