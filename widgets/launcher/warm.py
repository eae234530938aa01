"""What the warm parent loads for its forks. Only that process imports this.

It must start no thread, open no socket or database, and read nothing that differs between pages.
"""

import gc
import os
import sys
from importlib import import_module

import widgets
from widgets.core import bundle

MODULES = [
    "widgets.launcher.forked",
    "ipykernel.kernelapp",
    # These two come only as a kernel starts.
    "ipykernel.debugger",
    "IPython.core.debugger",
    "numpy.random",
    "widgets.lesson.player.kernel",
]
TEACHERS = ("Homework", "TeacherDesk")
"""A class opens these once, not thirty times."""

os.setsid()  # Ctrl-C is for the server.
sys.modules["debugpy"] = None  # type: ignore[assignment]  # as in `LeanPython`
for name in MODULES:
    import_module(name)
for name in widgets.__all__:
    if name not in TEACHERS:
        getattr(widgets, name)
bundle.module()
# `random` reseeds itself in a fork, and `secrets` asks the system.
os.register_at_fork(after_in_child=sys.modules["numpy.random"].seed)
gc.freeze()  # A collection writes to all that it looks at, so each fork would copy that.
