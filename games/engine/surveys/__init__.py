"""Choices made on phones: all of them with no host, and the votes under `phone_votes`.

A `Survey` holds the ballots on one `Topic` until it closes. They are then folded into the `Choice`
that a host would have entered, and resolved by the same code. Start reading at `app_host.py`.
"""
