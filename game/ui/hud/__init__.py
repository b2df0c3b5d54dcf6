"""The panels over a level."""
