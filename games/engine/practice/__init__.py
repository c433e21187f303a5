"""Practice players, who act only on what their own seat knows.

`moves` gives the commands that they would send, `tactics` says what they do at each rule set's
steps, `ballots` turns that into taps on phones, and `simulation` measures a deck with them.
"""
