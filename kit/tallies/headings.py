"""What teachers call the columns, and the rows that sum them up."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

NAME, HITS, TRIALS = "name", "hits", "trials"

# For each column: the words that surely mean it, then those that do if no other column has those.
_WORDS = {
    NAME: (
        (
            "name, names, first name, last name, surname, full name, pupil, student, learner,"
            "child, pupil name, student name, name pupil, name student, imię, imiona, nazwisko,"
            "uczeń, uczniowie, imię i nazwisko, nazwisko i imię, imię ucznia, имя, фамилия, фио,"
            "ф и о, фи, ученик, ученица, учащийся, имя и фамилия, фамилия и имя, фамилия имя,"
            "имя ученика, зовут"
        ),
        (
            "who, player, person, pair, team, group, nick, nickname, osoba, gracz, para, grupa,"
            "zespół, nazwa, kto, игрок, участник, пара, группа, команда, кто"
        ),
    ),
    HITS: (
        (
            "hits, hit, successes, success, trafienia, trafień, trafienie, trafione, sukcesy,"
            "sukcesów, sukces, успехи, успехов, успех, попадания, попаданий, удачи, удач"
        ),
        (
            "yes, wins, correct, score, result, count, frequency, k, x, tak, wynik, udane, wygrane,"
            "да, результат, удачные, успешные, совпадения, выпало"
        ),
    ),
    TRIALS: (
        ("trials, tries, attempts, próby, prób, podejścia, попытки, попыток, испытания,испытаний"),
        (
            "total, out, n, hands, deals, draws, rounds, games, throws, rolls, sample size, razem,"
            "rozdania, rozdań, losowania, losowań, rzuty, rzutów, doświadczeń, всего, раздачи,"
            "раздач, опыты, опытов, броски, бросков, из, trial, próba, попытка"
        ),
    ),
}
_FILLERS = (
    "number, num, no, of, total, count, how, many, what, is, s, are, your, did, do, you, get, have,"
    "make, liczba, ilość, ile, jak, masz, na, twoje, podaj, było, число, количество, кол, во,"
    "всего, сколько, было, как, тебя, вас, твоё, ваше"
)
_OTHERS = (
    "no, nr, lp, l p, id, number, num, class, year, grade, age, date, misses, miss, failures,"
    "numer, klasa, wiek, data, pudła, porażki, nie, номер, п п, no п п, класс, возраст, дата,"
    "промахи, нет"
)
_SHARES = (
    "%, percent, percentage, share, rate, relative, proportion, procent, odsetek, względna,"
    "процент, доля, относительная"
)
_UNSEEN = (
    "not, non, expected, predicted, prediction, nie, oczekiwane, oczekiwana, przewidywane,"
    "не, ожидаемые, ожидаемое, прогноз"
)
_FIGURES = "count, mode, range, sd, stdev, liczba, dominanta, rozstęp, количество, мода, размах"
_EXTREMES = ("min, мин", "max, maks, макс")
_TOTALS = "total, totals, subtotal, overall, altogether, razem, ogółem, łącznie, итого, итог, всего"
_TOTALS_OR_NAMES = "sum, all, suma, sumie, сумма"
_MEANS = (
    "mean, average, avg, median, minimum, maximum, średnia, średnio, mediana, среднее, средний,"
    "средняя, среднем, медиана, срзнач, знач"
)
_SCOPES = (
    "class, group, grand, whole, the, for, of, w, klasa, klasy, grupy, końcowa, общий, в, по,"
    "классу, группе, значение, ср"
)
_ABSENT = (
    "absent, abs, away, ill, sick, n a, na, nb, nieobecny, nieobecna, brak, н, нб, нет,"
    "отсутствует, отсутствовал, отсутствовала"
)
_VALUES = ("value, wartość, значение", "times seen, ile razy, сколько раз")


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """Without case, accents, punctuation or remarks in brackets."""
    letters = unicodedata.normalize("NFKD", text[:100].casefold().replace("ł", "l"))
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+|%", re.sub(r"(?<=\w)\s*[(\[][^%]*?[)\]]", "", bare)))


@cache
def _set(words: str) -> frozenset[str]:
    return frozenset(map(_plain, words.split(",")))


_MEANINGS = {
    word: (column, doubt)
    for column, lists in _WORDS.items()
    for doubt, words in enumerate(lists)
    for word in _set(words)
}

SURE, LIKELY, HINTED = range(3)


def meaning(cell: str) -> tuple[str, int] | None:
    """The column that a heading names, and with how much doubt."""
    words = _plain(cell).split()
    core = " ".join(word for word in words if word not in _set(_FILLERS))
    if found := _MEANINGS.get(core) or _MEANINGS.get(" ".join(words)):
        return found
    hinted = {m[0] for word in words if (m := _MEANINGS.get(word)) and m[1] == SURE}
    hinted = hinted - {NAME} or hinted  # Pupil's hits
    return (hinted.pop(), HINTED) if len(hinted) == 1 and not is_other(cell) else None


def columns_named(cells: Sequence[str]) -> dict[str, list[int]]:
    """For each of the three columns, the cells that name it best."""
    found: dict[str, dict[int, list[int]]] = {}
    for place, cell in enumerate(cells):
        if means := meaning(cell):
            found.setdefault(means[0], {}).setdefault(means[1], []).append(place)
    return {column: places[min(places)] for column, places in found.items()}


def is_header(cells: Sequence[str]) -> bool:
    if any(each.isdigit() for each in cells):  # A pupil's remarks may speak of hits and trials.
        cells = [each for each in cells if (meaning(each) or ("", SURE))[1] != HINTED]
    return {HITS, TRIALS} <= columns_named(cells).keys()


def is_values_header(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and all(_plain(cells[n]) in _set(_VALUES[n]) for n in (0, 1))


def is_other(heading: str) -> bool:
    """Whether its numbers are surely neither hits nor trials."""
    listed = heading == "#" or _plain(heading) in _set(_OTHERS)
    return listed or _has(heading, _SHARES) or _has(heading, _UNSEEN)


def is_figure(name: str) -> bool:
    """Whether a row's name is that of a figure about the class."""
    return any(_plain(name) in _set(words) for words in (_FIGURES, _SHARES, _UNSEEN))


