"""Action: the dungeon in real time."""
