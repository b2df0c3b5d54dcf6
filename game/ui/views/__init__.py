"""The views of the game, apart from the level itself."""
