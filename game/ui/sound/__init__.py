"""Effects and music, synthesised from text. Only `player` and `stream` need pyglet."""
