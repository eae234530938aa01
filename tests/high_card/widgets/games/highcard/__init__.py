"""High Card, on the screen and on paper."""
