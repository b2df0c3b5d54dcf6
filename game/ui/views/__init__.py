"""This package holds the game's screens, one View to a module, and their parts."""
