"""Frog Kva-Kva, on the screen and on paper."""
