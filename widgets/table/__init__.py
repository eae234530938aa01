"""The card table. Only `surface` and `widget` import ipywidgets."""
