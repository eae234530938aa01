"""`picklepond site`: the whole kit as plain files, with Python in the visitor's browser."""
