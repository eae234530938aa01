"""A piece's words, and all that it holds besides them."""

from widgets import Cards, Challenge, Experiment, Explain, Question


def parts(piece):
    if isinstance(piece, Question):
        return [*piece._show, *piece._worked]
    return list(piece._parts) if isinstance(piece, Explain) else []


def kind(shown):
    return type(shown).__name__  # anywidget gives each widget a class of its own.


def facts(piece, lesson):
    """All but the words. A choice in words stands as its place among the choices."""
    if isinstance(piece, Challenge):
        puzzle = piece._attempts.puzzle
        ends = [(end.moves, bool(puzzle.success(end))) for end in puzzle.endings() or ()]
        return repr(puzzle.position), len(puzzle.hints), ends
    found = {
        "kind": kind(piece),
        "after": [lesson.index(gate) for gate in getattr(piece, "_gates", ())],
        "parts": [part.cards if isinstance(part, Cards) else kind(part) for part in parts(piece)],
    }
    if isinstance(piece, Experiment):
        dealt = str(piece._stored.values.tolist())  # A left-out trial is NaN, which equals nothing.
        return found | {"presses": piece._presses, "simple": piece._simple, "dealt": dealt}
    if isinstance(piece, Question):
        marking = piece._marking

        def plain(answer):
            return marking.choices.index(answer) if isinstance(answer, str) else answer

        if marking.kind == "words":
            return found | {"hints": len(piece._hints)}

        return found | {
            "marking": (marking.kind, marking.within, piece._predict),
            "choices": [*map(plain, marking.choices)],
            "answer": plain(marking.answer),
            "wrong": [*map(plain, marking.wrong)],
            "hints": len(piece._hints),
        }
    return found


def words(piece):
    """What the lesson itself has the piece say."""
    said = parts(piece)
    if isinstance(piece, Question):
        marking = piece._marking
        said += [piece._text, *marking.choices, *marking.wrong.values(), *piece._hints]
    elif isinstance(piece, Experiment):
        said.append(piece._label)
    elif isinstance(piece, Challenge):
        puzzle = piece._attempts.puzzle
        said += [puzzle.goal, *puzzle.hints, *map(puzzle.reason, puzzle.endings() or ())]
    return [each for each in said if isinstance(each, str)]
