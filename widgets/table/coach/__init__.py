"""The coach: live odds, a hint, and the review. `kit` works them out; this puts them in words."""
