"""A class's marks, from its journals. `docs/internals.md` has the layers."""
