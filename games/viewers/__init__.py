"""What each kind of viewer may know of a table, as frozen values.

Only these modules read the loaded table and the database on a screen's behalf. Each view starts
from nothing and adds, like the engine's own views, which it holds.
"""
