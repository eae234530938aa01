"""The way in from the browser. The act `{"do": "move", "move": "7"}` calls `on_move(move="7")`."""

from __future__ import annotations

import inspect
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, is_dataclass
from functools import cache, partial
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from kit.errors import KitError
from widgets.core.controls import Act
from widgets.core.forms import Form
from widgets.core.pulse import pulse
from widgets.core.screen import Screen

log = logging.getLogger("picklepond")


class Handler:
    """A page can call the methods `on_x` that a subclass defines, and no others.

    Their parameters say what the act carries, and one with a default may be left out. A `Form`
    is never missing, a dataclass is filled from the whole act, and `file` is an upload's bytes.
    """


@dataclass(frozen=True)
class Hello:
    """What a page tells of itself. What it has stored may be damaged, and so be anything."""

    address: str = ""
    languages: object = None
    refreshed: bool = False
    """The reader has pressed Reload."""
    reloaded: bool = False
    """The tab's games were kept by an earlier page."""
    progress: object = None
    kept: object = None
    stored: object = None
    unfinished: object = None
    finished: object = None


@dataclass(frozen=True)
class Request:
    """An act that fits its methods."""

    act: Act
    calls: Sequence[Callable[[], object]]

    @property
    def do(self) -> str:
        return str(self.act["do"])

    def run(self) -> None:
        for call in self.calls:
            call()


@dataclass
class Inbox(Handler):
    """Gives an act to each of `handlers` that has a method for it, in order, and answers it."""

    screen: Screen
    handlers: Callable[[], Sequence[Handler]]
    handle: Callable[[Request], None]
    """Runs the request, unless it comes at the wrong time."""
    refuse: Callable[[Request, Exception], None]
    """Shows an error, which would show nowhere by itself."""

    def receive(self, message: object, buffers: Sequence[memoryview] = ()) -> None:
        if not isinstance(message, dict):
            return
        act = {**message, "file": bytes(buffers[0]) if buffers else b""}
        handlers = [self, *self.handlers()]
        methods = [found for each in handlers if (found := _method(each, act.get("do")))]
        with self.screen.answering(act) as answer, pulse(self.screen.send):
            answer["answered"] = act["do"] if methods else ""
            answer["refused"] = bool(methods) and not self._try(act, methods)

    def on_art(self) -> None:
        self.screen.resend_art()

    def _try(self, act: Act, methods: Sequence[Callable[..., object]]) -> bool:
        try:
            request = Request(act, [_filled(method, act) for method in methods])
        except _Misfit:  # No page of ours sends it, so there is nobody to tell.
            return False
        try:
            self.handle(request)
        except Exception as error:
            if not isinstance(error, KitError):
                log.exception("The act %s met an error.", request.do)
            self.refuse(request, error)
            return False
        return True


class _Misfit(Exception):
    pass


def _method(handler: Handler, do: object) -> Callable[..., object] | None:
    """A widget's other bases have methods such as `on_msg`, which are not for the page."""
    ours = [vars(kind) for kind in type(handler).__mro__ if issubclass(kind, Handler)]
    name = f"on_{do}"
    return getattr(handler, name) if any(name in names for names in ours) else None


@cache
def _parameters(function: Callable[..., object]) -> list[inspect.Parameter]:
    listed = inspect.signature(function, eval_str=True).parameters
    return [each for name, each in listed.items() if name != "self"]


def _filled(call: Callable[..., object], act: Act) -> Callable[[], object]:
    given: dict[str, object] = {}
    for parameter in _parameters(getattr(call, "__func__", call)):
        name, kind = parameter.name, parameter.annotation
        if parameter.kind is parameter.VAR_KEYWORD:
            given = {k: v for k, v in act.items() if k != "self" and _fits(v, kind)} | given
        elif kind is Form:
            given[name] = Form(act.get(name))
        elif isinstance(kind, type) and is_dataclass(kind):
            given[name] = _filled(kind, act)()
        elif name in act and _fits(act[name], kind):
            given[name] = act[name]
        elif name in act or parameter.default is parameter.empty:
            raise _Misfit
    return partial(call, **given)


def _fits(value: Any, kind: Any) -> bool:
    """Whether a value from JSON is of a type. True is no number."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(_fits(value, each) for each in inner)
    if origin is Literal:
        return any(type(value) is type(each) and value == each for each in inner)
    if origin is list:
        return type(value) is list and all(_fits(each, inner[0]) for each in value)
    if origin is dict:
        return type(value) is dict and all(_fits(each, inner[1]) for each in value.values())
    return kind is object or type(value) is kind or (kind is float and type(value) is int)
