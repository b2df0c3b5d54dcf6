"""Defines what is kept on disk: saves, replays, settings and results."""
