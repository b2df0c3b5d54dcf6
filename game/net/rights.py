"""This module decides who may give which command."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign import ChaseGame, DungeonGame, Game, Run
from game.campaign.stages import StageCommand, vault
from game.net.seating import Seat, places_of
from game.rules.action.commands import Accompany
from game.rules.chase import ChaseCommand
from game.rules.core.commands import Bet, Buy, Command, HeroCommand, PlayHand
from game.rules.tabletop import Lead, TabletopFloor, Undo


def may_give(command: Command, game: Game, seats: Sequence[Seat], desk: int) -> bool:
    """Return whether a desk may give a command. The stage decides for one that names no hero."""
    own = places_of(seats, desk)
    match command:
        case Accompany():
            return False
        case Buy(replace=True) if command.recipient in _guarded_from(desk, seats):
            return False
        case Bet(hero) | PlayHand(hero) if isinstance(game, DungeonGame):
            # The cards go round the whole party, so a shopper plays for all who are not there to.
            shoppers = {each.id for each in game.dungeon.party.standing if game.dungeon.in_shop(each)}
            is_taken = hero in shoppers and seats[hero].has_person
            return hero in own or not (is_taken or shoppers.isdisjoint(own))
        case HeroCommand(hero):
            return hero in own
        case Undo():
            floor = game.state.floor if isinstance(game.state, Run) else None
            return not (isinstance(floor, TabletopFloor) and floor.undo) or floor.undo.turn.hero in own
    if not isinstance(game, DungeonGame):
        return isinstance(command, ChaseCommand) and runner_of(game, seats) in (None, *own)
    if isinstance(command, game.state.stage.commands):
        return game.state.stage.may_give(game, command, own, players_of(seats))
    # Another stage's command has only come too late, and the game says so when it refuses it.
    return isinstance(command, StageCommand)


def runner_of(game: Game, seats: Sequence[Seat]) -> int | None:
    """Return the hero whose leg it is. Chase has only one piece, so the players run it as a relay."""
    if not (players := players_of(seats)):
        return None
    if isinstance(game, ChaseGame):
        return players[game.state.player_coins % len(players)]
    assert isinstance(game, DungeonGame)
    return vault.runner(game, players)


def players_of(seats: Sequence[Seat]) -> list[int]:
    """Return the heroes of the people who are present, or of the guests' bots if no person is."""
    present = [place for place, seat in enumerate(seats) if seat.is_played]
    return [place for place in present if seats[place].has_person] or present


def within_rights(command: Command, seats: Sequence[Seat], desk: int | None) -> Command:
    """Return a command changed so that leading the party leaves other people's heroes where they are."""
    if not isinstance(command, Lead):
        return command
    return replace(command, staying=people_elsewhere(seats, desk))


def people_elsewhere(seats: Sequence[Seat], desk: int | None) -> tuple[int, ...]:
    """Return the heroes whom people play at any other desk."""
    return tuple(place for place, seat in enumerate(seats) if seat.has_person and seat.desk != desk)


def _guarded_from(desk: int, seats: Sequence[Seat]) -> list[int]:
    """Return other people's heroes, whose items a desk may not replace.

    Only a guest who is a bot may shop for a hero whose player is away or resting.
    """
    is_bot = any(seat.desk == desk and seat.is_bot for seat in seats)
    return [
        place
        for place, seat in enumerate(seats)
        if seat.desk not in (None, desk) and not seat.is_bot and (seat.is_played or not is_bot)
    ]
