"""Gives a piece a journal, with no player and no browser."""

import json

from widgets.core.journal import Event, Journal


def kept(piece, journal=None):
    piece.join(Journal() if journal is None else journal, piece.key)
    return piece


def stored(journal):
    """Its events, after a stay in the browser."""
    return [Event.read(json.loads(event.written())) for event in journal]


def reopened(before, piece):
    """A new piece, as a reload would give it the work done on an earlier one."""
    piece.join(Journal(stored(before._journal)), before.key)
    return piece


def with_memo(piece, memo, journal=None):
    """A piece in a tab where the first release kept this text for it."""
    piece.join(Journal() if journal is None else journal, piece.key, {piece._memo_slot: memo})
    return piece
