"""Five Cucumbers, on the screen and on paper."""
