"""Says the computed parts of a translated lesson's sentences in its reader's way."""

from __future__ import annotations

import gettext
import re
from dataclasses import dataclass

from kit.estimate import Estimate
from kit.words import DOMAIN, LOCALES, Phrase, _
from widgets.figures import count, interval, pointed

_DECIMAL = re.compile(r"\d+\.\d+")
_GROUPED = re.compile(r"\d{1,3}(?:,\d{3})+")
_IN_WORDS = re.compile(r"(about )?([\d,]+) in ([\d,]+)")
"""As `Chance.in_words` has it."""


@dataclass(frozen=True)
class Reader:
    lang: str

    def __call__(self, value: object, spec: str = "") -> str:
        """What an f-string's `{value:spec}` gives in English."""
        if isinstance(value, Estimate) and not spec:
            value = interval(value)
        if isinstance(value, Phrase):
            return format(value.say(self.lang), spec)
        text = format(value, spec)
        if odds := _IN_WORDS.fullmatch(text):
            hits, trials = (count(_whole(number)) for number in odds.group(2, 3))
            rough = _("about {hits} in {trials}", hits=hits, trials=trials)
            exact = _("{hits} in {trials}", hits=hits, trials=trials)
            return self(rough if odds[1] else exact)
        # The point goes last, since the comma that takes its place would pass for thousands.
        if "," in spec:
            text = _GROUPED.sub(lambda found: self(count(_whole(found[0]))), text)
        return _DECIMAL.sub(lambda found: self(pointed(found[0])), text)

    def in_formula(self, value: object, spec: str = "") -> str:
        """TeX would put a space after a bare comma, and none between thousands."""
        text = re.sub(r"(?<=\d),(?=\d)", "{,}", self(value, spec))
        return re.sub(r"(?<=\d)\s(?=\d)", r"\\,", text)

    def plural(self, number: object, *forms: str) -> str:
        """The form of a word that follows the number. After a fraction it is the second."""
        text = str(number).lstrip("-−")
        if not re.fullmatch(r"[\d,]+", text):
            return forms[1]
        catalogue = gettext.translation(DOMAIN, LOCALES, [self.lang])
        return forms[int(vars(catalogue)["plural"](_whole(text)))]


def _whole(text: str) -> int:
    return int(text.replace(",", ""))
