"""Reads and clicks a question, an experiment or an explanation without a browser."""

from tests.widgets.pages import Page


class Paper(Page):
    def blocks(self, kind):
        return [block for block in self.reel["scenes"] if block["kind"] == kind]

    @property
    def text(self):
        return " ".join(block["text"] for block in self.blocks("note"))

    @property
    def buttons(self):
        return {each["label"]: each["act"] for b in self.blocks("buttons") for each in b["buttons"]}

    def press(self, label):
        return self.send(self.buttons[label])

    def answer(self, entry):
        return self.send({"do": "answer", "entry": entry})
