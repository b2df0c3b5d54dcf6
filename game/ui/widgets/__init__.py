"""Pixel-exact text, panels and controls, which mouse, keys and pad can all work."""
