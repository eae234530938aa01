"""The play page: a front door with a table behind it."""
