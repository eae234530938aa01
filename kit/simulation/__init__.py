"""Many whole games, and what they show."""
