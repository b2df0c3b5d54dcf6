"""This stage ends a visit to the inn."""

from game.campaign.stages.stage import Stage


class LeftInn(Stage):
    """The party has taken the cellar stair. Whoever hosts the visit now begins a run."""

    is_final = True
