"""The values of which a game is made. None of them knows the game that holds it."""
