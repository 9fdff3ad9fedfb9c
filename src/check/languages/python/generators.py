"""Keeps deep recursion through generators, as in any(not wins(...) for ...), from being slow.

When a generator is left unfinished, an older Python looks through all the running ones for an
exception that is being handled. That takes quadratic time, unless there is one close at hand.
"""

import ast
import builtins
import sys
from functools import wraps

from harness import FILE_NAME

IS_GENERATOR = 0x20  # A flag of its code.
MANY = 2000


def many_are_running():
    for frame in sys._current_frames().values():
        count = 0
        for _ in range(10 * MANY):
            count += bool(frame.f_code.co_flags & IS_GENERATOR)
            frame = frame.f_back
            if count == MANY:
                return True
            if not frame:
                break
    return False


def with_exception_at_hand(items):
    try:
        raise LookupError
    except LookupError as exception:
        exception.__context__ = exception.__traceback__ = None
        return (yield from items)


def decorated(function):
    if not function.__code__.co_flags & IS_GENERATOR:
        return function
    return wraps(function)(lambda *given, **named: with_exception_at_hand(function(*given, **named)))


def name_of(helper):
    """One that no source can spell."""
    name = f".{helper.__name__}"
    setattr(builtins, name, helper)
    return ast.Name(name, ast.Load())


class Rewriter(ast.NodeTransformer):
    def visit_GeneratorExp(self, node):
        return ast.Call(name_of(with_exception_at_hand), [self.generic_visit(node)], [])

    def visit_FunctionDef(self, node):
        node.decorator_list.append(name_of(decorated))
        return self.generic_visit(node)


def translate(source):
    tree = Rewriter().visit(ast.parse(source, FILE_NAME))
    return compile(ast.fix_missing_locations(tree), FILE_NAME, "exec")
