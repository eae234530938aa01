"""A classroom: its code, its address on the local network, and who may come in."""

import ipaddress
import secrets
import socket
from dataclasses import dataclass, field

import psutil
from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from widgets.hosting import new_code
from widgets.launcher.errors import LaunchError

VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "tun", "utun")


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

    def opens_to(self, typed: str) -> bool:
        return secrets.compare_digest("".join(typed.lower().split()).encode(), self.code.encode())


def local_addresses() -> list[str]:
    """This computer's addresses on its networks. Those of virtual machines come last."""
    stats, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        for each in addresses:
            if each.family == socket.AF_INET and name in stats and stats[name].isup:
                ip = ipaddress.ip_address(each.address)
                if not (ip.is_loopback or ip.is_link_local):
                    found.append((name.lower().startswith(VIRTUAL), not ip.is_private, str(ip)))
    if not found:
        raise LaunchError(
            "This computer is on no network. Join the class's Wi-Fi, or name it with --address."
        )
    return [ip for *_, ip in sorted(found)]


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
