"""Runs a learner's Python as the judge would. The command line and the page both use it."""

import builtins
import collections
import functools
import gc
import importlib
import io
import sys
from types import MethodType

FILE_NAME = "solution.py"
DEEPEST = 500_000
# The judge imports everything from these, and the modules themselves.
MODULES = """typing string re collections heapq bisect copy math random itertools functools
    operator io sys""".split()

PLAIN_LIMIT = sys.getrecursionlimit()
set_recursion_limit = sys.setrecursionlimit
cached_in_c = functools.lru_cache


# Written out with the function's own parameters, these are twice as fast as with *args.
UNBOUNDED = """
def cached({parameters}):
    _known, _key = {table}, ({key})
    if _key in _known:
        return _known[_key]
    _value = _known[_key] = _function({parameters})
    return _value
"""
BOUNDED = """
def cached({parameters}):
    _known, _key = {table}, ({key})
    if _key in _known:
        _known.move_to_end(_key)
        return _known[_key]
    _value = _known[_key] = _function({parameters})
    if len(_known) > _most:
        _known.popitem(last=False)
    return _value
"""
STARRED = 0x04 | 0x08  # The flags of code that takes *args or **keywords.


def is_simple(function):
    code = function.__code__
    return not (function.__defaults__ or code.co_kwonlyargcount or code.co_flags & STARRED)


def parameters_of(function):
    """Their names, unless they are more than a plain list."""
    code = getattr(function, "__code__", None)
    bound = isinstance(function, MethodType)
    return code.co_varnames[bound : code.co_argcount] if code and is_simple(function) else ()


def cached_in_python(function, maxsize, owner):
    """`owner` names the first parameter, if each of its values is to have a table of its own."""
    own = parameters_of(function)
    source = (UNBOUNDED if maxsize is None else BOUNDED).format(
        parameters=", ".join(own) or "*args, **keywords",
        table=f"_tables[{owner}]" if owner else "_shared",
        key=", ".join(own[bool(owner) :]) if own else "args, *keywords.items()",
    )
    tables = collections.defaultdict(dict if maxsize is None else collections.OrderedDict)
    names = dict(_tables=tables, _shared=tables[None], _owner=owner, _most=maxsize)
    names["_function"] = function
    exec(source, names)

    def cache_clear():
        for table in tables.values():
            table.clear()

    def cache_info():
        size = sum(map(len, tables.values()))
        return functools._CacheInfo(0, size, maxsize, size)

    cached = functools.wraps(function)(names["cached"])
    cached.cache_clear, cached.cache_info = cache_clear, cache_info
    return cached


def lru_cache(maxsize=128, typed=False):
    """It keeps and forgets what Python's own would."""
    if callable(maxsize):
        return lru_cache()(maxsize)

    def decorate(function):
        # Each case has a new self, and one table for them all would take twice the time.
        if maxsize is None and parameters_of(function)[:1] == ("self",):
            return cached_in_python(function, maxsize, "self")
        # From 3.12, recursion through a function written in C has a small limit of its own.
        if sys.version_info >= (3, 12):
            return cached_in_python(function, maxsize, None)
        return cached_in_c(maxsize, typed)(function)

    return decorate


class Landmark(Exception):
    """As a generator ends, Python looks through all that are running for an exception in hand. That
    would make deep recursion through any() quadratic, so each call keeps one in hand."""


def any_of(items):
    try:
        raise Landmark
    except Landmark as landmark:
        landmark.__context__ = landmark.__traceback__ = None
        for item in items:
            if item:
                return True
        return False


def all_of(items):
    try:
        raise Landmark
    except Landmark as landmark:
        landmark.__context__ = landmark.__traceback__ = None
        for item in items:
            if not item:
                return False
        return True


def imported_by_judge():
    names = {}
    for name in MODULES:
        module = importlib.import_module(name)
        public = getattr(module, "__all__", [key for key in dir(module) if key[0] != "_"])
        names.update((key, getattr(module, key)) for key in public if not hasattr(builtins, key))
    names.update((name, sys.modules[name]) for name in MODULES)
    names.setdefault("cache", functools.lru_cache(None))
    return names


def prepare(name, plain=False):
    """Makes room for recursion, and returns the globals of a module that needs no imports."""
    set_recursion_limit(PLAIN_LIMIT if plain else DEEPEST)
    sys.setrecursionlimit = set_recursion_limit if plain else lambda limit: None
    gc.set_threshold(100_000)
    functools.lru_cache = lru_cache
    # Many solutions are written for Python 2.
    given = dict(vars(builtins), any=any_of, all=all_of, xrange=range, **imported_by_judge())
    return {"__name__": name, "__builtins__": given}


class ReadsInput(BaseException):
    """The code has come to the part that is a program."""


class NoInput(io.RawIOBase):
    def readable(self):
        return True

    def readinto(self, buffer):
        raise ReadsInput


def last_own_line(error):
    """Also takes the traceback apart: freed whole, a deep one overflows a browser's stack."""
    line, steps = 0, []
    trace, error.__traceback__ = error.__traceback__, None
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE_NAME:
            line = trace.tb_lineno
        steps.append(trace)
        trace, steps[-1].tb_next = trace.tb_next, None
    while steps:
        steps.pop()
    return line


def failure(error):
    """The kind, text and line to tell."""
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        return "syntax", f"{type(error).__name__}: {error.msg}", error.lineno or 0
    line = last_own_line(error)
    for kind, cause in ("stack", RecursionError), ("memory", MemoryError), ("exit", SystemExit):
        if isinstance(error, cause):
            return kind, "", line
    name = "EOFError" if isinstance(error, ReadsInput) else type(error).__name__
    return "exception", f"{name}: {error}" if str(error) else name, line


def takes_n(function):
    import inspect  # Slow to load, and a whole program is started for every case.

    try:
        inspect.signature(function).bind(1)
        return True
    except TypeError:
        return False


def find(names, name):
    """Something that gives the function: a judge makes a new Solution for each case."""
    solution, free = names.get("Solution"), names.get(name)
    if hasattr(solution, name) and takes_n(getattr(solution(), name)):
        return lambda: getattr(solution(), name)
    return (lambda: free) if takes_n(free) else None


class Function:
    """The learner's function. `load` and `ask` each give the kind, text and line to tell."""

    def load(self, source, name, plain):
        sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
        self.names = prepare("solution", plain)
        try:
            code = compile(source, FILE_NAME, "exec")
            try:
                exec(code, self.names)
            except (ReadsInput, AssertionError, SystemExit):
                pass  # The learner's own tests come after the function, which can still be judged.
            self.fresh = find(self.names, name)
        except BaseException as error:
            return failure(error)
        if not self.fresh:
            return "missing", "", 0
        return "ready", "", 0

    def ask(self, n):
        try:
            answer = self.fresh()(n if isinstance(n, int) else list(n))
            # By name, so that NumPy's types count too.
            name = type(answer).__name__
            if name.startswith("bool"):
                kind = str(bool(answer)).lower()
            elif name.startswith(("int", "uint")):
                return "number", str(int(answer))[:80], 0
            else:
                kind = "none" if answer is None else "value"
            return kind, repr(answer)[:80], 0
        except BaseException as error:
            self.names.clear()  # It may hold all the memory there is.
            return failure(error)


def run_program(source, stdin=None):
    """Gives what to tell, if it failed."""
    if stdin:
        sys.stdin = io.TextIOWrapper(io.BytesIO(stdin.encode()))
    names = prepare("__main__")
    try:
        exec(compile(source, FILE_NAME, "exec"), names)
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            return failure(error)
