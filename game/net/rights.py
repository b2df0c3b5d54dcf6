"""Who may give which command."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign import Descend, EnterVault, Game, Run
from game.net.seating import Seat
from game.rules.action.commands import Accompany
from game.rules.chase import ChaseCommand
from game.rules.core.commands import Buy, Command, HeroCommand
from game.rules.tabletop import Lead, TabletopFloor, Undo


def may_give(command: Command, game: Game, seats: Sequence[Seat], desk: int, runs: bool) -> bool:
    """`runs` says that nobody else has begun this game of Chase. What is not named here is refused."""
    own = [place for place, seat in enumerate(seats) if seat.desk == desk]
    match command:
        case Accompany():
            return False
        case Buy(replace=True) if command.recipient in _guarded_from(desk, seats):
            return False
        case HeroCommand(hero):
            return hero in own
        case Undo():
            floor = game.state.floor if isinstance(game.state, Run) else None
            return not (isinstance(floor, TabletopFloor) and floor.undo) or floor.undo.turn.hero in own
    return runs if isinstance(command, ChaseCommand) else isinstance(command, Descend | EnterVault)


def within_rights(command: Command, seats: Sequence[Seat], desk: int | None) -> Command:
    """A command that moves the whole party leaves other people's heroes where they are."""
    if not isinstance(command, Lead):
        return command
    others = (place for place, seat in enumerate(seats) if seat.has_person and seat.desk != desk)
    return replace(command, staying=tuple(others))


def _guarded_from(desk: int, seats: Sequence[Seat]) -> list[int]:
    """Other people's heroes. Only a bot, as a stand-in, may shop for one whose player is away."""
    stands_in = any(seat.desk == desk and seat.is_bot for seat in seats)
    return [
        place
        for place, seat in enumerate(seats)
        if seat.desk not in (None, desk) and not seat.is_bot and not (seat.is_away and stands_in)
    ]
