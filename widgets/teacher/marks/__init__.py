"""A class's marks, from its journals. `docs/homework.md` has the layers."""
