"""This package takes a run from floor to floor, through its levels, its portals and the vault."""

from game.campaign.commands import AnyCommand, Recruit, Resume
from game.campaign.dungeon_game import DungeonGame
from game.campaign.events import (
    EndingReached,
    FloorBegan,
    FloorCleared,
    NextMapFailed,
    RunLost,
    RunWon,
    VaultPaid,
)
from game.campaign.game import ChaseGame, Game, was_refused
from game.campaign.levels import LevelRequest, LevelSource, make_level, read_level, rooms_of
from game.campaign.run import Run
from game.campaign.stages import AtPortal, Ended, InVault, Lost, OnFloor, Stage
from game.campaign.stages.floor import ChangeMap
from game.campaign.stages.portal import Descend, EnterVault, Vote
from game.campaign.start import SetupError, check_setup, resume_game, start_game

__all__ = [
    "AnyCommand",
    "AtPortal",
    "ChangeMap",
    "ChaseGame",
    "Descend",
    "DungeonGame",
    "Ended",
    "EndingReached",
    "EnterVault",
    "FloorBegan",
    "FloorCleared",
    "Game",
    "InVault",
    "LevelRequest",
    "LevelSource",
    "Lost",
    "NextMapFailed",
    "OnFloor",
    "Recruit",
    "Resume",
    "Run",
    "RunLost",
    "RunWon",
    "SetupError",
    "Stage",
    "VaultPaid",
    "Vote",
    "check_setup",
    "make_level",
    "read_level",
    "resume_game",
    "rooms_of",
    "start_game",
    "was_refused",
]
