"""The server's own pages: the room's codes, the board, and "the room is full"."""

from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote

import segno
from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError
from voila.handler import BaseVoilaHandler

from kit.words import Phrase, _, ngettext, sentences
from widgets.core.address import PAGES, PLAY_PAGE, TEACHER_PAGE, Address
from widgets.core.hosting import TEACHER, at_home
from widgets.launcher.room import Room
from widgets.launcher.templates import opening_words
from widgets.lesson.own import SUFFIX, own_file

BOARD, PHONE = "board", "phone"
RETRY_SECONDS = 10


class Notices(BaseVoilaHandler):
    @property
    def is_pupil(self) -> bool:
        """Anybody in a classroom who has not come by the teacher's address."""
        visitor = self.current_user.username if self.current_user else ""
        return bool(self.settings["room"]) and not visitor.startswith(TEACHER)

    @property
    def belongs(self) -> bool:
        room: Room = self.settings["room"]
        return not self.is_pupil or room.store.pupils.has_joined(self.current_user.username)

    def turns_away(self, path: str) -> bool:
        """Answer a pupil who may not open this, and say whether that was so."""
        room: Room = self.settings["room"]
        if not self.is_pupil:
            return False
        if room.store.room_closed and not self.belongs:
            self.say_closed()
            return True
        if Path(path).suffix.lower() != SUFFIX:  # Voilà runs nothing else.
            return False
        file = own_file(path) or room.notebook(path)
        if file is None:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        if forbidden := room.is_teachers(file):
            self.ask_for_teacher(self.request.uri.removeprefix(PAGES))
        return forbidden

    def notice(self, status: HTTPStatus, template: str, **values: object) -> None:
        accepted = self.request.headers.get("Accept-Language", "").split(",")
        lang = Address(self.request.uri).language([tag.partition(";")[0] for tag in accepted])
        said = {name: v.say(lang) if isinstance(v, Phrase) else v for name, v in values.items()}
        self.set_status(status)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.render_template(template, **said, lang=lang))

    def ask_for_code(self, page: str, *, wrong: bool = False) -> None:
        """`page` is where the visitor was going."""
        self.notice(
            HTTPStatus.FORBIDDEN,
            "code.html",
            title=_("Type the room's code"),
            text=_("That is not the right code. Look at the board, or ask your teacher.")
            if wrong
            else _("It is on the board. Your teacher knows it too."),
            label=_("Come in"),
            page=page,
        )

    def ask_for_teacher(self, page: str) -> None:
        self.notice(
            HTTPStatus.FORBIDDEN,
            "teachers.html",
            title=_("This page is for the teacher"),
            text=_(
                "Teachers: open the address that picklepond printed after “Teacher:”, "
                "or type its last part here."
            ),
            label=_("Come in"),
            page=page,
            home=PAGES + PLAY_PAGE,
            back=_("Front door"),
        )

    def say_closed(self) -> None:
        self.notice(
            HTTPStatus.FORBIDDEN,
            "full.html",
            title=_("The room is closed"),
            text=_("Nobody new can come in now. Ask your teacher."),
            hint="",
            seconds=RETRY_SECONDS,
        )

    def say_full(self) -> None:
        self.set_header("Retry-After", RETRY_SECONDS)
        self.notice(
            HTTPStatus.SERVICE_UNAVAILABLE,
            "full.html",
            title=_("The room is full"),
            text=_("Wait here: this page lets you in as soon as there is a free seat."),
            hint=_("Is the pond open in your other tabs? Close them to free their seats."),
            seconds=RETRY_SECONDS,
        )

    def say_stalled(self) -> None:
        self.notice(HTTPStatus.OK, "stalled.html", words=opening_words(), watched=True)


class Entrance(Notices):
    """`/CODE/page` lets a visitor in and leads to the page. `/enter` takes a typed code.

    The teacher's code always leads on to another address, so no address bar goes on showing it.
    """

    @allow_unauthenticated
    def get(self, code: str | None = None, page: str | None = None) -> None:
        room: Room = self.settings["room"]
        query = ""
        if code is None:
            code, page = self.get_argument("code", ""), self.get_argument("page", "")
        else:  # A teacher's own lesson may have any name.
            page, query = quote(page or ""), f"?{self.request.query}".removesuffix("?")
        teacher = room.opens_to_teacher(code)
        if not (teacher or room.opens_to(code)):
            self.ask_for_code((page or (query and PLAY_PAGE)) + query, wrong=True)
            return
        self.settings["identity_provider"].admit(self, teacher=teacher)
        if page not in (BOARD, PHONE):
            self.redirect(PAGES + (page or (room.teachers_page if teacher else PLAY_PAGE)) + query)
        elif teacher:
            self.redirect(f"/{room.code}/{page}{query}")
        elif page == BOARD:
            self._board(room)
        elif self.is_pupil:
            self.ask_for_teacher(page)
        else:
            self._phone(room)

    def _board(self, room: Room) -> None:
        is_host = at_home() or not self.is_pupil
        if is_host:
            room.prefer(self.get_argument("address", ""))
        pages = {PAGES + room.teachers_page: _("The class, live")}
        pages[PAGES + TEACHER_PAGE] = _("For teachers")
        pages[f"/{room.code}/{PHONE}"] = _("Open on my phone")
        if at_home():
            pages = {PAGES + PLAY_PAGE: _("Play on this computer")}
        self.notice(
            HTTPStatus.OK,
            "board.html",
            title=_("Come and play") if at_home() else _("Join the class"),
            text=_("Scan the square, or type the address in your browser."),
            qr=_qr(room.links[0]),
            site=room.links[0].removeprefix("http://").removesuffix(room.code),
            code=room.code,
            called="" if at_home() else _("Class: {name}", name=room.store.about().name),
            going_on=going_on(room) if is_host else None,
            others=room.hosts[1:] if is_host else [],
            try_others=_("Does it not open? Try another of this computer's addresses:"),
            pages=pages if is_host else {},
        )

    def _phone(self, room: Room) -> None:
        self.notice(
            HTTPStatus.OK,
            "phone.html",
            title=_("Open on my phone"),
            text=_("Turn the projector off first. Whoever scans this square becomes the teacher."),
            label=_("Show the square"),
            qr=_qr(room.teachers_link()),
            link=room.teachers_link(),
        )


def going_on(room: Room) -> Phrase | None:
    """Without it, the next period's pupils would join the last period's class unnoticed."""
    if room.earlier is None:
        return None
    return sentences(
        ngettext(
            "This is the earlier class going on, with {n} pupil.",
            "This is the earlier class going on, with {n} pupils.",
            room.earlier.pupils,
        ),
        _("For another class, press Ctrl-C in the terminal and start again with --new-class."),
    )


def _qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", border=4, omitsize=True)
