"""The harness in a browser. handler.js calls `load` once in a fresh Python, and then `ask`."""

import io
import json
import re
import sys

# A browser's is 2**31 - 1, which is a case of one exercise. This comes before the judge's imports.
sys.maxsize = 2**63 - 1

import adapted
import harness
import watch

# The judge is said to have these, and a browser would have to download them.
LIBRARIES = {"numpy", "pandas", "scipy", "sortedcontainers"}
PROCESS_MODULES = {"_multiprocessing", "_posixshmem", "_posixsubprocess"}

note = None  # Sends one of Watch's steps to the page. handler.js sets it.
answer = None


def limit_behind(error):
    """The name of the words for a limit of the browser, if one caused the error."""
    if isinstance(error, ImportError) and error.name in PROCESS_MODULES:
        return "noThreads"
    if isinstance(error, ModuleNotFoundError):
        if error.name in LIBRARIES or error.name in sys.stdlib_module_names:
            return f"noModule {error.name}"
    # Setting the size of a thread's stack fails before any thread is started.
    if isinstance(error, RuntimeError) and re.search("start new thread|stack size", str(error)):
        return "noThreads"
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "smallStack"


def explain(error):
    limit = limit_behind(error)
    if limit:
        return harness.reply("unsupported", limit, harness.last_own_line(error))
    return harness.failure(error)


def overflowed(_):
    """The browser has cut the calls short, and Python takes them to be still under way."""
    sys.settrace(None)
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != harness.FILE_NAME:
        frame = frame.f_back
    return harness.reply("unsupported", "smallStack", frame and frame.f_lineno or 0)


def load(text):
    global answer
    job = json.loads(text)
    source, mode, parameter_type = job["source"], job["mode"], job["parameter"]["type"]
    if mode != "plain":
        harness.allow_deep_recursion()
    if job["isAdapted"]:
        adapted.adapt_caches()
    translate = adapted.translate if job["isAdapted"] else harness.as_written
    code = harness.Code(source, translate, explain)

    def run_program(given):
        sys.stdin = io.TextIOWrapper(io.BytesIO(given.encode()))
        return code.run()

    load_function, answer = code.load, run_program if mode == "program" else code.ask
    if job["watched"]:
        numbers = [int(word) for word in job["watched"].splitlines()[-1].split()]
        recorder = watch.Recorder(source, numbers if parameter_type == "list" else numbers[0], note)
        load_function, answer = recorder.recording(load_function), recorder.recording(answer)
    if mode == "program":
        return harness.reply("ready")
    return load_function(job["functionName"], parameter_type, job["reusesSolution"])


def ask(case):
    return answer(case)
