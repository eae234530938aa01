"""What a class's store can refuse."""

from kit.errors import KitError


class RoomError(KitError):
    """Something cannot be done to a class. Nothing has changed."""


class NotStored(RoomError):
    """The disk would not take it."""
