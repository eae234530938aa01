"""A real Dask cluster, driven from a real notebook."""

import nbformat
import pytest
from nbclient import NotebookClient

CELL = """
import kit
from dask.distributed import Client, LocalCluster

SHIFT = 1

def my_bot(view, rng):
    return view.legal_moves[(rng.randrange(3) + SHIFT) % len(view.legal_moves)]

def broken(view, rng):
    return 99

game = kit.KvaKva()
options = dict(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
with LocalCluster(**options) as cluster, Client(cluster) as client:
    executor = client.get_executor()
    for bots, n in ([my_bot, "steady", "random"], 60), ("random", 150_000):
        here = kit.simulate(game, bots, n, 1, progress=False)
        there = kit.simulate(game, bots, n, 1, executor=executor, progress=False)
        print(here.to_pandas().equals(there.to_pandas()), here.replay(7) == there.replay(7))
    try:
        kit.simulate(game, broken, 1, executor=executor)
    except kit.KitError as error:
        print(str(error)[:26], error.state.turn)
"""


@pytest.mark.slow
def test_a_cluster_plays_a_notebook_s_bot_and_gets_the_same_results():
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)])
    NotebookClient(notebook, timeout=240).execute()
    outputs = notebook.cells[0].outputs
    printed = "".join(each.text for each in outputs if each.get("name") == "stdout")
    assert printed.splitlines() == ["True True", "True True", "The bot broken, in seat 0, 0"]