def extremes(names: Sequence[str]) -> set[str]:
    return _paired(names, *_EXTREMES)


def sideways(names: Sequence[str]) -> set[str]:
    """The rows' names that are really the headings of a table on its side."""
    return _paired(names, _WORDS[HITS][SURE], _WORDS[TRIALS][SURE])


def _paired(names: Sequence[str], *kinds: str) -> set[str]:
    """Only if both kinds are there: alone, Max is a pupil."""
    found = [{name for name in names if _plain(name) in _set(words)} for words in kinds]
    return set().union(*found) if all(found) else set()


def is_absence(cell: str) -> bool:
    return not _plain(cell) or _plain(cell) in _set(_ABSENT)


def is_total(cell: str) -> bool:
    return _says_only(cell, _TOTALS) or _says_only(cell, _TOTALS_OR_NAMES)


def is_mean(cell: str) -> bool:
    return _says_only(cell, _MEANS)


def mentions_total(cell: str, *, surely: bool = False) -> bool:
    return _has(cell, _TOTALS) or (not surely and _has(cell, _TOTALS_OR_NAMES))


def mentions_mean(cell: str) -> bool:
    return _has(cell, _MEANS)


def _has(cell: str, words: str) -> bool:
    return not _set(words).isdisjoint(_plain(cell).split())


def _says_only(cell: str, words: str) -> bool:
    return _has(cell, words) and {*_plain(cell).split()} <= _set(words) | _set(_SCOPES)
