"""Rewrites a cell's code in another language, and leaves the rest of it as its author wrote it."""

import ast
import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import TypeGuard

import widgets
from tools.lessons import sentences
from tools.lessons.sentences import Literal

PLACEHOLDER = re.compile(r"<(\d+)((?:\|[^|<>]*)*)>")
"""`<1>` is a value, and `<1|karta|karty|kart>` a word that agrees with it."""
READER = "say"

Part = ast.Constant | ast.FormattedValue
Place = Callable[[int | None, int | None], int]
Edit = tuple[int, int, str]
"""From one byte of the source to another, and what goes there."""


@dataclass(frozen=True)
class Translator:
    lang: str
    words: Mapping[str, str]
    functions: dict[str, list[str]]

    def cell(self, source: str, width: int) -> str:
        """Strings are cut into pieces of `width`, for the formatter to set on lines."""
        tree, lines = ast.parse(source), source.encode().splitlines(keepends=True)
        kept = sentences.for_the_program(tree, self.functions)
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}

        def at(line: int | None, column: int | None) -> int:
            return sum(map(len, lines[: (line or 1) - 1])) + (column or 0)

        edits: list[Edit] = []
        for node in sentences.literals(tree, nested=False):
            if node not in kept and (parts := self._parts(node, kept)):
                text = " ".join(map(_written, _pieces(parts, width)))
                if node in docstrings and isinstance(node, ast.Constant):
                    text = f'"""{sentences.pattern(_joined(parts))}"""'
                span = at(node.lineno, node.col_offset), at(node.end_lineno, node.end_col_offset)
                edits.append((*span, text))
        for token in sentences.comments(source):
            if said := self.words.get(sentences.comment_text(token)):
                start = at(token.start[0], len(token.line[: token.start[1]].encode()))
                edits.append((start, start + len(token.string.encode()), f"# {said}"))
        for call in filter(_lacks_language, ast.walk(tree)):
            edits += self._naming_language(call, source.encode(), at)
        return _edited(source.encode(), edits)

    def with_reader(self, source: str) -> str:
        """The cell, with the reader set up after its imports."""
        imports = (ast.Import, ast.ImportFrom)
        ends = [node.end_lineno for node in ast.parse(source).body if isinstance(node, imports)]
        lines, last = source.split("\n"), max(filter(None, ends), default=0)
        reader = ["from widgets.reader import Reader", "", f'{READER} = Reader("{self.lang}")']
        return "\n".join([*lines[:last], *reader, *lines[last:]])

    def _parts(self, node: Literal, kept: set[ast.AST]) -> list[Part]:
        """Nothing, if the string stays as it is."""
        english, fields = sentences.pattern(node), sentences.fields(node)
        core = english.strip()
        said = english.replace(core, self.words.get(core, core), 1)
        if said == english and not fields:
            return []
        parts: list[Part] = []
        done = 0
        for found in PLACEHOLDER.finditer(said) if fields else ():
            parts.append(ast.Constant(said[done : found.start()]))
            in_formula = len(re.findall(r"(?<!\\)\$\$?", said[: found.start()])) % 2 == 1
            field, forms = fields[int(found[1]) - 1], found[2].split("|")[1:]
            parts.append(self._field(field, forms, in_formula, kept))
            done = found.end()
        return [*parts, ast.Constant(said[done:])]

    def _field(
        self, field: ast.FormattedValue, forms: list[str], in_formula: bool, kept: set[ast.AST]
    ) -> ast.FormattedValue:
        value = self._inside(field.value, kept)
        if field.conversion != -1:
            return ast.FormattedValue(value, field.conversion, field.format_spec)
        more: list[ast.expr] = [*map(ast.Constant, forms)]
        if isinstance(spec := field.format_spec, ast.JoinedStr) and not forms:
            more = [spec if sentences.fields(spec) else ast.Constant(sentences.pattern(spec))]
        method = ".plural" if forms else ".in_formula" if in_formula else ""
        return ast.FormattedValue(ast.Call(ast.Name(READER + method), [value, *more], []), -1)

    def _inside(self, value: ast.expr, kept: set[ast.AST]) -> ast.expr:
        """A field's expression, with its own strings translated. A field may be used twice."""

        def changed(node: object) -> object:
            if isinstance(node, list):
                return [*map(changed, node)]
            if not isinstance(node, ast.AST) or node in kept:
                return node
            if sentences.is_literal(node):
                return _joined(parts) if (parts := self._parts(node, kept)) else node
            twin = copy(node)
            vars(twin).update({name: changed(part) for name, part in ast.iter_fields(node)})
            return twin

        found = changed(value)
        assert isinstance(found, ast.expr)
        return found

    def _naming_language(self, call: ast.Call, source: bytes, at: Place) -> Iterator[Edit]:
        end = at(call.end_lineno, call.end_col_offset) - 1
        arguments: list[ast.expr | ast.keyword] = [*call.args, *call.keywords]
        given = [at(each.end_lineno, each.end_col_offset) for each in arguments]
        keyword = f'lang="{self.lang}"'
        if not given:
            yield end, end, keyword
        elif max(given) > end:  # A lone generator shares the call's brackets.
            raise ValueError(f"Give {ast.unparse(call.func)} a list, not a bare generator.")
        elif b"," in re.sub(b"#.*", b"", source[max(given) : end]):
            yield end, end, f"{keyword},"
        else:
            yield end, end, f", {keyword}"


@cache
def _speakers() -> set[str]:
    """The pieces and tables that can be told their language."""
    classes = {name: getattr(widgets, name) for name in widgets.__all__ if name[0].isupper()}
    return {name for name, each in classes.items() if _takes_language(each)}


def _takes_language(kind: type) -> bool:
    return "lang" in inspect.signature(vars(kind).get("__init__", kind)).parameters


def _lacks_language(node: ast.AST) -> TypeGuard[ast.Call]:
    match node:
        case ast.Call(func=ast.Name(id=name), keywords=keywords):
            return name in _speakers() and all(each.arg != "lang" for each in keywords)
    return False


def _pieces(parts: list[Part], width: int) -> Iterator[list[Part]]:
    """Cut between words."""
    words: list[Part] = []
    for part in parts:
        if isinstance(part, ast.Constant):
            words += map(ast.Constant, re.findall("[^ ]+ *| +", str(part.value)))
        else:
            words.append(part)
    piece: list[Part] = []
    for word in words:
        if piece and len(_written([*piece, word])) > width:
            yield piece
            piece = []
        piece.append(word)
    yield piece


def _joined(parts: list[Part]) -> Literal:
    texts = [str(part.value) for part in parts if isinstance(part, ast.Constant)]
    return ast.Constant("".join(texts)) if len(texts) == len(parts) else ast.JoinedStr([*parts])


def _written(parts: list[Part]) -> str:
    """Raw if it is TeX, whose backslashes would be doubled."""
    text = ast.unparse(_joined(parts))
    if "\\" in text and "\\" not in text.replace("\\\\", "") and text[-2] != "\\":
        return "r" + text.replace("\\\\", "\\")
    return text


def _edited(source: bytes, edits: list[Edit]) -> str:
    done, parts = 0, []
    for start, end, text in sorted(edits):
        if start >= done:  # A comment between the halves of a string goes with them.
            parts += [source[done:start].decode(), text]
            done = end
    return "".join([*parts, source[done:].decode()])
