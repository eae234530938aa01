"""What a server and its kernels both know: the port, a room's code, and who is visiting."""

import os
import secrets

USUAL_PORT = 8866

# Nothing that a child could copy wrongly from a board, and no vowels to spell a word with.
LETTERS = "bcdfghjkmnpqrstvwxz23456789"
CODE_LENGTH = 8

CLASS_VARIABLE, VISITOR_VARIABLE = "PICKLEPOND_CLASS", "PICKLEPOND_VISITOR"
"""A classroom's server tells each kernel the class's file, and whose page it serves."""
FAMILY_VARIABLE = "PICKLEPOND_FAMILY"
FAMILY = "family"
"""The class that --family goes on with."""
TEACHER = "teacher-"
"""How the id of a visitor starts who came by the teacher's address."""


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and set(text.lower()) <= set(LETTERS)


def in_a_class() -> bool:
    return bool(os.environ.get(CLASS_VARIABLE))


def at_home() -> bool:
    """Whether the class is a family, which has no teacher."""
    return in_a_class() and bool(os.environ.get(FAMILY_VARIABLE))


def is_pupil() -> bool:
    """Whether this kernel serves a classroom's visitor who is not its teacher."""
    return in_a_class() and not os.environ.get(VISITOR_VARIABLE, "").startswith(TEACHER)
