"""Reads a learner's variables as text. It runs none of their code, not even a __repr__."""

from collections import deque
from enum import Enum
from itertools import islice
from types import FunctionType, GetSetDescriptorType, ModuleType

LONGEST = 64
BRACKETS = {
    list: "[]",
    tuple: "()",
    dict: "{}",
    set: "{}",
    frozenset: "{}",
    deque: "[]",
    bytearray: "[]",
}
SCALARS = {bool, int, float, complex, str, bytes, range, type(None)}
# What the learner's code is called while it runs as a function, and as a program.
OWN_MODULES = ("__solution__", "__main__")


def base_of(value, bases=BRACKETS):
    """The built-in kind of a container. Its methods are used in place of a subclass's own."""
    kind = type(value)
    for base in bases:
        if issubclass(kind, base):
            return base


def scalar_text(value):
    if type(value) in (str, bytes):
        return repr(value[:LONGEST])
    if type(value) is int and value.bit_length() > 3 * LONGEST:
        return f"<int of {value.bit_length()} bits>"
    return repr(value)


def container_text(value, base, room):
    opening, closing = BRACKETS[base]
    size = base.__len__(value)
    if base in (set, frozenset) and not size:
        return "set()"
    parts = []
    for item in dict.items(value) if base is dict else base.__iter__(value):
        if room <= 2:
            parts.append("…")
            break
        pieces = item if base is dict else (item,)
        parts.append(": ".join(text_of(piece, room - 2) for piece in pieces))
        room -= len(parts[-1]) + 2
    return opening + ", ".join(parts) + ("," if base is tuple and size == 1 else "") + closing


def text_of(value, room=LONGEST):
    """About `room` characters at most, which also ends a value that holds itself."""
    if type(value) in SCALARS:
        text = scalar_text(value)
        return text if len(text) <= max(room, 12) else f"{text[: max(room, 12)]}…"
    base = base_of(value)
    if base:
        return container_text(value, base, room)
    name = type(value).__name__[:LONGEST]
    member = issubclass(type(value), Enum) and vars(value).get("_name_")
    return f"{name}.{member}" if member else f"<{name}>"


def error_text(error):
    given = BaseException.args.__get__(error)
    said = ", ".join(part[:200] if type(part) is str else text_of(part) for part in given[:3])
    return f"{type(error).__name__}: {said}" if said else type(error).__name__


def is_class(value):
    return issubclass(type(value), type)


def is_own(value):
    """Whether it is one of the learner's classes, or an instance of one, that holds variables."""
    kind = value if is_class(value) else type(value)
    return vars(kind).get("__module__") in OWN_MODULES and not issubclass(kind, (Enum, *BRACKETS))


def attributes_of(value):
    """Those that it stores, and those of its classes. No property is read."""
    if type(value) is FunctionType:
        return dict(vars(value))
    if not is_own(value):
        return {}
    found = {}
    for kind in reversed((value if is_class(value) else type(value)).__mro__):
        if is_own(kind):
            found.update(vars(kind))
    stored = found.get("__dict__")
    if type(stored) is GetSetDescriptorType and not is_class(value):
        found.update(stored.__get__(value))
    return found


def is_data(name, value):
    if type(name) is not str or name.startswith((".", "__")):
        return False
    is_method = any("__get__" in vars(kind) for kind in type(value).__mro__)
    return not (callable(value) or is_method or type(value) is ModuleType)


def variables_in(scope, most):
    """The data in a scope by name, with `self.memo` in place of `self`."""

    def found():
        for name, value in scope.items():
            if type(value) in SCALARS or not (is_own(value) or type(value) is FunctionType):
                if is_data(name, value):
                    yield name, value
                continue
            for attribute, held in attributes_of(value).items():
                if is_data(attribute, held):
                    yield f"{name}.{attribute}", held

    return dict(islice(found(), most))
