"""These scripts are for whoever works on the game."""
