"""A simulation of High Card counts only what every game's does."""

from kit.simulation.results import Results

RESULTS = Results
