"""Questions about a hand drawn from a deck: counted exactly, or sampled."""
