"""A shared host is a `Host` some of whose heroes are played from other desks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType

from game.bots.autoplayer import Autoplayer
from game.campaign import ChangeMap, Descend, DungeonGame, Recruit, Vote, was_refused
from game.campaign.commands import checked
from game.host import Host
from game.net.rights import may_give, players_of, within_rights
from game.net.seating import HOST_DESK, Seat, places_of
from game.rules.action import Steer
from game.rules.core.commands import Command, Refusal
from game.rules.core.events import Event, Refused
from game.rules.tabletop import Assist, TabletopDungeon
from game.rules.tabletop.actions import is_blow
from game.stream import runs_in_real_time


class SharedHost(Host):
    is_shared = True
    _seats: Sequence[Seat] = ()
    readied: Mapping[int, str] = MappingProxyType({})
    """This gives, by hero, the reaction that waits for the next blow."""
    orders_due: Callable[[], list[Event]] = list
    """This carries out the guests' commands for the coming step."""

    def seat(self, seats: Sequence[Seat]) -> None:
        """Take on a new seating. A seat beyond the party's size brings a new hero into it."""
        before, self._seats = self._seats, tuple(seats)
        for seat in seats[len(self.game.setup.heroes) :] if isinstance(self.game, DungeonGame) else ():
            self.game.apply(Recruit(seat.kind))
        self.readied = {place: action for place, action in self.readied.items() if self.is_person(place)}
        self.people, self.bots = places_of(seats, HOST_DESK), places_of(seats, None)
        for hero, (old, new) in enumerate(zip(before, seats, strict=False)):
            if old.is_resting and not new.is_resting and runs_in_real_time(self.game):
                # The hero would go on walking the way that the bot last steered.
                self.game.apply(Steer(hero, 0, 0))
        # A bot remembers how it last steered a hero, whom a person may have steered since.
        self._autoplayer = Autoplayer(self.game)
        # The only player who had not voted may just have left.
        self.follow_vote()

    @property
    def voters(self) -> list[int]:
        return sorted(players_of(self._seats), key=lambda hero: self.desk_of(hero) != HOST_DESK)

    def is_person(self, hero: int) -> bool:
        return self._seats[hero].is_played and hero not in self.absent

    def desk_of(self, hero: int) -> int:
        return self._seats[hero].desk or HOST_DESK

    def apply(self, command: object) -> list[Event]:
        return (
            super().apply(command)
            if isinstance(command, ChangeMap)
            else self.apply_from_desk(HOST_DESK, command)
        )

    def apply_from_desk(self, desk: int, command: object) -> list[Event]:
        if (sound := checked(command)) is None:
            return [Refused(Refusal.MALFORMED)]
        if not may_give(sound, self.game, self._seats, desk):
            return [Refused(Refusal.NOT_YOURS)]
        if (
            isinstance(sound, Descend)
            and desk != HOST_DESK
            and isinstance(self.game, DungeonGame)
            and self.game.ways
        ):
            return self._vote_for(desk, sound)
        events = self._after_reactions(within_rights(sound, self._seats, desk))
        return events + self.follow_vote() if isinstance(sound, Vote) else events

    def _vote_for(self, desk: int, wish: Descend) -> list[Event]:
        """Count a guest's `Descend` as the votes of their heroes, since no guest chooses for everyone."""
        answers = [self.game.apply(Vote(hero, wish.mode, wish.way)) for hero in places_of(self._seats, desk)]
        return [Refused(Refusal.NOT_NOW)] if all(map(was_refused, answers)) else self.follow_vote()

    def advance(self, seconds: float, before_step: Callable[[], object]) -> Iterator[list[Event]]:
        ordered: list[Event] = []

        def before() -> None:
            before_step()
            ordered[:] = self.orders_due()

        for events in super().advance(seconds, before):
            yield ordered + events

    def play_bots(self) -> list[Event]:
        """Let the bots act, except on a person's turn, when their reactions wait for that person's blow."""
        return [] if self._is_a_players_turn else super().play_bots()

    @property
    def _board(self) -> TabletopDungeon | None:
        """Return the floor in play, if it is one of Tabletop."""
        dungeon = self.game.dungeon if isinstance(self.game, DungeonGame) else None
        return dungeon if isinstance(dungeon, TabletopDungeon) else None

    @property
    def _is_a_players_turn(self) -> bool:
        return (board := self._board) is not None and self.is_person(board.current.id)

    def _commands_of_bots(self) -> list[Command]:
        """Return what the host's bots do. They follow people, but not a guest who is a bot.

        That guest plans for the whole party, and would wait for ever for a follower to order a drink.
        """
        assert isinstance(self.game, DungeonGame)
        dungeon, heroes = self.game.dungeon, range(len(self._seats))
        played = list(filter(self.is_person, heroes))
        people = [hero for hero in played if self._seats[hero].has_person]
        is_led = any(dungeon.hero(hero).standing for hero in people)
        if is_led or people == played or self._is_a_players_turn:
            return super()._commands_of_bots()
        own = [hero for hero in heroes if hero not in played]
        return self._autoplayer.choose_boons(self.bots) or self._autoplayer.share_of_plan(own, people)

    def _for_bot(self, command: Command) -> list[Event]:
        return self._after_reactions(within_rights(checked(command) or command, self._seats, None))

    def _after_reactions(self, command: Command) -> list[Event]:
        """Carry out a command. Before a blow, give the reactions of the other desks and of the bots."""
        reactions: list[Event] = []
        if (dungeon := self._board) and is_blow(dungeon, command):
            fighter = dungeon.current
            if getattr(command, "hero", None) == fighter.id and not self.game.over:
                for hero, action in self.readied.items():
                    events = self.game.apply(Assist(hero, action)) if action and self.is_person(hero) else []
                    reactions += [] if was_refused(events) else events
                while (
                    dungeon.current is fighter
                    and self.is_person(fighter.id)
                    and (events := super().play_bots())
                ):
                    reactions += events
        events = self.game.apply(command)
        return reactions if reactions and was_refused(events) else reactions + events
