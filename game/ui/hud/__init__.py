"""This package paints the panels over a level."""
