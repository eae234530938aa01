"""The player, which shows a notebook a step at a time."""
