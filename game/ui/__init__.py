"""This package holds the window and all that it shows. No other package imports Arcade."""
