"""Usage: main.py MODE SOURCE FOLDER FUNCTION PARAMETER [CASES]  The replies are described in asking/replies.js."""

import os
import sys
import threading

STACK = 512 << 20
MEMORY = 1536 << 20

mode, path, folder, name, parameter, *cases = sys.argv[1:]
import harness

# The file's own folder comes last, as it may hold a solution.py or a queue.py of its own.
sys.path = [*sys.path[1:], folder]
del sys.argv[1:]
with open(path, "rb") as file:
    source = file.read()


def tell(kind, text, line):
    sys.stdout.flush()
    os.write(1, f"\x1estone-game {kind} {line} {' '.join(text.split())}\n".encode(errors="replace"))


def run():
    if mode == "program":
        failed = harness.run_program(source)
        return failed and tell(*failed)
    function = harness.Function()
    told = function.load(source, name, mode == "plain")
    tell(*told)
    with open(cases[0]) as lines:
        for line in lines:
            if told[0] not in ("ready", "true", "false", "number", "none"):
                break
            numbers = [int(word) for word in line.split()]
            told = function.ask(numbers if parameter == "list" else numbers[0])
            tell(*told)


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
thread.join()
