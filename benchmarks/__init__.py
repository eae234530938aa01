"""Measurements against peers. None of this is installed, or run by the tests."""
