"""The engine starts without the heavy libraries."""

import subprocess
import sys
from pathlib import Path

import kit

SCRIPT = """
import random, sys, kit
for game in kit.FiveCucumbers(), kit.KvaKva():
    state = game.start()
    while not state.over:
        state = state.play(kit.bot(game, "steady")(state.view(state.turn), random.Random()))
    kit.loads(kit.dumps(state))._repr_html_()
print(sorted({"numpy", "ipywidgets", "matplotlib", "IPython", "widgets"} & set(sys.modules)))
"""


def test_playing_and_saving_load_no_heavy_library():
    root = Path(kit.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=root, text=True) == "[]\n"
