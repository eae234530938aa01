"""Makes fresh deals the same on every run of the tests. TEST_LUCK=anything gives other ones.

The tests' kernels run this file as they start.
"""

import os
from random import Random
from types import SimpleNamespace

from kit import deals


def seed_fresh_deals(name: str) -> None:
    rng = Random(f"{os.environ.get('TEST_LUCK', '')}/{name}")
    deals.secrets = SimpleNamespace(choice=rng.choice, randbelow=rng.randrange)


if __name__ == "__main__":
    seed_fresh_deals("kernel")
