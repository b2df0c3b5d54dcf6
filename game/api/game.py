"""A `Game` takes commands from a program, and answers its questions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import msgspec

from game import campaign
from game.api.drawing import Legend
from game.api.starting import checked_setup, start
from game.api.things import Conversation, Feature, Figure, Pickup, Portal, Quest
from game.api.walking import Walker, WalkError
from game.campaign import DungeonGame, Run
from game.content.ways import Way
from game.files import write_atomically
from game.host import Host
from game.level.model import Cell, Level
from game.level.presence import level_without
from game.problems import StorageError, reason_of
from game.rules.chase import Chase
from game.rules.core.commands import Command
from game.rules.core.conversations import choices_shown, conversation_of
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.shop import offers_of, shop_of
from game.rules.core.state import Actor, Hero
from game.rules.tabletop import TabletopDungeon
from game.rules.tabletop.actions import Option, options
from game.storage.saves import SAVE, read_save


class SaveError(Exception):
    """A save cannot be read or written. The message names the file and the cause."""


class Game:
    """A game writes nothing unasked. Starting one raises `SetupError`, `MapError` or `PackError`."""

    def __init__(
        self,
        mode: Literal["action", "tabletop", "chase"] = "action",
        *,
        heroes: Sequence[str] = ("warrior",),
        seed: str | int = "",
        difficulty: str = "normal",
        house_rules: Sequence[str] = (),
        map_file: str | Path | None = None,
        adventure: str | Path | None = None,
        drawing: str | None = None,
        legend: Legend | None = None,
        pack: str | Path | None = None,
        flags: str = "",
        trial: str = "",
    ) -> None:
        setup = checked_setup(mode, heroes, seed, difficulty, house_rules, map_file, flags, trial)
        self._host = start(setup, adventure, drawing, legend, pack)

    @classmethod
    def load(cls, file: str | Path) -> "Game":
        """Open a save of any released format. It carries its own content and maps."""
        game = cls.__new__(cls)
        with _as_save_error(file):
            game._host = Host.restore(read_save(Path(file)))
        return game

    def save(self, file: str | Path) -> None:
        """Write a save, which `load` and the game's Continue can open. A failure spoils no file."""
        with _as_save_error(file):
            write_atomically(Path(file), SAVE.wrap(self._host.snapshot().encoded()))

    def apply(self, command: Command) -> list[dict[str, Any]]:
        """Carry out a command, and give its events as plain data. One that is refused changes nothing."""
        return [msgspec.to_builtins(event) for event in self._host.apply(command)]

    def walk_to(self, hero: int, cell: Cell) -> list[dict[str, Any]]:
        """Walk a hero onto a cell, or beside it if it is taken, and return the events. Raises `WalkError`."""
        if not isinstance(self._game, DungeonGame):
            raise WalkError("Chase is played with `Step`, one cell at a time.")
        try:
            goal = msgspec.convert(cell, tuple[int, int])
        except msgspec.ValidationError:
            raise ValueError(f"A cell is two whole numbers, (x, y), and not {cell!r}.") from None
        return Walker(self._host, self._game, self._hero(hero), goal).walk()

    def inventory(self, hero: int) -> dict[str, int]:
        """Return how many a hero carries of each item, by its id, and of `potion` and `elixir`."""
        carrier = self._hero(hero)
        return dict(Counter(carrier.items.values()) + Counter(potion=carrier.potions, elixir=carrier.elixirs))

    def boons(self, hero: int) -> list[str]:
        """Return the ids of the boons that a hero has."""
        return list(self._hero(hero).boons)

    def ranks(self, hero: int) -> dict[str, int]:
        """Return the rank of each boon that a hero has, from 1."""
        owner = self._hero(hero)
        return {boon: owner.rank_of(boon) for boon in owner.boons}

    def drinks(self, hero: int) -> list[tuple[str, str, str | None]]:
        """Return the spirit, the mixer and the garnish of each drink that a hero carries."""
        return [(drink.spirit, drink.mixer, drink.garnish) for drink in self._hero(hero).drinks]

    def statuses(self, figure: int) -> dict[str, int]:
        """Return the beats that are left of each status of a hero or a living monster."""
        state = self._game.state
        for actor in (*state.party.heroes, *state.floor.monsters) if isinstance(state, Run) else ():
            if actor.id == figure:
                return dict(actor.statuses)
        raise ValueError(f"No hero or living monster of a dungeon has the id {figure!r}.")

    def conversation(self, hero: int) -> Conversation | None:
        """Return the conversation that a hero answers, or else a friend's, which they can read."""
        self._hero(hero)
        assert isinstance(self._game, DungeonGame)
        dungeon = self._game.dungeon
        talking = conversation_of(dungeon, hero) or next(iter(dungeon.floor.conversations), None)
        if talking is None or not self._game.state.is_on_floor:
            return None
        speaker = dungeon.kind_of(dungeon.feature(talking.person)).name
        choices = [choice.say for choice in choices_shown(dungeon, talking)]
        return Conversation(speaker, talking.pages[0], choices, talking.hero)

    @property
    def quests(self) -> list[Quest]:
        """Return the quests that have begun. The one that moved last comes last."""
        state, found = self._game.state, []
        for name, progress in state.party.quests.items() if isinstance(state, Run) else ():
            quest = self._game.content.all_quests[name]
            step = quest.steps[progress.step].say if progress.state == "active" else None
            found.append(Quest(name, quest.name, progress.state, step))
        return found

    def _hero(self, hero: int) -> Hero:
        state = self._game.state
        for each in state.party.heroes if isinstance(state, Run) else ():
            if each.id == hero:
                return each
        raise ValueError(f"No hero of a dungeon has the id {hero!r}. An id is a place in the party, from 0.")

    def suggest(self) -> list[Command]:
        """Return what the careful bot would do next. In Action that is one step, ending with a `Tick`."""
        return self._host.suggest()

    def offers(self, hero: int) -> list[str]:
        """Return the ids of the boons that a hero can `Choose` from, if any."""
        state = self._game.state
        heroes = state.party.heroes if isinstance(state, Run) else []
        return [boon for each in heroes if each.id == hero for boon in each.offer]

    def actions(self, hero: int) -> list[Option]:
        """Return a hero's actions and reactions in Tabletop. One that cannot be used now has no targets."""
        dungeon = self._dungeon
        if not isinstance(dungeon, TabletopDungeon):
            return []
        return [
            option for each in dungeon.party.heroes if each.id == hero for option in options(dungeon, each)
        ]

    @property
    def _game(self) -> campaign.Game:
        return self._host.game

    @property
    def _dungeon(self) -> AnyDungeon | None:
        return self._game.dungeon if isinstance(self._game, DungeonGame) else None

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def won(self) -> bool:
        return self._game.won

    @property
    def turn(self) -> int | None:
        """Return the id of the hero whose turn it is, on a Tabletop floor."""
        dungeon = self._dungeon
        return dungeon.current.id if isinstance(dungeon, TabletopDungeon) else None

    @property
    def stock(self) -> list[tuple[str, int] | None]:
        """Return each offer's id and price, or None if it is sold, in the order that `Buy` counts them."""
        dungeon = self._dungeon
        offers = offers_of(dungeon, shop_of(dungeon, dungeon.party.heroes[0])) if dungeon else []
        return [
            None if offer.sold else (offer.item or offer.relic or offer.ingredient or "potion", offer.price)
            for offer in offers
        ]

    @property
    def ingredients(self) -> list[str]:
        """Return the ids of the ingredients that the party holds."""
        state = self._game.state
        return list(state.party.ingredients) if isinstance(state, Run) else []

    @property
    def ways(self) -> list[Way]:
        """Return the ways on from the party's portal, in the order that `Descend` counts them."""
        return self._game.ways if isinstance(self._game, DungeonGame) else []

    @property
    def floors_cleared(self) -> int:
        return self._game.state.floors_cleared if isinstance(self._game, DungeonGame) else 0

    @property
    def coins(self) -> int:
        state = self._game.state
        return state.party.coins if isinstance(state, Run) else state.player_coins

    @property
    def flags(self) -> dict[str, int]:
        """Return the count of each flag that the run has set."""
        state = self._game.state
        flags = state.party.flags if isinstance(state, Run) else {}
        return {name: count for name, count in flags.items() if count}

    @property
    def map_name(self) -> str | None:
        """Return the name of the map's file, or None on a generated floor."""
        state = self._game.state
        return state.floor.level.source if isinstance(state, Run) else None

    @property
    def portals(self) -> list[Portal]:
        state = self._game.state
        if not isinstance(state, Run):
            return []
        portals = (each for each in _level_now(state).markers if each.role == "portal")
        return [
            Portal(each.cell, each.next_map, each.ending or None, state.floor.portal_open) for each in portals
        ]

    @property
    def pickups(self) -> list[Pickup]:
        state = self._game.state
        pickups = state.floor.pickups if isinstance(state, Run) else []
        return [Pickup(each.id, each.goods, each.kind or None, each.cell, each.amount) for each in pickups]

    @property
    def rows(self) -> list[str]:
        """Return the terrain from the top, with `#` for solid."""
        state = self._game.state
        return _level_now(state).rows() if isinstance(state, Run) else ["." * state.size[0]] * state.size[1]

    @property
    def features(self) -> list[Feature]:
        state = self._game.state
        features = state.floor.features if isinstance(state, Run) else []
        return [Feature(each.id, each.role, each.kind, each.position, each.state) for each in features]

    @property
    def heroes(self) -> list[Figure]:
        state = self._game.state
        return _pieces(state)[:1] if isinstance(state, Chase) else list(map(_figure, state.party.heroes))

    @property
    def monsters(self) -> list[Figure]:
        state = self._game.state
        return _pieces(state)[1:] if isinstance(state, Chase) else list(map(_figure, state.floor.monsters))


@contextmanager
def _as_save_error(file: str | Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, StorageError) as error:
        raise SaveError(f"{file}: {reason_of(error)}") from error


def _figure(actor: Actor) -> Figure:
    return Figure(actor.id, actor.kind, actor.cell, actor.health)


def _pieces(chase: Chase) -> list[Figure]:
    order = sorted(chase.pieces.items(), key=lambda piece: piece[0] != "player")
    return [Figure(number, kind, cell, 1) for number, (kind, cell) in enumerate(order)]


def _level_now(run: Run) -> Level:
    return level_without(run.floor.level, run.floor.unmet)
