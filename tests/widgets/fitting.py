"""Holds what Python sends to the shapes that the scripts are checked against."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, get_args, get_origin, is_typeddict

from kit.words import Phrase
from tools.shapes import alternatives, members
from widgets.core.controls import Act
from widgets.core.pictures import Art

AS_JSON = {Phrase: (str,), Art: (str,), float: (int, float)}


def misfits(value, kind, path=""):
    """Each place where data, as it was sent, is not of its type."""
    options = _options(kind, value.get("kind") if isinstance(value, dict) else None)
    found = [f"{path}: {value!r:.80} is of no known kind"]
    for place, option in enumerate(options):
        wrong = _misfits_of_one(value, option, path)
        if not wrong:
            return []
        if not place or len(wrong) < len(found):
            found = wrong
    return found


@cache
def _options(kind, tag):
    """Of a union of blocks, only the one that a block says it is."""
    listed = alternatives(kind)
    tagged = [each for each in listed if is_typeddict(each) and "kind" in members(each)]
    if tag is None:
        return [each for each in listed if each not in tagged]
    return [each for each in tagged if tag in get_args(members(each)["kind"][0])]


def _misfits_of_one(value, kind, path):
    origin, inner = get_origin(kind), get_args(kind)
    if is_typeddict(kind) and isinstance(value, dict):
        known = members(kind)
        needed = {name for name, (_kind, optional) in known.items() if not optional}
        wrong = [f"{path}.{name} is missing from {kind.__name__}" for name in needed - {*value}]
        for name, each in value.items():
            if name in known:
                wrong += misfits(each, known[name][0], f"{path}.{name}")
            else:
                wrong.append(f"{path}.{name} is not in {kind.__name__}")
        return wrong
    if kind == Act:
        fits = isinstance(value, dict) and isinstance(value.get("do"), str)
    elif origin is Sequence and isinstance(value, list):
        return [wrong for each in value for wrong in misfits(each, inner[0], f"{path}[]")]
    elif origin is dict and isinstance(value, dict):
        return misfits([*value.values()], Sequence[inner[1]], path)
    else:
        fits = value in inner if origin is Literal else type(value) in AS_JSON.get(kind, (kind,))
    return [] if fits else [f"{path}: {value!r:.80} is no {kind}"]
