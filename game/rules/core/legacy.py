"""What `game.campaign.run` still asks about release 1. `game.compat` overrides that now."""


def forgets_maps(floor: object) -> bool:
    return False
