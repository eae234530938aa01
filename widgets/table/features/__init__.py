"""What a table can do besides playing."""
