"""Finds the sentences in a cell's code. An f-string's fields become `<1>`, `<2>` and so on."""

import ast
import io
import re
import tokenize
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeGuard

from kit.catalogue import BOT_NAMES, GAMES

Literal = ast.Constant | ast.JoinedStr

ENGLISH_NUMBER = re.compile(r"\d\.\d|\d,\d{3}\b")
NAMING = re.compile(
    r"(\w+_)?(seed|deal|bot)s?|until|kind|lang|method|alternative|by|chart|doubling|scoring",
    re.IGNORECASE,
)
"""The parameters and variables whose strings are for the program."""
PARAMETERS = {
    "Random": ["seed"],
    "Table": ["kind"],
    "binomial_test": ["hits", "n", "p", "alternative"],
    "bot": ["game", "bot"],
    "compare": ["game", "bot", "bot", "n", "seed"],
    "deal": ["n", "seed"],
    "getattr": ["of", "kind"],
    "p_value": ["observed", "null", "alternative"],
    "per_game": ["kind"],
    "sample": ["draw", "n", "seed"],
    "simulate": ["game", "bots", "n", "seed"],
    "start": ["seed"],
}
"""Of the functions that are given such a string without its keyword."""
NAMES = {*GAMES, *BOT_NAMES}


def is_literal(node: ast.AST) -> TypeGuard[Literal]:
    text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return text or isinstance(node, ast.JoinedStr)


def fields(node: Literal) -> list[ast.FormattedValue]:
    parts = node.values if isinstance(node, ast.JoinedStr) else []
    return [part for part in parts if isinstance(part, ast.FormattedValue)]


def pattern(node: Literal) -> str:
    if isinstance(node, ast.Constant):
        return str(node.value)
    numbered = fields(node)
    return "".join(
        str(part.value) if isinstance(part, ast.Constant) else f"<{numbered.index(part) + 1}>"
        for part in node.values
        if isinstance(part, ast.Constant | ast.FormattedValue)
    )


def is_wording(text: str) -> bool:
    """Capitals alone, such as `Q` or `HT`, are cards, and `last_tricks` is a name."""
    worded = re.search(r"[a-z]|[A-Z] +\w", text) or ENGLISH_NUMBER.search(text)
    return bool(worded) and text not in NAMES and not re.fullmatch(r"[a-z]+_\w+", text)


def own_functions(sources: Iterable[str]) -> dict[str, list[str]]:
    """The parameters of each function that a lesson defines."""
    return {
        node.name: [each.arg for each in node.args.args]
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef)
    }


def for_the_program(tree: ast.AST, functions: dict[str, list[str]]) -> set[ast.AST]:
    """The strings that are seeds, bots and options, and must stay as they are."""
    return {key for node in ast.walk(tree) for key in _sliders(node)} | {
        literal
        for node in ast.walk(tree)
        for name, value in _named(node, functions)
        if NAMING.fullmatch(name)
        for literal in _given(value)
    }


def _sliders(node: ast.AST) -> list[ast.AST]:
    """The keys of `Explore`'s `names`, which are a function's parameters."""
    match node:
        case ast.Call(func=ast.Name(id="Explore"), keywords=keywords):
            given = [each.value for each in keywords if each.arg == "names"]
            return [key for each in given if isinstance(each, ast.Dict) for key in each.keys if key]
    return []


def _named(node: ast.AST, functions: dict[str, list[str]]) -> Iterable[tuple[str, ast.expr]]:
    match node:
        case ast.keyword(arg=str(name), value=value):
            return [(name, value)]
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return [(name, value)]
        case ast.For(target=ast.Name(id=name), iter=value):
            return [(name, value)]
        case ast.comprehension(target=ast.Name(id=name), iter=value):
            return [(name, value)]
        case ast.arguments(args=parameters, defaults=defaults):
            return zip([each.arg for each in parameters[::-1]], defaults[::-1], strict=False)
        case ast.Call(func=ast.Name(id=name), args=values):
            return zip((PARAMETERS | functions).get(name, []), values, strict=False)
        case ast.Call(func=ast.Attribute(attr=name), args=values):
            return zip(PARAMETERS.get(name, []), values, strict=False)
    return []


def _given(value: ast.expr) -> Sequence[ast.AST]:
    """Not what is inside a call: `deal = Question("…")` holds a sentence."""
    match value:
        case ast.List(elts=parts) | ast.Tuple(elts=parts):
            return [literal for part in parts for literal in _given(part)]
        case ast.BinOp(left=first, right=second) | ast.IfExp(body=first, orelse=second):
            return [*_given(first), *_given(second)]
    return [value] if is_literal(value) else []


def literals(node: ast.AST, *, nested: bool = True) -> Iterator[Literal]:
    """In the order of the source. `nested` takes in those inside an f-string's fields."""
    inside: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.Dict):
        inside = [
            part for pair in zip(node.keys, node.values, strict=True) for part in pair if part
        ]
    if is_literal(node):
        yield node
        inside = [field.value for field in fields(node) if nested]
    for child in inside:
        yield from literals(child, nested=nested)


def comments(source: str) -> list[tokenize.TokenInfo]:
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    return [token for token in tokens if token.type == tokenize.COMMENT]


def comment_text(token: tokenize.TokenInfo) -> str:
    return token.string.removeprefix("#").strip()


def in_code(source: str, functions: dict[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
    """Each sentence, with a note on each of its placeholders."""
    tree = ast.parse(source)
    # A key is translated where it is made. One that the lesson did not make is somebody else's.
    subscripts = (node for node in ast.walk(tree) if isinstance(node, ast.Subscript))
    keys = (node.slice for node in subscripts if isinstance(node.ctx, ast.Load))
    passed = for_the_program(tree, functions) | {each for key in keys for each in _given(key)}
    for node in literals(tree):
        if node not in passed and is_wording(text := pattern(node).strip()):
            values = enumerate(fields(node), 1)
            yield text, [f"<{n}> is {ast.unparse(field.value)}" for n, field in values]
    for text in map(comment_text, comments(source)):
        if is_wording(text) and not text.startswith(("noqa", "fmt:")):
            yield text, ["A comment in the code."]
