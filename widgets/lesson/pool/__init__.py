"""A class's results, put together."""
