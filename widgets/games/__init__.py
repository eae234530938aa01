"""All that the screen and the paper know of each game."""
