"""This package turns a level into pixels: it chooses the tiles, places them and paints them."""
