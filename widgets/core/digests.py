"""Short names for long things."""

import hashlib


def fingerprint(*parts: object) -> str:
    """Browsers keep work under these, so neither this nor the parts' reprs may change."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
