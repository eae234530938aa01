"""What a review of High Card measures: the win, of which a tie is a share."""

SCORE, LEAST_GAP, WIDEST = "points", 0.01, 100


def outcome(first, last, seat):
    return (seat in last.winners) / len(last.winners), last.scores[seat]
