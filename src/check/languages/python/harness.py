"""Runs a learner's Python. The command line and the page both use it."""

import builtins
import functools
import gc
import importlib
import io
import sys
from types import ModuleType

FILE_NAME = "solution.py"
DEEPEST = 500_000
# The judge imports everything from these, and the modules themselves.
MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json""".split()


def imported_by_judge():
    # Many solutions are written for Python 2, and Python 3.8 has no cache.
    names = {"xrange": range, "cache": functools.lru_cache(None)}
    for name in MODULES:
        module = importlib.import_module(name)
        public = getattr(module, "__all__", [key for key in dir(module) if key[0] != "_"])
        names.update((key, getattr(module, key)) for key in public if not hasattr(builtins, key))
    names.update((name, sys.modules[name]) for name in MODULES)
    return names


SUPPLIED = imported_by_judge()


def allow_deep_recursion(deepest=DEEPEST):
    """The limit is ours to set: it must suit the stack, so that endless recursion ends soon."""
    sys.setrecursionlimit(deepest)
    SUPPLIED["setrecursionlimit"] = sys.setrecursionlimit = lambda limit: None
    # Each collection looks at every call that is under way.
    gc.set_threshold(100_000)


def new_module(name):
    """Gives its globals."""
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(SUPPLIED, __file__=FILE_NAME)
    return vars(module)


def as_written(source):
    return compile(source, FILE_NAME, "exec")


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
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        return reply("syntax", f"{type(error).__name__}: {error.msg}", error.lineno or 0)
    line = last_own_line(error)
    for kind, cause in ("stack", RecursionError), ("memory", MemoryError), ("exit", SystemExit):
        if isinstance(error, cause):
            return reply(kind, "", line)
    name = "EOFError" if isinstance(error, ReadsInput) else type(error).__name__
    return reply("exception", f"{name}: {error}" if str(error) else name, line)


def takes_n(function):
    import inspect  # Slow to load, and a whole program is started for every case.

    try:
        inspect.signature(function).bind(1)
        return True
    except TypeError:
        return False


def find(names, name, reuses_solution):
    """Something that gives the function for each case in turn."""
    solution, free = names.get("Solution"), names.get(name)
    instance = hasattr(solution, name) and solution()

    def method():
        nonlocal instance
        if not reuses_solution or getattr(instance, "__dict__", True):
            instance = solution()
        return getattr(instance, name)

    if takes_n(getattr(instance, name, None)):
        return method
    return (lambda: free) if takes_n(free) else None


def reply_for(answer):
    if answer is True:
        return "true 0 True"
    if answer is False:
        return "false 0 False"
    # By name, so that NumPy's types count too.
    name = type(answer).__name__
    if name.startswith("bool"):
        return reply_for(bool(answer))
    if isinstance(answer, int) or name.startswith(("int", "uint")):
        return reply("number", str(int(answer))[:80])
    return reply("none" if answer is None else "value", repr(answer)[:80])


def reply(kind, text="", line=0):
    """As asking/replies.js describes it."""
    return f"{kind} {line} {' '.join(text.split())}"


class Code:
    """The learner's code. `load`, `ask` and `run` each give a reply."""

    def __init__(self, source, translate=as_written, explain=failure):
        """`translate` compiles the source, and `explain` gives the reply for an exception."""
        self.source, self.translate, self.explain = source, translate, explain
        self.fresh = None  # Gives the function, for as long as it can be asked.

    def load(self, function_name, parameter_type, reuses_solution):
        sys.stdin = io.TextIOWrapper(io.BufferedReader(NoInput()))
        self.names, self.takes_list = new_module("__solution__"), parameter_type == "list"
        try:
            try:
                exec(self.translate(self.source), self.names)
            except (ReadsInput, AssertionError, SystemExit):
                pass  # The learner's own tests come after the function, which can still be checked.
            self.fresh = find(self.names, function_name, reuses_solution)
        except BaseException as error:
            return self.explain(error)
        return reply("ready" if self.fresh else "missing")

    def ask(self, case):
        given = [int(word) for word in case.split()] if self.takes_list else int(case)
        try:
            return reply_for(self.fresh()(given))
        except BaseException as error:
            self.fresh = None
            self.names.clear()  # It may hold all the memory there is.
            return self.explain(error)

    def run(self):
        """As a whole program. The reply is empty unless it fails."""
        try:
            exec(self.translate(self.source), new_module("__main__"))
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code:
                return self.explain(error)
        return ""
