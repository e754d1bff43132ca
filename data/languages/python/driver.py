"""Runs the learner's file and, if the problem asks for a function, calls that with each N.

It defines no function, which would show in tracebacks.
"""
import os
import sys

SITE_MODULES = "string re collections heapq bisect copy math itertools functools operator typing"

sys.excepthook = lambda kind, error, frames: sys.__excepthook__(
    kind, error.with_traceback(frames.tb_next), frames.tb_next
)

function = os.environ["FUNCTION"]
driver = sys.modules["__main__"]  # kept alive when the learner's takes its place
learner = type(sys)("solution" if function else "__main__")
sys.modules[learner.__name__] = learner
learner.__file__ = sys.argv[0] = os.path.abspath("learner.py")
scope = vars(learner)
if os.environ["IMPORTS"]:
    function = "Solution()." + function
    for module in SITE_MODULES.split():
        exec("import %s; from %s import *" % (module, module), scope)
    exec("import sys; from builtins import pow; sys.setrecursionlimit(100000)", scope)

sizes = sys.stdin.read().split() if function else []
exec(compile(open("learner.py", "rb").read(), "learner.py", "exec"), scope)
if function and function.split("(")[0] not in scope:
    sys.exit(1)  # the harness says what is missing
for n in sizes:
    result = eval(function, scope)(int(n))
    if os.environ["RETURNS"] == "boards" and isinstance(result, (list, tuple)):
        result = " ".join(
            ",".join(map(str, rows)) if isinstance(rows, (list, tuple)) else repr(rows)
            for rows in result
        )
    print("\n@@", result)
