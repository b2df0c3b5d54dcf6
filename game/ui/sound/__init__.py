"""This package synthesises effects and music from text, and plays them."""
