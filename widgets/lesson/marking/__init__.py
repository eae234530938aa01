"""Reading a typed answer, and marking it."""
