"""Clean virtual environments. They need the package index, as installing does."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from widgets.launcher.network import take_port

UV = [sys.executable, "-m", "uv", "--quiet"]


def must(*command, cwd=None, env=None):
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, timeout=600, check=False)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")[-4000:]
    return done.stdout.decode()


def free_port():
    with take_port(0, usual=0) as free:
        return free.getsockname()[1]


@dataclass(frozen=True)
class Environment:
    folder: Path

    def __post_init__(self):
        must(*UV, "venv", "--seed", "--python", sys.executable, self.folder)

    def program(self, name):
        return self.folder / ("Scripts" if os.name == "nt" else "bin") / name

    def install(self, *words):
        """With uv, which takes seconds where pip takes a minute."""
        must(*UV, "pip", "install", "--python", self.program("python"), *words)

    @property
    def variables(self):
        """As after activating it, with no way back to the checkout."""
        path = os.pathsep.join([str(self.program("")), os.environ["PATH"]])
        return {"PATH": path, "PYTHONPATH": "", "JUPYTER_PATH": "", "JUPYTER_CONFIG_PATH": ""}
