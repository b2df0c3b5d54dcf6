"""The level as the window shows it."""
