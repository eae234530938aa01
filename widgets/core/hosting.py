"""What a server and the teacher's page both know: the usual port, and a room's code."""

import secrets

USUAL_PORT = 8866

# Nothing that a child could copy wrongly from a board, and no vowels to spell a word with.
LETTERS = "bcdfghjkmnpqrstvwxz23456789"
CODE_LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and set(text.lower()) <= set(LETTERS)
