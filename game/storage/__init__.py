"""This package keeps saves, replays, settings and results on disk."""
