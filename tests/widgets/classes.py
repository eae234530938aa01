"""Scripted pupils, who work through a lesson's own pieces and leave journals."""

from random import Random

from widgets import Challenge, Experiment, Question, Sketch
from widgets.core.journal import Journal
from widgets.lesson.progress.files import ProgressFile

NAMES = (  # noqa: SIM905
    "Ada Bartek Celina Dawid Ela Filip Gosia Hugo Iga Janek Kuba Lena Łucja Maja Nikola Ola Ola "
    "Piotr Róża Staś Tymon Ula Wojtek Zosia Аня Борис Вера Глеб Даша Maximiliana"
).split()


class Learner:
    """Works at a scheme's pieces as the player would let them. `do` takes a task's label."""

    def __init__(self, scheme):
        self.scheme, self.journal = scheme, Journal()

    def do(self, label, *deeds):
        """A deed is an answer, or a function of the piece."""
        (task,) = (each for each in self.scheme.tasks.values() if each.label == label)
        piece = task.piece
        piece._draw = lambda _said=None: None
        piece.expect(self.scheme.book.lang) if hasattr(piece, "expect") else None
        piece._journal, piece._name_in_journal = self.journal, task.name
        piece.catch_up()
        try:
            for deed in deeds:
                deed(piece) if callable(deed) else piece.submit(deed)
        finally:
            piece._journal, piece._replaying = None, True
        return self

    def open(self, place):
        key = self.scheme.book.steps[place - 1].key
        self.journal.write("", "opened", {"step": key}, slot=key)
        return self

    def file(self, name, **more):
        lessons = {self.scheme.book.name: list(self.journal)}
        return ProgressFile(name, lessons, **more).written().encode()


def whole_class(scheme, size=30):
    """Each name with a file. Some pupils slip, ask for hints, give up or stop early."""
    for number, name in enumerate(NAMES[:size]):
        rng, learner = Random(number), Learner(scheme)
        skill, steps = rng.uniform(0.3, 1), len(scheme.steps)
        last = steps if rng.random() < 0.8 else rng.randrange(2, steps)
        for place in range(1, last + 1):
            learner.open(place)
            for task in scheme.tasks.values():
                if task.place == place:
                    learner.do(task.label, lambda piece: _work(piece, rng, skill))  # noqa: B023
        yield name, learner.file(name)


def _work(piece, rng, skill):
    if isinstance(piece, Experiment):
        for n in rng.choices(piece._presses[:3], k=3) if piece._runs else piece._presses[-1:]:
            piece.deal(min(n, 1000))
    elif isinstance(piece, Sketch):
        piece.submit([rng.randint(1, 20) for _bar in piece._heights])
    elif isinstance(piece, Challenge):
        for _try in range(3):
            while not piece._attempts.ended:
                piece.play(rng.choice(piece._attempts.table.state.legal_moves))
            if piece.done:
                break
            piece.again()
    elif isinstance(piece, Question):
        _answer(piece, rng, skill)


def _answer(question, rng, skill):
    marking = question._marking
    if marking.kind == "words":
        return question.submit(rng.choice(["The deck has no memory.", "=1+1", "I **think** so"]))
    slips = [*marking.wrong, *marking.choices[:1]] or ["1/7"]
    if marking.is_numeric:
        slips = [*map(_typed, marking.wrong), f"0.{rng.randint(1, 9)}"]
    for _try in range(2):
        if question.done:
            break
        if rng.random() < skill and marking.answer is not None:
            question.submit(_typed(marking.answer) if marking.is_numeric else marking.answer)
        else:
            question.submit(rng.choice(slips))
    return None


def _typed(number):
    return str(number) if len(str(number)) < 7 else f"{float(number):.4g}"
