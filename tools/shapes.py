"""Write the shapes of what Python sends as TypeScript, so that tsc holds the scripts to them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from kit.words import Phrase
from widgets.core import controls, marks, messages, scenes, shapes
from widgets.core.pictures import Art

DECLARATIONS = Path(shapes.__file__).with_name("static") / "shapes.d.ts"
UNIONS = {shapes.Block: "Block", scenes.Scene: "Scene"}
PLAIN = {
    str: "string",
    Phrase: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    Art: "Art",
    controls.Act: "Act",
}


def alternatives(kind: Any) -> tuple[Any, ...]:
    """What a value of this type may be once it is sent, and so never None."""
    listed = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    return tuple(each for each in listed if each is not NoneType)


@cache
def members(shape: Any) -> dict[str, tuple[Any, bool]]:
    """Each key's type, and whether it may be missing."""
    marked = get_type_hints(shape, include_extras=True)
    return {
        name: (
            kind,
            name in shape.__optional_keys__
            or get_origin(marked[name]) is NotRequired
            or NoneType in get_args(kind),
        )
        for name, kind in get_type_hints(shape).items()
    }


def _either(kind: Any) -> str:
    listed, names = alternatives(kind), []
    for union, name in UNIONS.items():
        if set(get_args(union)) <= set(listed):
            listed = tuple(each for each in listed if each not in get_args(union))
            names.append(name)
    return " | ".join(dict.fromkeys([*map(_one, listed), *names]))


def _one(kind: Any) -> str:
    origin, inner = get_origin(kind), get_args(kind)
    if kind in PLAIN:
        return PLAIN[kind]
    if origin is Literal:
        return " | ".join(f'"{each}"' for each in inner)
    if origin is Sequence:
        return f"Array<{_either(inner[0])}>"
    if origin is dict:
        return f"Record<string, {_either(inner[1])}>"
    if is_typeddict(kind):
        return str(kind.__name__)
    raise TypeError(f"{kind} cannot be sent to the browser.")


def declarations() -> str:
    lines = ["// Written by `python -m tools.shapes` from widgets/core, which explains the fields."]
    files = (controls, marks, shapes, scenes, messages)
    found = (each for file in files for each in vars(file).values())
    for shape in dict.fromkeys(filter(is_typeddict, found)):
        listed = "; ".join(
            f"{name}{'?' * optional}: {_either(kind)}"
            for name, (kind, optional) in members(shape).items()
        )
        lines.append(f"interface {shape.__name__} {{ {listed} }}")
    for union, name in UNIONS.items():
        lines.append(f"type {name} = {' | '.join(map(_one, get_args(union)))};")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    DECLARATIONS.write_text(declarations(), encoding="utf-8")
