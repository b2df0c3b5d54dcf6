"""Bots can play a whole game by themselves."""

import hashlib
from typing import Literal

import msgspec

from game.campaign import Descend, DungeonGame, Ended
from game.campaign.ways import is_hidden, way_to_hidden_place
from game.content import Registry
from game.host.host import Host
from game.rng import stream
from game.rules.action import STEPS_A_SECOND, Tick
from game.rules.core.commands import Command
from game.rules.core.events import BoonTaken, Bought, Event, HeroFell, PickedUp, Slain
from game.rules.tabletop import Rolled

Outcome = Literal["won", "lost", "stalled"]

# Decisions on one floor, many times what the careful bot needs. In Action this is half an hour.
_STALL_LIMIT = {"action": 30 * 60 * STEPS_A_SECOND, "tabletop": 50_000, "chase": 50_000}


class Pick(msgspec.Struct, frozen=True):
    """A pick is a boon or a weapon that someone in the party came by."""

    family: Literal["boons", "weapons"]
    kind: str
    bosses_slain: int
    """The party had slain this many bosses by then."""


class Result(msgspec.Struct, frozen=True):
    outcome: Outcome
    floors_cleared: int
    depth: int
    cause: str
    """This felled the last hero of a lost run."""
    commands: int
    seconds: float
    """This counts Action's game time."""
    rolls: int
    falls: tuple[str, ...]
    """This lists a hero's class for each time that one fell."""
    digest: str
    """This is the digest of the final state."""
    bosses_slain: int = 0
    picks: tuple[Pick, ...] = ()
    ending: str = ""
    """This is the title of the ending that was reached, or its text if it has no title."""


def play_out(host: Host, floors: int = 5, takes_any_way: bool = False) -> Result:
    """Play until the game is lost, stalls, or has cleared so many floors and any hidden one below them."""
    game = host.game
    dungeon_game = game if isinstance(game, DungeonGame) else None
    commands = ticks = rolls = cleared = on_this_floor = 0
    falls: list[str] = []
    notable: list[Event] = []
    finds_hidden_way, stall_limit = False, _STALL_LIMIT[game.setup.mode]
    while not game.over and cleared < floors + finds_hidden_way and on_this_floor < stall_limit:
        on_this_floor += 1
        for suggested in host.suggest():
            command = _by_any_way(dungeon_game, suggested) if dungeon_game and takes_any_way else suggested
            commands += 1
            ticks += type(command) is Tick
            for event in host.apply(command):
                rolls += isinstance(event, Rolled)
                if isinstance(event, HeroFell):
                    falls.append(event.hero.kind)
                elif isinstance(event, BoonTaken | Bought | PickedUp | Slain):
                    notable.append(event)
        if dungeon_game and dungeon_game.state.floors_cleared > cleared:
            cleared, on_this_floor = dungeon_game.state.floors_cleared, 0
            finds_hidden_way |= any(is_hidden(game.content, way) for way in dungeon_game.ways)

    stage = dungeon_game.state.stage if dungeon_game else None
    won = (cleared >= floors or isinstance(stage, Ended)) if dungeon_game else game.won
    stalled = on_this_floor >= stall_limit
    picks, bosses_slain = _picks(game.content, notable)
    return Result(
        outcome="stalled" if stalled and not game.over else "won" if won else "lost",
        floors_cleared=cleared,
        depth=dungeon_game.state.floor.depth if dungeon_game else 0,
        cause=dungeon_game.cause if dungeon_game and game.over and not won else "",
        commands=commands,
        seconds=ticks / STEPS_A_SECOND,
        rolls=rolls,
        falls=tuple(falls),
        digest=hashlib.sha256(msgspec.msgpack.encode(game.state)).hexdigest(),
        bosses_slain=bosses_slain,
        picks=picks,
        ending=(stage.title or stage.text) if isinstance(stage, Ended) else "",
    )


def _picks(content: Registry, events: list[Event]) -> tuple[tuple[Pick, ...], int]:
    """Return the first pick of each boon and weapon, and the number of bosses slain."""
    picks: dict[tuple[str, str], Pick] = {}
    bosses = 0
    for event in events:
        match event:
            case Slain(boss=True):
                bosses += 1
            case BoonTaken(boon=boon):
                picks.setdefault(("boons", boon), Pick("boons", boon, bosses))
            case PickedUp(goods="item", kind=item) | Bought(item=str(item)) if (
                content.items[item].slot == "weapon"
            ):
                picks.setdefault(("weapons", item), Pick("weapons", item, bosses))
    return tuple(picks.values()), bosses


def _by_any_way(game: DungeonGame, command: Command) -> Command:
    """Return a bot's command, but with a way that the seed draws if it is to go on from a portal."""
    if not (isinstance(command, Descend) and (ways := game.ways)) or way_to_hidden_place(game) is not None:
        return command
    rng = stream(game.setup.seed, "bot's way", game.state.floor.depth)
    return Descend(command.mode, rng.between(0, len(ways) - 1))
