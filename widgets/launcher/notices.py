"""The server's own pages: the room's code, the board, and "the room is full"."""

from http import HTTPStatus
from urllib.parse import quote

import segno
from jupyter_server.auth.decorator import allow_unauthenticated
from voila.handler import BaseVoilaHandler

from kit.words import Phrase, _
from widgets.core.address import PAGES, PLAY_PAGE, TEACHER_PAGE, Address
from widgets.launcher.network import LOOPBACK
from widgets.launcher.room import Room
from widgets.launcher.templates import opening_words

BOARD = "board"
RETRY_SECONDS = 10


class Notices(BaseVoilaHandler):
    def notice(self, status: HTTPStatus, template: str, **values: object) -> None:
        accepted = self.request.headers.get("Accept-Language", "").split(",")
        lang = Address(self.request.uri).language([tag.partition(";")[0] for tag in accepted])
        said = {name: v.say(lang) if isinstance(v, Phrase) else v for name, v in values.items()}
        self.set_status(status)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.render_template(template, lang=lang, **said))

    def ask_for_code(self, page: str, *, wrong: bool = False) -> None:
        """`page` is where the visitor was going."""
        self.notice(
            HTTPStatus.FORBIDDEN,
            "code.html",
            title=_("Type the room's code"),
            text=_("That is not today's code. Look at the board, or ask your teacher.")
            if wrong
            else _("It is on the board. Your teacher knows it too."),
            label=_("Come in"),
            page=page,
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
    """`/CODE/page` lets a visitor in and leads to the page. `/enter` takes a typed code."""

    @allow_unauthenticated
    def get(self, code: str | None = None, page: str | None = None) -> None:
        room: Room = self.settings["room"]
        if code is None:
            code, page = self.get_argument("code", ""), self.get_argument("page", "")
        elif page != BOARD:  # A teacher's own lesson may have any name.
            page = f"{quote(page or PLAY_PAGE)}?{self.request.query}".removesuffix("?")
        if not room.opens_to(code):
            self.ask_for_code(page or "", wrong=True)
            return
        self.settings["identity_provider"].admit(self)
        if page == BOARD:
            self._board(room)
        else:
            self.redirect(PAGES + (page or PLAY_PAGE))

    def _board(self, room: Room) -> None:
        at_the_server = self.request.remote_ip == LOOPBACK  # A pupil may not change the address.
        if at_the_server:
            room.prefer(self.get_argument("address", ""))
        link = room.links[0]
        self.notice(
            HTTPStatus.OK,
            "board.html",
            title=_("Join the class"),
            text=_("Scan the square, or type the address in your browser."),
            qr=segno.make_qr(link, error="m").svg_data_uri(light="#fff", border=4, omitsize=True),
            site=link.removeprefix("http://").removesuffix(room.code),
            code=room.code,
            others=room.hosts[1:] if at_the_server else [],
            try_others=_("Does it not open? Try another of this computer's addresses:"),
            teachers=_("For teachers"),
            teacher_page=PAGES + TEACHER_PAGE,
        )
