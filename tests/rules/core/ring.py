"""An effect is shown in this small fight. The cases that show effects are listed here too."""

from game.content.rules import RuleSet
from game.rules.core import triggers
from game.rules.core.combat import blow_of, strike
from game.rules.core.skills import use_skill
from tests.rules.drawn import changed, drawn_dungeon

CASES = {}


def case(show):
    CASES[show.__name__] = show
    return show


class Ring:
    """An Archer and a Tank face executioners. Figures go in and come out in written numbers."""

    def __init__(self, mode):
        self.mode = mode

    def set_up(self, drawing="1e", hero=None, foe=None, skill="volley"):
        content = changed("heroes", "archer", effects=hero or {}, skill=skill, health=10)
        content = changed("enemies", "executioner", content, effects=foe or {}, minion="rat")
        far_ally = "" if "2" in drawing else "\n" + "." * 9 + "2"
        self.dungeon = drawn_dungeon(self.mode, drawing + far_ally, ["archer", "tank"], content=content)
        self.hero, self.ally = self.dungeon.party.heroes
        self.foes = list(self.dungeon.floor.monsters)
        self.foe, self.scale = self.foes[0], self.dungeon.scale
        for monster in self.foes:
            monster.alert = True
        return self

    def hit(self, attacker, target):
        return self.dungeon.events_of(lambda: strike(self.dungeon, blow_of(self.dungeon, attacker, target)))

    def hurt(self, actor, amount):
        actor.health -= amount * self.scale

    def health(self, *actors):
        return [actor.health / self.scale for actor in actors or self.foes]

    def kill(self):
        self.foe.health = 1
        self.hit(self.hero, self.foe)

    def take(self, effect, power):
        triggers.USE.run(self.dungeon, [(RuleSet({effect: power}), "")], self.hero, None)
        return self.dungeon.stats(self.hero)

    def cast(self, skill, drawing):
        self.set_up(drawing, skill=skill)
        use_skill(self.dungeon, self.hero, self.foe.point)
        return self.health()

    def strike_with(self, drawing, **effects):
        self.set_up(drawing, hero=effects).hit(self.hero, self.foe)
        return self.health()
