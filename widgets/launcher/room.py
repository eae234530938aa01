"""A classroom: its codes, its links, who may come in, and what a pupil may open."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from widgets.core.address import LIVE_PAGE, ROOM_VARIABLE, TEACHER_PAGE
from widgets.core.hosting import TEACHER
from widgets.lesson.own import is_for_teachers
from widgets.room.store import Store

PUPIL_DAYS, TEACHER_DAYS = 30, 1


class Room:
    """`hosts` are this computer's addresses, the likeliest first.

    Unless the class was `named`, the teacher may not expect an earlier one.
    """

    def __init__(
        self, store: Store, hosts: list[str], port: int, notebooks: Path, *, named: bool
    ) -> None:
        self.store, self.hosts, self.port, self._notebooks = store, hosts, port, notebooks
        about, codes = store.about(), store.secrets()
        self.id, self.code, self._teacher_code = about.id, codes.code, codes.teacher_code
        self.earlier = about if about.port and not named else None
        """The class as this server found it, if it goes on unasked."""
        self.prefer(about.host)

    @property
    def links(self) -> list[str]:
        return [self.link_at(host) for host in self.hosts]

    def link_at(self, host: str) -> str:
        return f"http://{host}:{self.port}/{self.code}"

    def teachers_link(self, host: str | None = None) -> str:
        return f"http://{host or self.hosts[0]}:{self.port}/{self._teacher_code}"

    @property
    def teachers_page(self) -> str:
        return LIVE_PAGE if (self._notebooks / LIVE_PAGE).is_file() else TEACHER_PAGE

    def prefer(self, host: str) -> None:
        """Put this address on the board, and in the links of the pages opened from here on."""
        self.hosts.sort(key=lambda each: each != host)
        os.environ[ROOM_VARIABLE] = self.links[0]

    def note_use(self) -> None:
        self.store.note_use(self.hosts[0], self.port)

    def opens_to(self, typed: str) -> bool:
        return _is(typed, self.code)

    def opens_to_teacher(self, typed: str) -> bool:
        return _is(typed, self._teacher_code)

    def notebook(self, path: str) -> Path | None:
        """Only by the very name that its folder lists, so that no other spelling reaches it."""
        root = self._notebooks
        files = (
            file for file in root.rglob("*.ipynb") if file.relative_to(root).as_posix() == path
        )
        return next((file for file in files if "/." not in f"/{path}"), None)

    def is_teachers(self, file: Path) -> bool:
        """One of the teacher's pages, by any link to it, or a notebook that says it is one."""
        for page in (TEACHER_PAGE, LIVE_PAGE):
            with suppress(OSError):
                if file.name.casefold() == page or file.samefile(self._notebooks / page):
                    return True
        return is_for_teachers(file)


class Doorkeeper(IdentityProvider):
    """Knows a visitor by the cookie that a code earned, and only at their own kernel."""

    def get_user(self, handler: RequestHandler) -> User | None:
        visitor = self.visitor(handler)
        kernel = handler.path_kwargs.get("kernel_id")
        if visitor is None or (kernel and handler.settings["seats"].owner(kernel) != visitor):
            return None
        return User(visitor)

    def visitor(self, handler: RequestHandler) -> str | None:
        """The teacher has a cookie of their own, which a click on the pupils' link leaves alone."""
        for role, days in ((TEACHER, TEACHER_DAYS), ("", PUPIL_DAYS)):
            if cookie := handler.get_signed_cookie(_cookie(handler, role), max_age_days=days):
                return cookie.decode()
        return None

    def admit(self, handler: RequestHandler, *, teacher: bool = False) -> None:
        role, days = (TEACHER, TEACHER_DAYS) if teacher else ("", PUPIL_DAYS)
        name = _cookie(handler, role)
        visitor = handler.get_signed_cookie(name) or role + secrets.token_hex(16)
        handler.set_signed_cookie(name, visitor, expires_days=days, httponly=True, samesite="Lax")

    def get_handlers(self) -> list[tuple[str, object]]:
        return []


def _cookie(handler: RequestHandler, role: str) -> str:
    """One for each class, since classes take turns at one address."""
    return f"pond-{role}{handler.settings['room'].id}"


def _is(typed: str, code: str) -> bool:
    return secrets.compare_digest("".join(typed.lower().split()).encode(), code.encode())
