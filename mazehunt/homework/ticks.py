"""Compile a student's file so that it can always be stopped.

Every loop, comprehension and function calls `TICK`, which raises once time is up. A
tracer would not do: Python switches one off when it raises, so a single `except:`
would free the loop. A loop's tick stands outside any `try` within that loop.
"""

import ast
from functools import lru_cache
from types import CodeType

from ..trace.lines import OWN_FILE

TICK = "__tick__"  # returns True


@lru_cache(maxsize=2)
def compiled(source: str) -> CodeType:
    tree = ast.parse(source.removeprefix("\ufeff"), OWN_FILE)
    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.While():
                _tick_before(node.body, 0)
            case ast.FunctionDef():
                documented = ast.get_docstring(node) is not None
                _tick_before(node.body, documented)
            case ast.Lambda(body=body):
                both = ast.BoolOp(ast.And(), [_tick(body), body])
                node.body = ast.copy_location(both, body)
            case ast.comprehension(target=target):
                node.ifs.insert(0, _tick(target))
    return compile(tree, OWN_FILE, "exec", dont_inherit=True)


def _tick_before(body: list[ast.stmt], index: int) -> None:
    tick = _tick(body[min(index, len(body) - 1)])
    body.insert(index, ast.copy_location(ast.Expr(tick), tick))


def _tick(beside: ast.stmt | ast.expr) -> ast.expr:
    """A call on the first line of `beside`, so that it adds no line to step through."""
    function = ast.Name(TICK, ast.Load())
    call = ast.Call(function, [], [])
    for node in (function, call):
        node.lineno = node.end_lineno = beside.lineno
        node.col_offset = node.end_col_offset = beside.col_offset
    return call
