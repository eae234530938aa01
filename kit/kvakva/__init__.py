"""Frog Kva-Kva: bring the pile to exactly nine."""
