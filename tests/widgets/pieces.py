"""Reads and clicks a question, an experiment or an explanation without a browser."""

from tests.widgets.pages import Page


def within(data):
    """Every dict in it, in the order of the page."""
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    for each in data if isinstance(data, list | tuple) else ():
        yield from within(each)


class Paper(Page):
    def blocks(self, kind):
        return [block for block in self.update["scenes"] if block["kind"] == kind]

    @property
    def refusal(self):
        """Wherever it is: in a form, a fold or a grid."""
        return next((each["text"] for each in within(self.update) if each.get("refusal")), None)

    @property
    def text(self):
        notes = [block["text"] for block in self.blocks("note")]
        return " ".join(notes if self.refusal in (None, *notes) else [*notes, self.refusal])

    @property
    def buttons(self):
        return {each["label"]: each["act"] for b in self.blocks("buttons") for each in b["buttons"]}

    def press(self, label):
        return self.send(self.buttons[label])

    def answer(self, entry):
        return self.send({"do": "answer", "entry": entry})
