"""The words around a typed number: “6400 rounds” is 6400, but “6 thousand” is not 6."""

from __future__ import annotations

import re

_NO_UNIT = re.compile(
    r"""and|or|not|plus|minus|point|pi|root|squared|cubed|factorial|recurring|repeating|mille
    |(?:hundred|thousand|[mb]illion|dozen|hal[fv]|third|quarter)\w*|grand|bn
    |(?:four|fif|six|seven|eigh|nin|ten|twelf)ths?
    |i|lub|albo|czy|nie|sto|mln|mld|pół|kwadrat\w*|silnia|okresie
    |(?:set[ekn]|tys|mili[oa]|tuzin|połow|trzeci|czwart|piąt[aey]|dziesiąt|promil)\w*
    |и|или|не|плюс|минус|сто|млн|млрд|квадрат\w*|факториал|периоде
    |(?:сот|тыс|милли|дюжин|половин|трет|четв[её]рт|пят[аы]|десят|цел[аы]|промил)\w*""",
    re.VERBOSE,
)
_TIMES = [
    re.compile(rf"\b(?:{names})\b")
    for names in (
        r"secs?|seconds?|sek|sekund\w*|сек|секунд\w*",
        r"mins?|minut\w*|мин|минут\w*",
        r"hrs?|hours?|godz|godzin\w*|час|часа|часов",
        r"days?|dni|dzień|день|дня|дней",
    )
]


def is_unit(words: str, question: str) -> bool:
    """Whether these words leave the number as it is. Hours are no answer to “how many minutes?”."""
    listed = re.findall(r"\w+", words)
    if len(listed[0]) < 2 or any(map(_NO_UNIT.fullmatch, listed)):  # 6k
        return False
    typed, asked = ({t for t in _TIMES if t.search(text.casefold())} for text in (words, question))
    return not asked or typed <= asked
