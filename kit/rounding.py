"""A half rounds up, as pupils are taught. Python would round 56.25 to the even 56.2."""

from typing import SupportsFloat

_NOISE = 4e-15
"""Of a float that has been through a few sums. It may have left a true half just below itself."""


def half_up(number: SupportsFloat) -> float:
    """The number, a hair further from zero, for `round` or a format to finish."""
    return float(number) * (1 + _NOISE)
