"""A run from floor to floor: levels, modes, portals and the vault."""

from game.campaign.commands import AnyCommand, ChangeMap, Descend, EnterVault, Recruit, Resume
from game.campaign.descent import Descent
from game.campaign.events import (
    EndingReached,
    FloorBegan,
    FloorCleared,
    NextMapFailed,
    RunLost,
    RunWon,
    VaultPaid,
)
from game.campaign.floors import Run
from game.campaign.game import Game, Race, was_refused
from game.campaign.levels import LevelRequest, LevelSource, make_level, read_level, rooms_of
from game.campaign.start import SetupError, check_setup, resume_game, start_game

__all__ = [
    "AnyCommand",
    "ChangeMap",
    "Descend",
    "Descent",
    "EndingReached",
    "EnterVault",
    "FloorBegan",
    "FloorCleared",
    "Game",
    "LevelRequest",
    "LevelSource",
    "NextMapFailed",
    "Race",
    "Recruit",
    "Resume",
    "Run",
    "RunLost",
    "RunWon",
    "SetupError",
    "VaultPaid",
    "check_setup",
    "make_level",
    "read_level",
    "resume_game",
    "rooms_of",
    "start_game",
    "was_refused",
]
