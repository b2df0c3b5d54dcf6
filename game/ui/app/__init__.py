"""This package holds the window, and what it needs of the system. `game.ui.startup` opens and closes it."""
