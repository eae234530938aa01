"""A copy of somebody's function in which some names, such as `sum`, mean something else."""

from __future__ import annotations

import builtins
import dis
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from types import CellType, CodeType, FunctionType
from typing import Any

DEEPEST = 3
"""Of functions that call functions. Past it they are left as they are."""

_STORES = {"STORE_GLOBAL", "STORE_ATTR", "STORE_SUBSCR"}
_EFFECTS = {"add", "append", "extend", "insert", "pop", "print", "random", "update", "type"}


class Impure(Exception):
    """The function may do more than answer, or is of a kind that cannot be copied."""


def rebound(function: Any, swaps: Mapping[Any, Any]) -> Any:
    """`swaps` says what each object is replaced by, also in the functions that this one calls."""
    by_id = {id(old): new for old, new in swaps.items()}
    if not (id(function) in by_id or isinstance(function, FunctionType | partial)):
        raise Impure
    return _swapped(function, by_id, DEEPEST)


def _swapped(value: Any, swaps: Mapping[int, Any], depth: int) -> Any:
    if id(value) in swaps:
        return swaps[id(value)]
    if type(value) is partial:
        return partial(_swapped(value.func, swaps, depth), *value.args, **value.keywords)
    if type(value) is not FunctionType or not depth:
        return value
    names = dict(value.__globals__)
    for code in _codes(value.__code__):
        if _has_effects(code):
            raise Impure
        for name in code.co_names:
            if name in names or hasattr(builtins, name):
                meant = value.__globals__.get(name, getattr(builtins, name, None))
                names[name] = _swapped(meant, swaps, depth - 1)
    try:
        held = [cell.cell_contents for cell in value.__closure__ or ()]
    except ValueError:  # a name that has no value yet
        raise Impure from None
    cells = tuple(CellType(_swapped(each, swaps, depth - 1)) for each in held)
    copy = FunctionType(value.__code__, names, value.__name__, value.__defaults__, cells)
    copy.__kwdefaults__ = value.__kwdefaults__
    return copy


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _codes(inner)


@lru_cache(maxsize=256)
def _has_effects(code: CodeType) -> bool:
    return not _EFFECTS.isdisjoint(code.co_names) or any(
        step.opname in _STORES or (step.opname == "STORE_DEREF" and step.argval in code.co_freevars)
        for step in dis.get_instructions(code)
    )
