"""Who gets a seat."""

from widgets.launcher.seats import Seats


def test_newcomers_leave_a_tenth_for_those_who_reload():
    seats = Seats(20, 8, set())
    assert sum(seats.take(f"pupil {n}") is not None for n in range(30)) == 18
    assert [seats.take(f"pupil {n}") is not None for n in range(3)] == [True, True, False]


def test_one_visitor_cannot_take_the_room():
    seats = Seats(20, 8, set())
    assert sum(seats.take("Ola") is not None for _ in range(30)) == 8
    assert seats.take("Jan")


def test_a_seat_is_free_when_its_kernel_ends():
    kernels = {"k"}
    seats = Seats(2, 8, kernels)
    seats.take("Ola").kernel = "k"
    assert (seats.take("Jan"), seats.owner("k")) == (None, "Ola")
    kernels.clear()
    assert seats.take("Jan")
    assert seats.owner("k") is None
