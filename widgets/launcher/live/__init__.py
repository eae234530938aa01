"""The server's part in a live class: which class it is, and a line from each page."""
