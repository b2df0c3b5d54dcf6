"""People ready reactions in advance. They are given just before the blow, so nobody is kept waiting."""

from collections.abc import Sequence

from game.rules.core.commands import Command, Refusal
from game.rules.core.state import Hero
from game.rules.tabletop import Assist, TabletopDungeon, actions


class Readied:
    def __init__(self, dungeon: TabletopDungeon) -> None:
        self._dungeon = dungeon
        self.choices: dict[int, str] = {}
        """This maps a hero's id to the reaction that they have readied."""
        self.of_friends: dict[int, str] = {}
        """These are readied at other desks, and the host gives them."""

    def available_to(self, hero: Hero) -> list[str]:
        """Return a hero's reactions, or none if they have already given one in this round.

        A fallen hero has another in the very next turn, so theirs stay, and so does the one that is readied.
        """
        dungeon = self._dungeon
        return [
            action
            for action, kind in actions.known_to(dungeon, hero).items()
            if kind.use == "reaction"
            and hero is not dungeon.current
            and (kind.for_fallen or actions.obstacle_to(dungeon, hero, action) in (None, Refusal.NOT_NOW))
        ]

    def go_to_next(self, hero: Hero) -> None:
        """Ready a hero's next reaction, or none after the last."""
        choices = ["", *self.available_to(hero), ""]
        now = self.choices.pop(hero.id, "")
        if choice := choices[choices.index(now) + 1 if now in choices else 0]:
            self.choices[hero.id] = choice

    def go_to_next_of_any(self, heroes: Sequence[Hero]) -> int | None:
        """Ready the next of all the reactions of some heroes, or none after the last. Return whose it is."""
        offered = [(hero.id, action) for hero in heroes for action in self.available_to(hero)]
        if now := next((each for each in offered if each in self.choices.items()), None):
            del self.choices[now[0]]
            offered = offered[offered.index(now) + 1 :]
        self.choices.update(offered[:1])
        return offered[0][0] if offered else None

    def forget_spent(self) -> None:
        heroes = self._dungeon.party.heroes
        self.choices = {
            n: choice for n, choice in self.choices.items() if choice in self.available_to(heroes[n])
        }

    def around(self, commands: tuple[Command, ...]) -> tuple[Command, ...]:
        """Return the commands, with everyone's readied reactions before the last one if that is a blow."""
        return self._put_before_blow(commands, self.choices | self.of_friends)

    def own_around(self, commands: tuple[Command, ...]) -> tuple[Command, ...]:
        """Return the commands with only the reactions that this desk has to give."""
        return self._put_before_blow(commands, self.choices)

    def _put_before_blow(self, commands: tuple[Command, ...], choices: dict[int, str]) -> tuple[Command, ...]:
        if not commands or not actions.is_blow(self._dungeon, commands[-1]):
            return commands
        return *commands[:-1], *(Assist(*choice) for choice in choices.items()), commands[-1]
