"""What teachers call the columns, and the rows that sum them up."""

from __future__ import annotations

import re
import unicodedata

NAME, HITS, TRIALS = "name", "hits", "trials"

# For each column: the words that surely mean it, then those that do if no other column has those.
_WORDS = {
    NAME: (
        (
            "name, names, first name, last name, surname, full name, pupil, student, learner,"
            "child, pupil name, student name, name pupil, name student, imię, imiona, nazwisko,"
            "uczeń, uczniowie, imię i nazwisko, nazwisko i imię, imię ucznia, имя, фамилия, фио,"
            "ф и о, фи, ученик, ученица, учащийся, имя и фамилия, фамилия и имя, фамилия имя,"
            "имя ученика"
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
        (
            "trials, trial, tries, attempts, próby, prób, próba, podejścia, попытки, попыток,"
            "попытка, испытания, испытаний"
        ),
        (
            "total, out, n, hands, deals, draws, rounds, games, throws, rolls, sample size, razem,"
            "rozdania, rozdań, losowania, losowań, rzuty, rzutów, doświadczeń, всего, раздачи,"
            "раздач, опыты, опытов, броски, бросков, из"
        ),
    ),
}
_FILLERS = "number, num, no, of, total, count, liczba, ilość, число, количество, кол, во, всего"
_TOTALS = (
    "total, totals, sum, all, grand total, class total, subtotal, overall, altogether, razem, suma,"
    "ogółem, łącznie, w sumie, итого, итог, всего, сумма, общий итог"
)
_MEANS = "mean, average, średnia, среднее"


def _plain(text: str) -> str:
    """Without case, accents, punctuation or remarks in brackets."""
    letters = unicodedata.normalize("NFKD", text[:100].casefold().replace("ł", "l"))
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+|%", re.sub(r"(?<=\w)\s*[(\[][^%]*?[)\]]", "", bare)))


def _set(words: str) -> frozenset[str]:
    return frozenset(map(_plain, words.split(",")))


_MEANINGS = {
    word: (column, doubt)
    for column, lists in _WORDS.items()
    for doubt, words in enumerate(lists)
    for word in _set(words)
}
_FILLER_WORDS, _TOTAL_WORDS, _MEAN_WORDS = _set(_FILLERS), _set(_TOTALS), _set(_MEANS)


def columns_named(cells: list[str]) -> dict[str, list[int]]:
    """For each of the three columns, the cells that name it best."""
    found: dict[str, dict[int, list[int]]] = {}
    for place, cell in enumerate(cells):
        plain = _plain(cell)
        core = " ".join(word for word in plain.split() if word not in _FILLER_WORDS)
        if meaning := _MEANINGS.get(core) or _MEANINGS.get(plain):
            found.setdefault(meaning[0], {}).setdefault(meaning[1], []).append(place)
    return {column: places[min(places)] for column, places in found.items()}


def is_total(cell: str) -> bool:
    return _plain(cell) in _TOTAL_WORDS


def is_mean(cell: str) -> bool:
    return _plain(cell) in _MEAN_WORDS
