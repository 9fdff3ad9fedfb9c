"""Records a learner's Python step by step, while the harness runs it as it does for a check.

web/practice/watch/steps.js describes what is told. Each step is told at once, since the code may
never return.
"""

import functools
import importlib
import json
import sys
from inspect import CO_GENERATOR, CO_NEWLOCALS, CO_VARARGS

from harness import FILE_NAME, SUPPLIED
from watch_source import Source, places_in
from watch_tables import Tables
from watch_values import error_text, is_own, text_of, variables_in

MOST_STEPS = 3000
# One step can hold a long loop, and tracing all of it would make sound code look endless.
MOST_EVENTS = 400_000
MOST_VARIABLES = 24
MOST_CALLS = 5


def functools_in_python():
    """Python has an lru_cache in Python too, which does the same and can be looked into."""
    usual = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = None
    try:
        return importlib.import_module("functools")
    finally:
        sys.modules.update(usual)


VISIBLE = functools_in_python()


def is_inline(code):
    """Code that the learner does not think of as a call counts as part of the line that uses it."""
    return code.co_name in ("<genexpr>", "__annotate__")


def is_cache(frame):
    return frame.f_globals is vars(VISIBLE) and frame.f_code.co_name == "wrapper"


def is_defined(name, module):
    """By the learner, and not by the judge's imports."""
    return name not in SUPPLIED or module[name] is not SUPPLIED[name]


def call_text(name, frame):
    code, given = frame.f_code, frame.f_locals
    values = [given.get(parameter) for parameter in code.co_varnames[: code.co_argcount]]
    if code.co_flags & CO_VARARGS:
        values += given[code.co_varnames[code.co_argcount + code.co_kwonlyargcount]]
    # A table that is passed along is drawn, and would only hide the arguments that matter.
    shown = ("…" if type(it) is dict else text_of(it, 30) for it in values[:8] if not is_own(it))
    return f"{name}({', '.join(shown)})"


class Call:
    """A frame of the learner's. `line` is the one that it has begun, and that is yet to be told."""

    def __init__(self, frame, caller):
        code = frame.f_code
        self.frame, self.line, self.variables = frame, 0, {}
        # A module or a class has no call to show, and a generator is entered again and again.
        is_called = code.co_flags & CO_NEWLOCALS and not code.co_flags & CO_GENERATOR
        self.text = call_text(code.co_name.strip("<>"), frame) if is_called else None
        own = [self.text] if is_called else []
        self.depth = (caller.depth if caller else 0) + len(own)
        self.stack = ((caller.stack if caller else []) + own)[-MOST_CALLS:]

    def scope(self, innermost):
        """What its code can name, with the variables of the expressions that it is inside."""
        code, module = self.frame.f_code, self.frame.f_globals
        own = self.frame.f_locals
        scope = {name: own[name] for name in own if own is not module or is_defined(name, module)}
        while innermost and innermost is not self.frame:
            if innermost.f_code.co_filename == FILE_NAME and is_inline(innermost.f_code):
                scope.update(innermost.f_locals)
            innermost = innermost.f_back
        used = [name for name in code.co_names if name in module and name not in scope]
        return scope | {name: module[name] for name in used if is_defined(name, module)}

    def look(self, innermost=None):
        """Gives its variables, and keeps their text to compare with at the next step."""
        values = variables_in(self.scope(innermost), MOST_VARIABLES)
        self.variables = {name: text_of(value) for name, value in values.items()}
        return values


