"""What the settings are made from: the environment's variables and the data folder."""
