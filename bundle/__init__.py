"""This package builds the game as a folder and an archive that need no Python."""
