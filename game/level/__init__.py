"""The level model, its generators, and paths and sight over it."""
