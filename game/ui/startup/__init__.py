"""This package opens the window, explains why it cannot open, and saves the game however it ends."""
