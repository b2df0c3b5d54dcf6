"""`game.packs.rule_checks` still imports this name from here. Its home is `game.flags`."""

from game.flags import read_flags as read_flags
