"""What a table can do besides taking a move. Each is a `Feature` of its controller."""
