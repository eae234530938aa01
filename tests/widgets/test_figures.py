"""Numbers as a reader sees them."""

from fractions import Fraction

from widgets import Pool, figures


def test_a_half_rounds_up_as_it_does_in_the_marking():
    for hits in range(3, 198, 2):
        expected = f"{(hits + 1) // 2}%"
        assert figures.figure(hits / 200, percent=True, width=0.13).say("en") == expected
        assert figures.whole_percent(Fraction(hits, 200)) == expected
    assert figures.decimal(-0.125).say("pl") == "−0,13"


def test_a_pool_rounds_its_share_as_the_class_would():
    pool = Pool()
    pool.add("Ola", 13, 40)
    assert "is 33% (" in repr(pool)
