"""Runs a notebook's cells in this process, for the pieces that they show."""

import ast
from collections.abc import Iterable, Iterator


def shown(sources: Iterable[str]) -> Iterator[object]:
    """What each cell ends in. A cell is run only when its turn comes."""
    names: dict[str, object] = {"__name__": "__main__"}
    for number, source in enumerate(sources, 1):
        steps, cell = ast.parse(source).body, f"cell {number}"
        if steps and isinstance(last := steps[-1], ast.Expr):
            exec(compile(ast.Module(steps[:-1], []), cell, "exec"), names)
            yield eval(compile(ast.Expression(last.value), cell, "eval"), names)
        else:
            exec(compile(source, cell, "exec"), names)
