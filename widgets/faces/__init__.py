"""The pictures of both games, each a self-contained SVG string.

They use no ids, styles or words, so any number can share a page, in any language, on a screen or
on paper. They know no rules: every number they show comes in as an argument.
"""
