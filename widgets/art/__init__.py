"""The pictures that belong to no one game, as SVG."""
