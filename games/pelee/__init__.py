"""The web side of Pelée: the questions that a table can draw, their texts, and the replay."""
