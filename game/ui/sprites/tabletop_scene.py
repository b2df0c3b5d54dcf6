"""A floor of Tabletop on the screen."""

from game.ui.sprites.level_scene import LevelScene


class TabletopScene(LevelScene):
    pass
