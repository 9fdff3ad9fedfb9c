"""Keeps a learner's recursion off the browser's small stack, once it has overflowed that.

A call from Python to Python takes none of that stack. One that passes through C, as in lru_cache or
set(generator), does. So each of those is changed for Python that does the same.
"""

import ast
import builtins
import functools
import threading
from functools import partial
from types import FunctionType, MethodType

from harness import FILE_NAME

# Given one argument, these only read all of its items.
READ_ALL = "deque frozenset list max min prod set sorted sum tuple".split()
cache_in_c = functools._lru_cache_wrapper


def direct(function):
    """The same function, with no C on the way to it."""
    kind = type(function)
    if kind is FunctionType:
        return function
    if kind is MethodType:
        inner, first, named = function.__func__, (function.__self__,), {}
    elif kind is partial:
        inner, first, named = function.func, function.args, function.keywords
    elif type(kind.__call__) is FunctionType:
        inner, first, named = kind.__call__, (function,), {}
    else:
        return function
    inner = direct(inner)
    return lambda *given, **keywords: inner(*first, *given, **(named | keywords))


def cache_of_boxes(function, maxsize, *options):
    """Python's own cache keeps a box for each answer, which is filled after the cache has returned."""
    box_for = cache_in_c(lambda *given, **keywords: [], maxsize, *options)
    function = direct(function)

    def cached(*given, **keywords):
        box = box_for(*given, **keywords)
        if box:
            return box[0]
        value = function(*given, **keywords)
        if maxsize is not None and box_for.cache_info().currsize == maxsize:
            box = box_for(*given, **keywords)  # The first box may have been dropped meanwhile.
        box.append(value)
        return value

    cached.cache_info, cached.cache_clear = box_for.cache_info, box_for.cache_clear
    return cached


def adapt_caches():
    functools._lru_cache_wrapper = cache_of_boxes


def adapt_threads():
    """A thread that is there only for its larger stack can run at once, to its end."""
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0


def python_map(function, items):
    function = direct(function)
    return (function(item) for item in items)


def python_filter(function, items):
    function = direct(function or bool)
    return (item for item in items if function(item))


def python_next(generator, *default):
    for item in generator:
        return item
    return next(generator, *default)


def python_in(wanted, generator):
    return any(item is wanted or item == wanted for item in generator)


def calling(helper, *arguments):
    """The name is one that no source can spell."""
    name = f".{helper.__name__}"
    setattr(builtins, name, helper)
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def looped(node, kind):
    """The same items, as a comprehension of that kind."""
    if isinstance(node, ast.GeneratorExp):
        return kind(node.elt, node.generators)
    if any(isinstance(part, (ast.NamedExpr, ast.Starred)) for part in ast.walk(node)):
        return node
    loop = ast.comprehension(ast.Name(".item", ast.Store()), node, [], 0)
    return kind(ast.Name(".item", ast.Load()), [loop])


def name_in(node):
    """The name that a node defines or uses, if any."""
    names = (getattr(node, field, None) for field in ("id", "attr", "name", "arg"))
    return next(filter(None, names), None)


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree):
        nodes = list(ast.walk(tree))
        self.names = set(map(name_in, nodes))
        self.own_names = {
            name_in(node)
            for node in nodes
            if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.arg))
            or isinstance(getattr(node, "ctx", None), ast.Store)
        }

    def library_name(self, node):
        """Of the function that a node calls, unless it may be the learner's own."""
        name = isinstance(node, ast.Call) and name_in(node.func)
        is_plain = name and not any(isinstance(part, ast.Starred) for part in node.args)
        return name if is_plain and name not in self.own_names else None

    def is_lazy(self, node):
        return isinstance(node, ast.GeneratorExp) or self.library_name(node) in ("map", "filter")

    def visit_Call(self, node):
        name, given = self.library_name(node), node.args
        is_builtin = isinstance(node.func, ast.Name) and not node.keywords
        starts_lazy = given and self.is_lazy(given[0])
        self.generic_visit(node)
        if name == "reduce" and len(given) > 1:
            given[1] = looped(given[1], ast.ListComp)
        elif (name in READ_ALL and len(given) == 1) or (name in ("Counter", "sum") and starts_lazy):
            given[0] = looped(given[0], ast.ListComp)
        elif is_builtin and name in ("any", "all") and len(given) == 1:
            # Python itself turns these into a loop when they are given a generator expression.
            given[0] = looped(given[0], ast.GeneratorExp)
        elif is_builtin and name in ("map", "filter") and len(given) == 2:
            return calling(python_map if name == "map" else python_filter, *given)
        elif is_builtin and name == "next" and starts_lazy:
            return calling(python_next, *given)
        elif self.may_pass_through_c(node):
            node.func = calling(direct, node.func)
        return node

    def may_pass_through_c(self, call):
        """Going by `direct` is slow, so it is left out of code that cannot need it."""
        is_starred = any(isinstance(part, ast.Starred) for part in call.args)
        return is_starred or not self.names.isdisjoint(["__call__", "partial"])

    def visit_Compare(self, node):
        [sign, *more] = node.ops
        searches = isinstance(sign, (ast.In, ast.NotIn)) and self.is_lazy(node.comparators[0])
        self.generic_visit(node)
        if more or not searches:
            return node
        found = calling(python_in, node.left, node.comparators[0])
        return found if isinstance(sign, ast.In) else ast.UnaryOp(ast.Not(), found)


def translate(source):
    tree = ast.parse(source, FILE_NAME)
    rewriter = Rewriter(tree)
    if "stack_size" in rewriter.names:
        adapt_threads()
    return compile(ast.fix_missing_locations(rewriter.visit(tree)), FILE_NAME, "exec")
