"""The rules of Lougawou. `rules.py` is the table of contents."""
