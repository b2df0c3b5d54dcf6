"""This stage carries out the commands of a floor that is being played, in either mode."""

from typing import TYPE_CHECKING, get_args

from game.campaign.events import EndingReached, FloorCleared, RunLost, RunWon
from game.campaign.floors import places_kept, play
from game.campaign.stages.endings import Ended, Lost
from game.campaign.stages.inn import LeftInn
from game.campaign.stages.portal import AtPortal
from game.campaign.stages.stage import Stage
from game.level.model import Level, Marker
from game.rules.action import ActionCommand
from game.rules.core.commands import Command, SharedCommand
from game.rules.core.events import Event
from game.rules.tabletop import TabletopCommand

if TYPE_CHECKING:
    from game.campaign.dungeon_game import DungeonGame


class ChangeMap(Command, frozen=True):
    """Begin the floor again on an edited level, with the party where it stands if it still can."""

    level: Level


class OnFloor(Stage):
    """The party is on `Run.floor`. The rules of its mode carry out the commands, and `game.bots` plays it."""

    commands = get_args(ActionCommand | TabletopCommand | SharedCommand | ChangeMap)

    def carry_out(self, game: "DungeonGame", command: Command) -> list[Event]:
        if not isinstance(command, ChangeMap):
            return play(game.dungeon, command)
        floor, level = game.state.floor, command.level
        places = places_kept(game.state.party, floor.level, level)
        return game.begin_floor(level, level.depth or floor.depth, game.dungeon.mode, places)

    def after_command(self, game: "DungeonGame") -> list[Event]:
        run = game.state
        if run.portal and game.setup.visit:
            run.stage = LeftInn()
        elif portal := run.portal:
            return _leave(game, portal)
        elif not run.party.standing:
            run.stage = Lost()
            return [RunLost(game.cause)]
        return []


def _leave(game: "DungeonGame", portal: Marker) -> list[Event]:
    """Leave the floor by a portal. A floor counts as cleared only the first time that it is left."""
    run, events = game.state, list[Event]()
    is_first_time, was_won = not run.floor.taken, game.won
    if is_first_time:
        run.floors_cleared += 1
        events.append(FloorCleared(run.floor.depth))
    run.floor.taken.append(portal.cell)
    if ending := portal.ending or (run.floor.level.place and game.dungeon.place.ending):
        run.stage = Ended(ending, portal.title, portal.ending_picture, portal.kind or "")
        return [*events, EndingReached(ending), *([] if was_won else [RunWon()])]
    run.stage = AtPortal()
    if is_first_time and game.won and run.floors_cleared == len(game.content.floors):
        events.append(RunWon())
    return events
