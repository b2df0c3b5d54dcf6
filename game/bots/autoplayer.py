"""The autoplayer chooses the bot for each stage of a game, and asks it for commands."""

from collections.abc import Collection

from game.bots import action, chase, tabletop
from game.bots.planner import Planner
from game.bots.shopping import Shopper
from game.bots.talking import Talker
from game.campaign import ChaseGame, DungeonGame, Game
from game.rng import stream
from game.rules.action import ActionDungeon, Tick
from game.rules.chase import Chase
from game.rules.core.commands import Command
from game.rules.core.quests import current_quest, open_steps
from game.rules.tabletop import GoNext, Pass, RollDie

_ACTION: dict[str, type[action.Careful | action.Random]] = {
    "careful": action.Careful,
    "planner": action.Careful,
    "stand-still": action.StandStill,
    "random": action.Random,
    "hit-and-run": action.HitAndRun,
}
_TABLETOP: dict[str, type[tabletop.Careful | tabletop.Random]] = {
    "careful": tabletop.Careful,
    "planner": tabletop.Careful,
    "plain": tabletop.Plain,
    "random": tabletop.Random,
    "hit-and-run": tabletop.HitAndRun,
    "reckless": tabletop.Reckless,
}
_CHASE = {"careful": chase.careful, "random": chase.random}
BOTS = {"action": tuple(_ACTION), "tabletop": tuple(_TABLETOP), "chase": tuple(_CHASE)}


class Autoplayer:
    def __init__(self, game: Game, bot: str = "careful") -> None:
        self._game, self._bot = game, bot
        self._rng = stream(game.setup.seed, "bot")
        self._talker = Talker()
        self._shopper = Planner() if bot == "planner" else Shopper()
        self._dungeon: object = None
        self._aims: object = None

    def decide(self) -> list[Command]:
        """Return the whole party's commands for one step of Action, or its next command elsewhere."""
        game = self._game
        if isinstance(game, ChaseGame):
            return [_CHASE[self._bot](game.state, self._rng)]
        assert isinstance(game, DungeonGame)
        choices = self.choose_boons(range(len(game.state.party.heroes)))
        in_real_time = game.state.is_on_floor and isinstance(game.dungeon, ActionDungeon)
        if choices and not in_real_time:
            return choices[:1]
        tick: list[Command] = [Tick()] if in_real_time else []
        return self._between_floors(game) or choices + self._play_beside(()) + tick

    def decide_beside(self, people: Collection[int], bots: Collection[int]) -> list[Command]:
        """Return commands on a floor for all but the people's heroes, who are followed."""
        # A bot that only stands in for someone leaves their offers for their return.
        return self.choose_boons(bots) or self._play_beside(people)

    def decide_for(self, own: Collection[int], people: Collection[int]) -> list[Command]:
        """Return commands for some heroes of a remote game. With no people to follow, it plans for all."""
        game = self._game
        if not isinstance(game, DungeonGame):
            return [] if people else self.decide()
        if choices := self.choose_boons(own):
            return choices
        if not game.state.is_on_floor:
            # Other heroes' offers are not waited for, since their players may never come back.
            return [] if people else self._between_floors(game)
        return self.share_of_plan(own, people)

    def share_of_plan(self, own: Collection[int], people: Collection[int]) -> list[Command]:
        """Plan a floor for all but the people's heroes, and return the commands that fall to some of them.

        The plan can go on only if the bots at every other desk do their share of it too.
        """
        game = self._game
        assert isinstance(game, DungeonGame)
        others = [hero.id for hero in game.state.party.heroes if hero.id not in own]
        if answers := self._talker.answers(game.dungeon, [*people, *others]):
            return answers
        acts = isinstance(game.dungeon, ActionDungeon) or game.dungeon.current.id in own
        plan = (
            [each for each in self._play_beside(people) if getattr(each, "hero", None) in own] if acts else []
        )
        if plan or isinstance(game.dungeon, ActionDungeon):
            # Another desk's bot would hand the die straight back, since each sees only its own rolls and
            # thinks that the other has waited long.
            return [
                RollDie(each.hero) if isinstance(each, Pass | GoNext) and not people else each
                for each in plan
            ]
        # A plan that needs another desk's help cannot count on it.
        return self._play_beside(others)

    def step_in_chase(self, field: Chase, /) -> Command:
        return chase.careful(field, self._rng)

    def _between_floors(self, game: DungeonGame) -> list[Command]:
        command = game.state.stage.bot_command(game, self)
        return [command] if command else []

    def choose_boons(self, heroes: Collection[int]) -> list[Command]:
        """Return a choice for each of some heroes who has an offer."""
        assert isinstance(self._game, DungeonGame)
        return [
            self._shopper.choice(self._game.dungeon, hero, self._game.setup.seed)
            for hero in self._game.state.party.heroes
            if hero.offer and hero.id in heroes
        ]

    def _play_beside(self, people: Collection[int]) -> list[Command]:
        assert isinstance(self._game, DungeonGame)
        dungeon = self._game.dungeon
        if answers := self._talker.answers(dungeon, people):
            return answers
        # A quest that begins, ends or leads somewhere new changes where to go, so the bots plan afresh.
        aims = current_quest(dungeon.party), [step for _name, step in open_steps(dungeon) if step.at]
        is_new = dungeon is not self._dungeon or aims != self._aims
        self._dungeon, self._aims = dungeon, aims
        leader = next((hero for hero in dungeon.party.standing if hero.id in people), None)
        if isinstance(dungeon, ActionDungeon):
            if is_new:
                self._action_bot = _ACTION[self._bot](self._rng, self._shopper)
            heroes = [hero for hero in dungeon.party.heroes if hero.id not in people]
            return self._action_bot.decide(dungeon, heroes, leader) if heroes else []
        if is_new:
            self._tabletop_bot = _TABLETOP[self._bot](self._rng, self._shopper)
        return [command] if (command := self._tabletop_bot.decide(dungeon, people)) else []
