"""Five Cucumbers: do not take the last trick."""
