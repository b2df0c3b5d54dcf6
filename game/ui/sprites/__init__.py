"""This package shows a level and its actors as a `LevelScene` of sprite lists."""
