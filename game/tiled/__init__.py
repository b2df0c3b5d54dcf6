"""Tiled files to and from a level."""
