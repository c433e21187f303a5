"""The steps that rule sets share, and the pieces of which they build their own."""
