"""The text that comes back from a form."""


class Form:
    """What a form says, by field name."""

    def __init__(self, sent: object = None) -> None:
        items = sent.items() if isinstance(sent, dict) else ()
        self.said = {str(name): clean(text) for name, text in items}

    def value(self, name: str, otherwise: object = None) -> str:
        return self.said.get(name, "" if otherwise is None else str(otherwise))

    def is_on(self, name: str, *, otherwise: bool = False) -> bool:
        return self.value(name, otherwise).lower() == "true"


def clean(text: object) -> str:
    """Half of a character pair, which a page can send, could not be sent back."""
    return str(text).encode(errors="replace").decode()
