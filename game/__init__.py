"""This is the game Bitter Depths.

`game.api` is the public Python interface; every other module is private.
"""
