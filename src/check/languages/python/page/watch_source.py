"""What the text of a learner's code says about the lines that a trace reports."""

import ast
import builtins
import dis
import operator
from functools import cache

from watch_values import SCALARS, attributes_of, base_of

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
}
PURE = ("abs", "int", "len", "max", "min", "pow", "sorted", "str", "sum", "tuple")


class Source:
    """A statement that is written over several lines goes by the first of them."""

    def __init__(self, text):
        self.starts, self.statements, self.returning = {}, {}, set()
        self.targets, self.storing = {}, set()
        self.instructions = cache(lambda code: {at.offset: at for at in dis.get_instructions(code)})
        nodes = list(ast.walk(ast.parse(text)))
        for node in nodes:
            if isinstance(node, (ast.stmt, ast.ExceptHandler)):
                self.add_statement(node)
        for node in nodes:
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                place = node.lineno, node.end_lineno, node.col_offset, node.end_col_offset
                self.targets[place] = node
                self.storing.add(self.start_of(node.lineno))

    def add_statement(self, node):
        # The walk comes to inner statements later, and they take their own lines back.
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        self.starts.update(dict.fromkeys(range(first, node.end_lineno + 1), node.lineno))
        self.statements.setdefault(node.lineno, node)
        if isinstance(node, ast.Return):
            self.returning.add(node.lineno)

    def start_of(self, line):
        return self.starts.get(line, line)

    def is_silent(self, line):
        """Whether it is not worth a step of its own, unless it changes something."""
        return isinstance(self.statements.get(line), (*DEFINITIONS, ast.Try))

    def outcome(self, line, following):
        """What a condition or a loop decided, as shown by the line that ran next, if any did."""
        node = self.statements.get(line)
        if not isinstance(node, (ast.If, ast.While, ast.For)):
            return "ran"
        first, last = node.body[0].lineno, node.body[-1].end_lineno
        if first == line and not isinstance(node.body[-1], ast.Return):
            return "ran"
        entered = first <= following <= last
        if isinstance(node, ast.For):
            return "looped" if entered else "loopEnded"
        return "held" if entered else "failed"

    def loop_names(self, line):
        target = self.statements[line].target
        return [node.id for node in ast.walk(target) if isinstance(node, ast.Name)]

    def instruction(self, frame):
        return self.instructions(frame.f_code).get(frame.f_lasti)

    def is_returning(self, frame):
        """A trace also says "return" when a function yields, or an exception leaves it."""
        at = self.instruction(frame)
        return bool(at) and at.opname.startswith("RETURN")

    def stored_by(self, frame):
        """The `table[key]` that the frame's next instruction stores to, if it does."""
        at = self.instruction(frame)
        return self.targets.get(at.positions) if at and at.opname == "STORE_SUBSCR" else None


class Unknown(Exception):
    """It cannot be worked out without running some of the learner's code again."""


def plain(value):
    """Only values on which no operation can reach the learner's code."""
    if type(value) in (list, tuple):
        for item in value:
            plain(item)
    elif type(value) not in SCALARS:
        raise Unknown
    return value


def value_of(node, scope):
    """Works out an expression that has no effects. A trace does not show where a store goes."""
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return scope[name]
        case ast.Attribute(owner, name):
            return attributes_of(value_of(owner, scope))[name]
        case ast.Tuple(items):
            return tuple(value_of(item, scope) for item in items)
        case ast.UnaryOp(sign, operand):
            return OPERATORS[type(sign)](plain(value_of(operand, scope)))
        case ast.BinOp(left, sign, right):
            sides = plain(value_of(left, scope)), plain(value_of(right, scope))
            return OPERATORS[type(sign)](*sides)
        case ast.Call(ast.Name(name), given, []) if name in PURE and name not in scope:
            return getattr(builtins, name)(*(plain(value_of(part, scope)) for part in given))
        case ast.Subscript(owner, key):
            owner, key = value_of(owner, scope), plain(value_of(key, scope))
            base = base_of(owner)
            # Looking up a missing key would add it to a defaultdict.
            return dict.get(owner, key) if base is dict else base.__getitem__(owner, key)
    raise Unknown


def places_in(target, scope):
    """The containers and keys that a store goes through: `dp[i][0]` is also a store to `dp[i]`."""
    while isinstance(target, ast.Subscript):
        try:
            yield value_of(target.value, scope), plain(value_of(target.slice, scope))
        except Exception:
            pass  # The store is still seen if it changes the table.
        target = target.value
