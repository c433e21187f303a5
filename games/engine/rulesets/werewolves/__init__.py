"""Werewolves, the classic game. Start reading at `rules.py`."""
