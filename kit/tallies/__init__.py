"""A class's counts: reading them from files, pooling them, and writing them out."""
