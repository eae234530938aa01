"""A classroom: its code, its links, and who may come in."""

import os
import secrets
from dataclasses import dataclass, field

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from widgets.core.address import ROOM_VARIABLE
from widgets.core.hosting import new_code


@dataclass(frozen=True)
class Room:
    """`hosts` are this computer's addresses, the likeliest first."""

    hosts: list[str]
    port: int
    code: str = field(default_factory=new_code)

    @property
    def links(self) -> list[str]:
        return [self.link_at(host) for host in self.hosts]

    def link_at(self, host: str) -> str:
        return f"http://{host}:{self.port}/{self.code}"

    def prefer(self, host: str) -> None:
        """Put this address on the board, and in the links of the pages opened from here on."""
        self.hosts.sort(key=lambda each: each != host)
        os.environ[ROOM_VARIABLE] = self.links[0]

    def opens_to(self, typed: str) -> bool:
        return secrets.compare_digest("".join(typed.lower().split()).encode(), self.code.encode())


class Doorkeeper(IdentityProvider):
    """Knows a visitor by the cookie that the room's code earned, and only at their own kernel."""

    def get_user(self, handler: RequestHandler) -> User | None:
        visitor = self.visitor(handler)
        kernel = handler.path_kwargs.get("kernel_id")
        if visitor is None or (kernel and handler.settings["seats"].owner(kernel) != visitor):
            return None
        return User(visitor)

    def visitor(self, handler: RequestHandler) -> str | None:
        cookie = handler.get_signed_cookie(self.get_cookie_name(handler))
        return cookie.decode() if cookie else None

    def admit(self, handler: RequestHandler) -> None:
        visitor = self.visitor(handler) or secrets.token_hex(16)
        name = self.get_cookie_name(handler)
        handler.set_signed_cookie(name, visitor, expires_days=1, httponly=True, samesite="Lax")

    def get_handlers(self) -> list[tuple[str, object]]:
        return []
