"""The class's server, from an address that the teacher typed or pasted."""

from __future__ import annotations

import re
from urllib.parse import SplitResult, urlsplit

from kit.errors import BadSetup
from kit.words import _, languages, quoted
from widgets.core.address import PAGES, PLAY_PAGE, Address, site_page, site_root
from widgets.core.hosting import USUAL_PORT, is_code

_ON_THIS_NETWORK = re.compile(r"[\d.]+|[^.]+|.+\.local")


def pages_of(typed: str, here: Address) -> str:
    """What stands before a page's name in a link to that server; or a site's front door."""
    parts = _parts(typed)
    site, path = f"{parts.scheme}://{parts.netloc}", parts.path.rstrip("/")
    prefix, voila, page = f"{path}/".partition("/voila/")
    first = path.lstrip("/").partition("/")[0]
    plain = parts.scheme == "http" and parts.port is None
    if plain and (not prefix.strip("/") or is_code(first)) and _is_local(parts):
        site += f":{urlsplit(here.page).port or USUAL_PORT}"
    if is_code(first):  # The room's short link, which lets a pupil in.
        return f"{site}/{first}/"
    if not voila and (path.endswith(".html") or site_root() is not None):
        return _front_door(f"{parts.scheme}://{parts.netloc}", path)
    if voila and ".ipynb" in page:
        return Address(site + path).pages
    return site + prefix.rstrip("/") + PAGES


def link_to(page: str, pages: str) -> str:
    """`pages` is what `pages_of` gave."""
    root = pages.removesuffix(site_page(PLAY_PAGE))
    return pages + page if root == pages else root + site_page(page)


def _front_door(host: str, path: str) -> str:
    """Of a site with no server, from the address of its folder or of any of its pages."""
    folders = path.split("/")
    if path.endswith(".html"):
        folders = folders[: -2 if folders[-2] in languages() else -1]
    return host + "/".join([*folders, site_page(PLAY_PAGE)])


def _is_local(parts: SplitResult) -> bool:
    """A computer in the school runs the kit on the kit's own port; a website does not."""
    return bool(_ON_THIS_NETWORK.fullmatch(parts.hostname or ""))


def _parts(typed: str) -> SplitResult:
    try:
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        whole = parts.hostname and parts.port != 0 and not parts.netloc.endswith(":")
        if parts.scheme in ("http", "https") and whole and " " not in typed:
            return parts
    except ValueError:
        pass
    raise BadSetup(
        _("{value} is not a server's address, such as 192.168.1.20:8866.", value=quoted(typed))
    )