class Recorder:
    def __init__(self, text, case, tell):
        """`case` is the n or the piles that the code will be given, and `tell` takes JSON."""
        self.text, self.source, self.tell = text, None, lambda told: tell(json.dumps(told))
        self.tables = Tables(case)
        self.calls = []
        self.error = self.returned = None
        functools._lru_cache_wrapper = VISIBLE._lru_cache_wrapper

    def recording(self, work):
        return functools.partial(self.record, work)

    def record(self, work, *given):
        """Loading and asking each have their own steps, so that one cannot use up the other's."""
        self.steps, self.events, self.is_cut = 0, 0, False
        sys.settrace(self.enter)
        try:
            return work(*given)
        finally:
            sys.settrace(None)
            self.calls.clear()
            self.error = None
            if self.is_cut:
                self.tell({"unrecorded": self.tables.changes()})

    def step(self, kind, line, innermost=None, only_changes=False, names=(), **facts):
        if self.is_cut:
            return
        call = self.calls[-1]
        before = call.variables
        for name, value in call.look(innermost).items():
            self.tables.notice(call.frame.f_code, name, value)
        now = call.variables
        changed = [name for name in now if now[name] != before.get(name) or name in names]
        writes = self.tables.changes()
        if only_changes and not changed and not writes:
            return
        told = {"kind": kind, "line": line, "variables": list(now.items()), "changed": changed}
        told |= {"writes": writes, "calls": call.stack, "depth": call.depth, **facts}
        self.tell({"step": told})
        self.steps += 1
        if self.steps >= MOST_STEPS:
            self.cut()

    def count_event(self):
        self.events += 1
        if self.events == MOST_EVENTS:
            self.cut()

    def cut(self):
        """The code runs on untraced, and so can neither catch this nor be changed by it."""
        sys.settrace(None)
        self.is_cut = True
        self.tell({"cut": True})

    def settle(self, innermost=None):
        """Tells what the line in hand has done so far, if it has done anything."""
        if self.calls and self.calls[-1].line:
            self.step("ran", self.calls[-1].line, innermost, only_changes=True)

    def finish_line(self, following):
        line = self.calls[-1].line
        if line:
            kind = self.source.outcome(line, following)
            names = self.source.loop_names(line) if kind == "looped" else ()
            self.step(kind, line, only_changes=self.source.is_silent(line), names=names)

    def enter(self, frame, event, _):
        self.count_event()
        code = frame.f_code
        if code.co_filename != FILE_NAME:
            return self.enter_cache(frame) if is_cache(frame) else None
        if is_inline(code) or (code.co_flags & CO_GENERATOR and not self.calls):
            return None
        # Not before now: it may not compile, and the harness is the one to say so.
        self.source = self.source or Source(self.text)
        self.settle(frame)
        caller = self.calls[-1] if self.calls else None
        call = Call(frame, caller)
        self.calls.append(call)
        call.look()
        if call.text:
            line = self.source.start_of(frame.f_lineno)
            self.step("call", line, call=call.text, caller=caller and caller.line)
        return self.follow

    def follow(self, frame, event, value):
        self.count_event()
        if self.is_cut or not self.calls or self.calls[-1].frame is not frame:
            return None
        call = self.calls[-1]
        if event == "opcode":
            target = self.source.stored_by(frame)
            if target:
                self.tables.store(places_in(target, call.scope(None)))
        elif event == "line":
            self.begin_line(call, self.source.start_of(frame.f_lineno))
        elif event == "exception":
            self.note_error(call, value[1])
        else:
            self.leave(call, value)
        return self.follow

    def begin_line(self, call, line):
        if line != call.line:
            self.finish_line(line)
            call.line = line
            call.frame.f_trace_opcodes = line in self.source.storing
            if not self.is_cut:
                self.tell({"begun": line})
        elif self.tables.stored:
            # A loop within a line is one step, such as [0 for _ in range(10**5)], unless it stores.
            self.settle()

    def note_error(self, call, error):
        is_ordinary = issubclass(type(error), Exception) and type(error) is not StopIteration
        if not is_ordinary:
            return
        # It is reported again in each call that it passes through.
        if error is not self.error:
            self.error = error
            if self.source.stored_by(call.frame):
                del self.tables.stored[-1:]
            self.step("raise", call.line, value=error_text(error))
        call.line = 0

    def leave(self, call, value):
        if self.source.is_returning(call.frame):
            if call.line not in self.source.returning and call.frame.f_code.co_name != "<lambda>":
                self.finish_line(0)
            if call.text:
                self.settle()
                self.return_from(call, value)
        elif call.frame.f_code.co_flags & CO_GENERATOR:
            self.settle()
        self.calls.pop()
        if self.calls:
            self.calls[-1].look(call.frame)  # What the call changed was not its caller's doing.

    def return_from(self, call, value):
        facts = {"call": call.text, "value": text_of(value)}
        if is_cache(call.frame.f_back):
            # The cache has yet to store it, and the two make one step.
            self.returned = call, facts
        else:
            self.step("return", call.line, **facts)

    def enter_cache(self, frame):
        function = frame.f_locals["user_function"]
        code = getattr(function, "__code__", None)
        if not code or code.co_filename != FILE_NAME:
            return None
        self.settle(frame)
        frame.f_trace_lines = False
        name = code.co_name.strip("<>")
        kind = "bounded" if "root" in frame.f_locals else "unbounded"
        self.tables.notice(code, name, frame.f_locals.get("cache"), cache=kind)
        text = call_text(name, frame)

        def leave(frame, event, value):
            if self.is_cut or event != "return" or not self.source.is_returning(frame):
                return leave
            returned, self.returned = self.returned, None
            if returned:
                call, facts = returned
                self.calls.append(call)
                self.step("return", call.line, **facts)
                self.calls.pop()
            elif self.calls:
                self.step("cached", self.calls[-1].line, frame, call=text, value=text_of(value))
            else:  # It was called already, as the module loaded.
                line = self.source.start_of(code.co_firstlineno)
                told = {"kind": "cached", "line": line, "call": text, "value": text_of(value)}
                self.tell({"step": {**told, "writes": self.tables.changes()}})

        return leave
