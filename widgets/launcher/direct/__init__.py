"""Opens the pages that hold only our own widgets without Voilà's scripts, most of their work."""
