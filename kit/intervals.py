"""Our own intervals, which stay honest with few trials and with rare values."""

from __future__ import annotations

from functools import lru_cache
from math import floor, inf, sqrt

from kit.curves import chi_square_tail, reached, t_point, z_point

USUAL = 0.95
Z = z_point(USUAL)
FEW_HITS = 3

Ends = tuple[float, float]


def of_share(value: float, n: float, confidence: float) -> Ends:
    return _wilson_low(value, n, confidence), 1 - _wilson_low(1 - value, n, confidence)


def of_mean(value: float, spread: float, n: int, span: Ends, confidence: float) -> Ends:
    """Student's interval is too short when large values are rare, and has no width if none came up.

    So each end is worked out as if one more trial had given that end of the span.
    """
    if n < 2:
        return -inf, inf
    point = _usual_student(n - 1) if confidence == USUAL else t_point(confidence, n - 1)
    ends = []
    for side, extreme in zip((-1, 1), span, strict=True):
        gap = extreme - value
        error = sqrt((spread + gap * gap * n / (n + 1)) / (n * (n + 1)))
        ends.append(value + gap / (n + 1) + side * point * error)
    return ends[0], ends[1]


def _wilson_low(value: float, n: float, confidence: float) -> float:
    z = z_point(confidence)
    middle = value + z * z / (2 * n)
    low = (middle - z * sqrt(value * (1 - value) / n + (z / (2 * n)) ** 2)) / (1 + z * z / n)
    hits = floor(value * n + 1e-6)
    few = FEW_HITS if confidence <= USUAL else 2 * FEW_HITS  # Further out, it errs for longer.
    return max(0.0, min(low, _poisson_low(hits, confidence) / n) if hits <= few else low)


@lru_cache(maxsize=256)
def _poisson_low(hits: int, confidence: float) -> float:
    """Wilson's interval starts too high for 1, 2 or 3 hits (Brown, Cai and DasGupta, 2001)."""
    if not hits:
        return 0.0
    bound = reached(lambda mean: chi_square_tail(2 * mean, 2 * hits), confidence)
    return floor(bound * 10_000) / 10_000


def _usual_student(freedom: int) -> float:
    """Student's 97.5% point, by Fisher's expansion, which is quick and close."""
    if freedom < 4:
        return (12.706, 4.303, 3.182)[freedom - 1]
    terms = ((Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96)
    last = (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384
    return Z + (terms[0] + (terms[1] + last / freedom) / freedom) / freedom
