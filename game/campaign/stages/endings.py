"""A run is over in either of these two stages."""

from game.campaign.stages.stage import Stage


class Lost(Stage):
    """Every hero has fallen."""

    is_final = True


class Ended(Stage):
    """The party has taken a portal that wins the run and ends it with a text."""

    is_final = True

    text: str
    title: str = ""
    picture: bytes = b""
    """This is the content of an image file, if a map gave the ending a picture."""
    pack_picture: str = ""
    """This is the name of a pack's file, if a rule gave it one."""
