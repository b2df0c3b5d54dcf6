"""This package holds the level model, generates levels, and finds paths and lines of sight over them."""
