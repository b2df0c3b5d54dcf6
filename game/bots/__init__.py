"""Bots are players that give the same commands as people do."""
