"""This package holds the words that rules are written in, and makes tooltips of them.

The triggers are in `game.rules.core.triggers`, beside the code that fires them. Tabletop adds the words that
need its turns, in `game.rules.tabletop.words`.
"""

from game.rules.vocabulary import actions, conditions, targets

# Importing a module registers its words.
__all__ = ["actions", "conditions", "targets"]
