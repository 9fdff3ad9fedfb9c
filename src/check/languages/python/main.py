"""Usage: main.py MODE FORM SOURCE FOLDER FUNCTION PARAMETER [CASES]

MODE is function, program, or plain for a function under Python's usual limit on recursion.
FORM is JSON, as forms.js describes it. The replies are described in asking/replies.js.
"""

import json
import os
import sys
import threading
from time import perf_counter

import generators
import harness

STACK = 512 << 20
MEMORY = 1536 << 20
HAS_SLOW_GENERATORS = sys.version_info < (3, 13)
SECONDS_BETWEEN_LOOKS = 0.2

mode, form, path, folder, function_name, parameter_type, *cases = sys.argv[1:]
form = json.loads(form)
is_adapted = form["isAdapted"]
# The file's own folder comes last, as it may hold a solution.py or a queue.py of its own.
sys.path = [*sys.path[1:], folder]
del sys.argv[1:]
with open(path, "rb") as file:
    code = harness.Code(file.read(), generators.translate if is_adapted else harness.as_written)


def tell(reply):
    sys.stdout.flush()
    os.write(1, f"\x1estone-game {reply}\n".encode(errors="replace"))


def lift_limit_on_c_calls(*_):
    """Python 3.12 and 3.13 allow a thread only a few thousand nested calls through C, such as
    lru_cache's, however large its stack is. Their count of those left is the number in the thread's
    state that goes up when a call is left."""
    sys.setprofile(None)
    try:
        import ctypes
    except ImportError:
        return  # Some builds of Python lack it.
    api = ctypes.PyDLL(None, handle=ctypes.pythonapi._handle)
    api.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
    state = api.PyThreadState_Get()
    before = state[:16]
    api.Py_LeaveRecursiveCall()
    for at, count in enumerate(state[:16]):
        if count == before[at] + 1:
            state[at] = 10 * harness.DEEPEST


def run():
    threading.stack_size(0)  # The learner's own threads get the usual size.
    if mode == "program":
        failure = code.run()
        return failure and tell(failure)
    tell(code.load(function_name, parameter_type, form["reusesSolution"]))
    with open(cases[0]) as lines:
        for line in lines if code.fresh else ():
            start = perf_counter()
            reply = code.ask(line)
            tell(reply.replace(" ", f"@{perf_counter() - start:.7f} ", 1))
            if not code.fresh:
                break


if mode != "plain":
    # The adapted form makes calls of its own.
    harness.allow_deep_recursion(harness.DEEPEST * 3 // 2 if is_adapted else harness.DEEPEST)
if (3, 12) <= sys.version_info < (3, 14):
    threading.setprofile(lift_limit_on_c_calls)  # Each thread calls it as it starts.
# From 3.11, each call that crosses the end of a 16 kB chunk of frames maps and unmaps memory. A
# frame just over a power of two gets a chunk of twice its size, with room for deep recursion.
run.__code__ = run.__code__.replace(co_stacksize=2**23)
try:
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (STACK + MEMORY, STACK + MEMORY))
except (ImportError, ValueError, OSError):
    pass  # Not every system has this limit, and the time limit still holds.
try:
    threading.stack_size(STACK)
except ValueError:
    threading.stack_size(STACK // 4)  # Windows allows less.
thread = threading.Thread(target=run)
thread.start()
is_looked_at = HAS_SLOW_GENERATORS and not is_adapted and mode != "plain"
while thread.is_alive():
    thread.join(SECONDS_BETWEEN_LOOKS)
    if is_looked_at and generators.many_are_running():
        tell(harness.reply("stack", "generators"))  # command.js then asks for the adapted form.
        os._exit(0)
