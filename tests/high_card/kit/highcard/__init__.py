"""High Card: everybody plays one card, and the highest wins."""
