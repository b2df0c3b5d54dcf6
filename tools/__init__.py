"""Scripts for whoever works on the game."""
