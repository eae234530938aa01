"""The page's address: what its parameters ask for, and links to a deal."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlencode, urlsplit

from kit import checks
from kit.catalogue import game_named, with_rules
from kit.deals import deal_code
from kit.deck import Deck
from kit.errors import BadSetup, KitError
from kit.game import Game, State
from kit.words import Phrase, _, languages, quoted
from widgets.core.hosting import in_a_class
from widgets.core.settings import Settings, language_of, typed_number

DEAL_PARAMETERS = ("game", "players", "deal", "first", "seat", "rules", "table")
PAGES = "/voila/render/"
PLAY_PAGE, TEACHER_PAGE, POOL_PAGE = "play.ipynb", "teacher.ipynb", "pool.ipynb"
LIVE_PAGE = "live.ipynb"
ROOM_VARIABLE = "PICKLEPOND_ROOM"
"""A classroom's server tells its kernels the short link."""
SITE_VARIABLE = "PICKLEPOND_SITE"
"""On the site, which has no server, this is the address of its folder."""

_T = TypeVar("_T")


class Address:
    """A bad parameter is left out, and `problems` says why."""

    def __init__(self, url: str) -> None:
        self.page, _mark, query = url.partition("#")[0].partition("?")
        self.given = {name: text.strip() for name, text in parse_qsl(query) if text.strip()}
        self.problems: list[Phrase] = []
        self.lang = self._read("lang", lambda text: Settings(lang=text).lang)
        self.pace = self._read("pace", lambda text: Settings(pace=typed_number(text)).pace)
        self.projector = bool(self._read("projector", _switch))
        self.deal = self._read("deal", deal_code)
        self.game = self._read("game", lambda text: game_named(text.lower())())
        self.table = self.given.get("table") if in_a_class() else None
        """The code of a table that is shared with classmates. It comes before a game."""
        self.first: int | None = None
        self.seat: int | None = None
        if self.game:
            self._read_table(self.game)

    def _read_table(self, usual: Game) -> None:
        seated = self._read("players", lambda text: replace(usual, players=typed_number(text)))
        seated = seated or usual
        game = self._read("rules", lambda text: with_rules(seated, _house_rules(text))) or seated
        self.game = game
        self.first = self._read("first", lambda text: _first(game.start(0, typed_number(text))))
        self.seat = self._read(
            "seat", lambda text: checks.whole("“seat”", typed_number(text), 0, game.players - 1)
        )

    def _read(self, name: str, read: Callable[[str], _T]) -> _T | None:
        try:
            return read(self.given[name]) if name in self.given else None
        except KitError as error:
            problem = _("The address has a wrong “{name}”. {why}", name=name, why=error.phrase)
            self.problems.append(problem)
            return None

    def language(self, tags: object) -> str:
        """The address's language, or else the first of the reader's that we speak."""
        spoken = [self.lang, *(tags if isinstance(tags, list) else ())]
        return next(filter(None, map(language_of, spoken)), "en")

    def fits(self, state: State, people: Collection[int], *, loosely: bool = False) -> bool:
        """Whether the address could have led to this game, with people in these seats.

        What it leaves out is as usual, or else, `loosely`, whatever the game has.
        """
        if self.game is None or self.game.name != state.game.name:
            return False
        agrees = {
            "players": self.game.players == state.game.players,
            "rules": self.game.rules | {"players": state.game.players} == state.game.rules,
            "deal": self.deal in (None, state.deal),
            "first": (self.first or 0) == (_first(state) or 0),
            "seat": (self.seat or 0) in people,
        }
        # The seats matter to a deal code, which promises the same cards in the same play.
        implied = ("players", "rules", *(("first", "seat") if self.deal else ()))
        wanted = {*self.given, *(() if loosely else implied)}
        return all(agreed for name, agreed in agrees.items() if name in wanted)

    def query(self, **changes: object) -> str:
        """The query with these parameters changed, or removed by `None`."""
        given = {name: text for name, text in (self.given | changes).items() if text is not None}
        return f"?{urlencode(given)}" if given else ""

    def link_to(self, state: State, seat: int) -> str | None:
        """A link to the same deal and seat, if this is a page that a friend could open."""
        if state.opening.prepared:
            return None
        deal = {"deal": state.deal, "first": _first(state) or None, "seat": seat or None}
        return self.link(page_address(PLAY_PAGE, **table_parameters(state.game) | deal))

    def link(self, page: str) -> str | None:
        """A link for somebody else to one of the kit's pages, if this page is one of them."""
        if site_root() is not None:
            return self.own_link(page)
        site, pages, _path = self.page.partition(PAGES)
        if not pages:
            return None
        host, repository = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
        if host and repository:  # On Binder this server is the visitor's alone.
            urlpath = self._home[1:] + page
            return f"{host.rstrip('/')}/{repository}?{urlencode({'urlpath': urlpath})}"
        if room := os.environ.get(ROOM_VARIABLE):
            return f"{room}/{page}"
        if own := os.environ.get("JUPYTERHUB_SERVICE_PREFIX"):  # Everybody has their own server.
            hub = os.environ.get("JUPYTERHUB_BASE_URL", "/") + "hub/user-redirect"
            site = site.removesuffix(own.rstrip("/")) + hub
        return site + self._home + page

    def own_link(self, page: str) -> str | None:
        """The same page on the reader's own server."""
        if (root := site_root()) is not None:
            return root + site_page(page)
        return self.pages + page if PAGES in self.page else None

    @property
    def pages(self) -> str:
        """The address of the folder that holds the kit's notebooks, on a server."""
        return self.page.partition(PAGES)[0] + self._home

    @property
    def _home(self) -> str:
        """The path of the folder that holds the kit's notebooks."""
        folders = self.page.partition(PAGES)[2].split("/")[:-1]
        if folders and folders[-1] in languages():
            folders.pop()
        return PAGES + "".join(f"{folder}/" for folder in folders)


def site_root() -> str | None:
    return os.environ.get(SITE_VARIABLE)


def site_page(page: str) -> str:
    """A notebook's address, and any query, as the site has it."""
    path, mark, query = page.partition("?")
    folders = path.removesuffix(PLAY_PAGE)
    if not folders.strip("./"):
        return f"{folders}index.html{mark}{query}"
    return f"{path.removesuffix('.ipynb')}.html{mark}{query}"


def href(page: str) -> str:
    """A link from the front door to a notebook's page."""
    return page if site_root() is None else site_page(page)


def page_address(page: str, **parameters: object) -> str:
    given = {name: value for name, value in parameters.items() if value is not None}
    return f"{page}?{urlencode(given)}" if given else page


def table_parameters(game: Game) -> dict[str, object]:
    """What the play page needs in order to set up this game."""
    rules = game.house_rules
    rules.pop("players", None)
    written = json.dumps(rules, separators=(",", ":"), default=_counts) if rules else None
    return {"game": game.name, "players": game.players, "rules": written}


def is_private(link: str) -> bool:
    """Whether only this computer can open the link."""
    return urlsplit(link).hostname in ("127.0.0.1", "localhost", "::1")


def _switch(text: str) -> bool:
    checks.choice("“projector”", text, ("1", "0"))
    return text == "1"


def _first(state: State) -> int | None:
    return dict(state.opening.arguments).get("first")


def _counts(deck: Deck) -> Mapping[Any, int]:
    return deck.counts


def _house_rules(text: str) -> dict[str, Any]:
    try:
        rules = json.loads(text)
    except (ValueError, RecursionError):
        rules = None
    if not isinstance(rules, dict):
        raise BadSetup(_("{value} is not a set of house rules.", value=quoted(text)))
    return rules
