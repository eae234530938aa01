"""Numbers as a reader sees them."""

from fractions import Fraction

from kit import Estimate
from kit.odds.answers import Chance
from widgets import Pool, figures


def test_a_half_rounds_up_as_it_does_in_the_marking():
    for hits in range(3, 198, 2):
        expected = f"{(hits + 1) // 2}%"
        assert figures.figure(hits / 200, percent=True, width=0.13).say("en") == expected
        assert figures.whole_percent(Fraction(hits, 200)) == expected
    assert figures.percent(Fraction(45, 80)).say("ru") == "56,3%"
    assert figures.percent(Fraction(1, 8), 0).say("en") == "13%"
    assert figures.decimal(-0.125).say("pl") == "−0,13"


def test_a_pool_rounds_its_share_as_the_class_would():
    pool = Pool()
    pool.add("Ola", 13, 40)
    assert "is 33% (" in repr(pool)


def test_the_engines_own_text_rounds_a_half_up_too():
    assert Chance(45, 80).percent == "56.3%"
    assert f"{Chance(1, 8):.0%} {Chance(1, 8):.2f}" == "13% 0.13"
    assert Chance(1, 125).in_words == "about 1 in 130"
    assert Chance(33, 16660).in_words == "about 1 in 500"  # 504.8, which is rounded only once
    assert f"{Estimate.of([True] * 45 + [False] * 35):.1%}" == "56.3%"
    assert str(Estimate.of([True] * 13 + [False] * 27)).startswith("33% ")
    for hits in range(21, 1980, 2):
        assert Chance(hits, 2000).percent == f"{(hits + 1) // 2 / 10}%"
