"""Whether a bot can remember anything from one move to the next.

One that cannot may be asked about many games in turn, or about a move twice, and nobody can tell.
Whatever is not plainly so counts as having a memory.
"""

from __future__ import annotations

import builtins
import dis
import math
from collections import Counter
from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from types import CodeType, FunctionType

from kit.deck import Deck
from kit.game import Game

_FIXED = (type(None), bool, int, float, str, range, Fraction, Deck)
_HARMLESS = (
    abs, all, any, bool, dict, divmod, enumerate, filter, float, frozenset, int, isinstance, iter,
    len, list, map, max, min, next, pow, range, reversed, round, set, sorted, str, sum, tuple, zip,
    math, Counter, Fraction,
)  # fmt: skip
_LASTING = {"STORE_GLOBAL", "DELETE_GLOBAL", "STORE_ATTR", "DELETE_ATTR", "IMPORT_NAME"}
_CATCHING = "PUSH_EXC_INFO"  # It could hide that a stand-in view was not enough.
_UNKNOWN = object()


def is_memoryless(bot: object, trusted: Collection[object]) -> bool:
    """Whether nothing that the bot can reach, apart from its arguments, can change or print."""
    checked = {id(each): each for each in (*_HARMLESS, *trusted)}
    reached = [bot]
    while reached:
        value = reached.pop()
        if id(value) in checked or type(value) in _FIXED or isinstance(value, Game):
            continue
        checked[id(value)] = value
        if type(value) is tuple or type(value) is frozenset:
            reached += value
        elif type(value) is partial and not vars(value):
            reached += value.func, *value.args, *value.keywords.values()
        elif type(value) is FunctionType and not vars(value):
            reached += _reach(value)
        else:
            return False
    return True


def _reach(function: FunctionType) -> Iterator[object]:
    names = _globals_read(function.__code__, function.__code__.co_freevars)
    if names is None:
        yield _UNKNOWN
    for name in names or ():
        yield function.__globals__.get(name, getattr(builtins, name, _UNKNOWN))
    yield function.__defaults__
    yield from (function.__kwdefaults__ or {}).values()
    for cell in function.__closure__ or ():
        try:
            yield cell.cell_contents
        except ValueError:  # a name that has no value yet
            yield _UNKNOWN


@lru_cache(maxsize=64)
def _globals_read(code: CodeType, outer: tuple[str, ...]) -> frozenset[str] | None:
    """`None` if the code writes to anything that outlasts a call, or looks under the bonnet."""
    if any(name.startswith("_") for name in code.co_names):
        return None
    names: set[str] = set()
    for step in dis.get_instructions(code):
        if step.opname in _LASTING or step.opname == _CATCHING:
            return None
        if step.opname in ("STORE_DEREF", "DELETE_DEREF") and step.argval in outer:
            return None
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            names.add(step.argval)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            if (theirs := _globals_read(inner, outer)) is None:
                return None
            names |= theirs
    return frozenset(names)
