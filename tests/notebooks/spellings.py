"""A typed question, answered as a class would: rightly, nearly and wrongly."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import partial

from kit import Estimate
from widgets.figures import count

OUT_OF = {"en": "in", "pl": "na", "ru": "из"}
UNIT = {"en": "times", "pl": "razy", "ru": "раз"}


def to_places(number, places, rounding=ROUND_HALF_UP):
    exact = Decimal(number.numerator) / number.denominator
    return str(exact.quantize(Decimal(10) ** -places, rounding))


def spellings(number, is_chance, lang):
    top, bottom = number.as_integer_ratio()
    if bottom == 1 and not is_chance:
        return [str(top), count(top).say(lang), f"{top} {UNIT[lang]}"]
    found = [f"{top}/{bottom}", f"{2 * top}/{2 * bottom}"]
    for rounding in (ROUND_HALF_UP, ROUND_DOWN):
        found += [to_places(number, places, rounding) for places in (3, 4)]
        if is_chance:
            found.append(to_places(100 * number, 1, rounding) + "%")
    if number >= Fraction(1, 20):
        found.append(to_places(number, 2))
    if is_chance:
        found.append(f"{top} {OUT_OF[lang]} {bottom}")
    return [each if lang == "en" else each.replace(".", ",") for each in found]


def near_misses(number, is_chance):
    top, bottom = number.as_integer_ratio()
    if bottom == 1 and not is_chance:
        return [str(top + 1), str(top - 1)]
    found = [to_places(number + Fraction(3, 1000), 3), to_places(number + Fraction(1, 100), 2)]
    return found + ([f"{top}/{bottom + 1}", f"{top + 1}/{bottom}"] if 1 < bottom < 1000 else [])


def exactly(number):
    return Fraction(number if isinstance(number, Fraction) else str(float(number)))


def check_marking(piece):
    marking, lang = piece._marking, piece._lang
    is_chance, answer = marking.kind == "chance", exactly(marking.answer)
    read = partial(marking.read, lang=lang, question=piece._text)
    for entry in [marking.shown(marking.answer).say(lang), *spellings(answer, is_chance, lang)]:
        assert marking.is_right(read(entry)), (entry, piece)
    for slip, thinking in marking.wrong.items():
        for entry in spellings(exactly(slip), is_chance, lang)[:4]:
            assert not marking.is_right(read(entry)), (entry, piece)
        for entry in (str(exactly(slip)), marking.shown(slip).say(lang)):
            assert marking.thinking(read(entry)) == thinking, (entry, piece)
    # Only what is itself rough, a guess or an expected count, is marked roughly.
    rough = marking.predict or isinstance(marking.answer, Estimate)
    if not rough:
        for entry in near_misses(answer, is_chance):
            allowed = abs(Fraction(entry) - answer) <= (marking.within or -1)
            assert marking.is_right(read(entry)) == allowed, (entry, piece)
