"""What is chosen before a game begins. It imports no rules, so the menu opens without them."""

from game.lobby.seeds import Challenge, challenges, daily_seed, daily_setup, fresh_seed
from game.lobby.setup import RULES_VERSION, Setup

__all__ = ["RULES_VERSION", "Challenge", "Setup", "challenges", "daily_seed", "daily_setup", "fresh_seed"]
