"""A floor of Action on the screen."""

from game.ui.sprites.level_scene import LevelScene


class ActionScene(LevelScene):
    pass
