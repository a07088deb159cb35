"""Compile a student's file so that it can always be stopped.

Every loop, comprehension and function calls `TICK`, which raises once time is up. A
tracer would not do: Python switches one off when it raises, so a single `except:`
would free the loop. A loop's tick stands outside any `try` within that loop.
"""

import ast
from types import CodeType

from ..trace.lines import OWN_FILE

TICK = "__tick__"  # returns True
ANSWER = "__answer__"  # returns what it is given


def compiled(source: str, function: str) -> CodeType:
    """The file's code. What `function` returns passes through `ANSWER`."""
    tree = ast.parse(source.removeprefix("\ufeff"), OWN_FILE)
    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.While():
                _tick_before(node.body, 0)
            case ast.FunctionDef(name=name):
                if name == function:
                    _pass_answers(node)
                documented = ast.get_docstring(node) is not None
                _tick_before(node.body, documented)
            case ast.Lambda(body=body):
                both = ast.BoolOp(ast.And(), [_call(TICK, body), body])
                node.body = ast.copy_location(both, body)
            case ast.comprehension(target=target):
                node.ifs.insert(0, _call(TICK, target))
    return compile(tree, OWN_FILE, "exec", dont_inherit=True)


def _tick_before(body: list[ast.stmt], index: int) -> None:
    tick = _call(TICK, body[min(index, len(body) - 1)])
    body.insert(index, ast.copy_location(ast.Expr(tick), tick))


def _pass_answers(function: ast.FunctionDef) -> None:
    waiting: list[ast.AST] = list(function.body)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Return):
            node.value = _call(ANSWER, node, *filter(None, [node.value]))
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
            waiting += ast.iter_child_nodes(node)


def _call(name: str, beside: ast.stmt | ast.expr, *arguments: ast.expr) -> ast.expr:
    """A call on the first line of `beside`, so that it adds no line to step through."""
    function = ast.Name(name, ast.Load())
    call = ast.Call(function, list(arguments), [])
    for node in (function, call):
        node.lineno = node.end_lineno = beside.lineno
        node.col_offset = node.end_col_offset = beside.col_offset
    return call
