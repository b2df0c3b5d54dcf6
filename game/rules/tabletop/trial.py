"""A trial is a copy of a floor on which the real rules are tried. It lacks what players cannot know."""

import copy
from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec

from game.content.statuses import Trait
from game.rng import Rng
from game.rules.core.combat import DIE_SIDES
from game.rules.core.events import Ambushed, Event, Summoned
from game.rules.core.state import Actor, Party
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import RoundEnded
from game.rules.tabletop.state import Lingering, Piece

_PIECES = msgspec.msgpack.Decoder(tuple[Party, list[Piece], dict[int, Lingering]])


class StagedRng(Rng):
    """These dice stand in for the floor's. Each chance goes as `answers` says, or else the likelier way."""

    answers: Sequence[bool] = ()
    asked: list[tuple[int, bool]] = msgspec.field(default_factory=list)
    """This lists each chance in percent, and how it went."""

    def between(self, low: int, high: int) -> int:
        """Draw a number. A die shows one, so that the forecast for raising a hero is of the worst case."""
        return low if (low, high) == (1, DIE_SIDES) else super().between(low, high)

    def chance(self, percent: int) -> bool:
        if not 0 < percent < 100:
            return percent > 0
        number = len(self.asked)
        self.asked.append((percent, self.answers[number] if number < len(self.answers) else percent > 50))
        return self.asked[-1][1]


class _RoundEndedError(Exception):
    pass


class Trial(TabletopDungeon):
    """A trial is a dungeon to try a move on. Bots make thousands, so it has to be quick to make."""

    rng: StagedRng
    stops_at_round_end = True

    def __init__(self, dungeon: TabletopDungeon, answers: Sequence[bool] = ()) -> None:
        floor = copy.copy(dungeon.floor)
        for name in floor.__struct_fields__:
            if isinstance(value := getattr(floor, name), (list, dict, bytearray)):
                setattr(floor, name, value.copy())
            elif isinstance(value, Rng):
                # A trial must neither move one of the floor's streams nor learn what it holds.
                setattr(floor, name, Rng(0))
        known = [piece for piece in floor.monsters if piece.alert or dungeon.is_in_view(piece)]
        pieces = msgspec.msgpack.encode((dungeon.party, known, floor.lingering))
        party, floor.monsters, floor.lingering = _PIECES.decode(pieces)
        floor.hidden, floor.features = [], list(map(msgspec.structs.replace, floor.features))
        floor.rng = StagedRng(0, answers)
        self._begin_as_copy(dungeon, party, floor)

    def emit(self, event: Event) -> None:
        if self.stops_at_round_end and isinstance(event, RoundEnded):
            raise _RoundEndedError
        super().emit(event)

    def attempt(self, rule: Callable[[], None]) -> None:
        """Run a rule up to the end of the round, adding to `events`. It may raise `RefusalError`."""
        with suppress(_RoundEndedError):
            rule()


class ForecastTrial(Trial):
    """This trial is shown to the players, so it states no guess. An enemy that chance places does nothing."""

    def __init__(self, dungeon: TabletopDungeon, answers: Sequence[bool] = ()) -> None:
        self.placed_by_chance: set[int] = set()
        super().__init__(dungeon, answers)

    def emit(self, event: Event) -> None:
        # A minion that takes its slain master's cell could have appeared nowhere else.
        if isinstance(event, Ambushed) or (
            isinstance(event, Summoned) and event.monster.point != event.summoner.point
        ):
            self.placed_by_chance.add(event.monster.id)
        super().emit(event)

    def has_trait(self, actor: Actor, trait: Trait) -> bool:
        is_idle = trait == "stops_acting" and actor.id in self.placed_by_chance
        return is_idle or super().has_trait(actor, trait)
