"""Takes MILLISECONDS FOLDER..., and runs the edited copies.

Each is a fork of one interpreter, which has already done their imports.
"""
import atexit
import os
import re
import resource
import signal
import sys

MOST_OUTPUT = 65536
DRIVER = compile(open(".recipe/driver.py", "rb").read(), "driver", "exec")


def import_ahead():
    source = open("learner.py", "rb").read()
    statements = re.findall(rb"(?m)^(?:import|from) [\w ,.*]+", source)
    for statement in statements + [b"import typing, string, copy, heapq"]:
        try:
            exec(statement, {})
        except Exception:
            pass


def run_copy(folder, seconds):
    """Raises an exception unless the copy ends well."""
    os.chdir(folder)
    sys.path.insert(0, os.getcwd())
    os.lseek(0, 0, os.SEEK_SET)
    os.dup2(os.open("out", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        exec(DRIVER, {"__name__": "__main__"})
    except SystemExit as ending:
        if ending.code:
            raise
    # What the interpreter would do on its way out.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()


milliseconds, *folders = sys.argv[1:]
del sys.path[0]  # the unedited program's folder
import_ahead()
sys.setrecursionlimit = lambda depth: None
resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT, MOST_OUTPUT))
for folder in folders:
    if os.fork() == 0:
        try:
            run_copy(folder, int(milliseconds) / 1000)
            os._exit(0)
        finally:
            os._exit(1)
    _, status = os.wait()
    if status != 0:
        os.remove(folder + "/out")
