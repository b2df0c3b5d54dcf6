"""This module says in words what things do."""

from collections.abc import Callable, Iterable, Iterator

import msgspec

from game.content import load_registry
from game.content.actions import ActionKind
from game.content.fields import Entry, Stats
from game.content.gains import ItemKind
from game.content.registry import Registry
from game.content.tuning import Mode
from game.i18n import N_, _
from game.rules.core.actor_figures import SCALE
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Actor, Hero, Monster, Point
from game.rules.vocabulary.sentences import sentences, statuses_named
from game.rules.vocabulary.wording import Bearer, Setting, own_sentence
from game.ui.describe_drinks import ingredient_lines
from game.ui.describe_shots import shot_lines
from game.ui.names import name_of, title_of
from game.ui.widgets.canvas import Line

EXAMPLE_HERO = Stats(health=10, attack=4)
# An item's chief figure is the first of these that it has.
_FIGURES = {
    "attack": N_("{amount} dmg"),
    "armour": N_("{amount} def"),
    "vampirism": N_("{amount} vampirism"),
    "health": N_("{amount} health"),
    "range": N_("{amount} range"),
    "move": N_("{amount} move"),
}


def stat_lines(stats: Stats, scale: int, signed: bool = True) -> list[str]:
    """Describe each figure that is not zero. `stats` are as written, and `scale` is the mode's."""
    figures = msgspec.structs.asdict(stats.scaled(scale))
    return [
        _(text).format(amount=f"{figures[stat]:+}" if signed else figures[stat])
        for stat, text in _FIGURES.items()
        if figures[stat]
    ]


def rule_lines(
    content: Registry,
    entry: Entry,
    scale: int,
    bearer: Bearer = "hero",
    dungeon: AnyDungeon | None = None,
    reader: Hero | None = None,
    figures: Stats | None = None,
) -> list[str]:
    """Say what an entry's rules do in the mode that has this scale, and explain any status of a pack's.

    Tabletop works percentages out for a hero of these `figures`, which by default are the reader's.
    """
    mode: Mode = "tabletop" if scale == SCALE["tabletop"] else "action"
    figures = figures or (dungeon.stats(reader) if dungeon and reader else None)
    setting = Setting(content, mode, bearer, dungeon, reader, figures)
    if entry.tooltip:
        return [own_sentence(entry.tooltip, setting)]
    lines = sentences(entry.rule_set, setting)
    if bearer != "status":
        unfamiliar = [
            each for each in statuses_named(entry.rule_set, mode) if each not in load_registry().statuses
        ]
        lines += [status_line(content, status, scale) for status in unfamiliar]
    return lines


def with_example_hero(describe: Callable[[Stats | None], list[Line]]) -> list[Line]:
    """Describe something that no hero has yet. If it depends on a hero's figures, say whose were taken."""
    lines = describe(EXAMPLE_HERO)
    if lines == describe(None):
        return lines
    note = _("For a hero of {attack} attack and {health} health.")
    return [*lines, (note.format(attack=EXAMPLE_HERO.attack, health=EXAMPLE_HERO.health), "steel")]


def status_line(content: Registry, status: str, scale: int) -> str:
    kind = content.statuses[status]
    about = " ".join(filter(None, [_(kind.description), *rule_lines(content, kind, scale, "status")]))
    return f"{_(kind.name)}: {about}" if about else _(kind.name)


def status_lines(content: Registry, actor: Actor, scale: int) -> list[Line]:
    return [(status_line(content, status, scale), "lemon") for status in actor.statuses]


def skill_line(content: Registry, skill: str, scale: int, figures: Stats) -> str:
    kind = content.skills[skill]
    return f"{_(kind.name)}: {' '.join(rule_lines(content, kind, scale, figures=figures))}"


def item_caption(content: Registry, kind: str, scale: int) -> str:
    """Return an item's name and its chief figure: "Staff, 20 dmg"."""
    return ", ".join([name_of(content, kind), *stat_lines(content.items[kind].bonus, scale, False)[:1]])


def _figures_wearing(dungeon: AnyDungeon, hero: Hero, item: ItemKind) -> Stats:
    """Return a hero's figures, with the attack and the health that they would have in an item."""
    held = dungeon.content.items[hero.items[item.slot]].bonus if item.slot in hero.items else Stats()
    now, gained, lost = dungeon.stats(hero), item.bonus.scaled(dungeon.scale), held.scaled(dungeon.scale)
    return msgspec.structs.replace(
        now,
        attack=max(now.attack + gained.attack - lost.attack, 1),
        health=max(now.health + gained.health - lost.health, 1),
    )


def _meanings_of(bonus: Stats, scale: int) -> Iterator[str]:
    """Explain the figures of a bonus whose names do not say what they do."""
    if bonus.vampirism > 0:
        yield _("Vampirism is the health that each of your hits restores.")
    if bonus.move > 0 and scale == SCALE["tabletop"]:
        yield _("Move adds free steps to every roll.")


def item_lines(dungeon: AnyDungeon, hero: Hero, kind: str) -> list[Line]:
    """Describe an item for a hero: its caption, other figures, rules, attacks or actions, and classes."""
    content, scale = dungeon.content, dungeon.scale
    item = content.items[kind]
    lines: list[Line] = [item_caption(content, kind, scale)]
    if others := stat_lines(item.bonus, scale)[1:]:
        lines.append((", ".join(others), "lime"))
    lines += [(line, "silver") for line in _meanings_of(item.bonus, scale)]
    rules = rule_lines(content, item, scale, figures=_figures_wearing(dungeon, hero, item))
    lines += [(line, "ice") for line in rules]
    lines += (
        granted_lines(content, item.actions, briefly=True)
        if scale == SCALE["tabletop"]
        else shot_lines(item.attacks)
    )
    if item.classes:
        classes = ", ".join(name_of(content, each) for each in item.classes)
        lines.append((_("Only for: {classes}").format(classes=classes), "steel"))
    return lines


def granted_lines(content: Registry, actions: Iterable[str], briefly: bool = False) -> list[Line]:
    """Describe the Tabletop actions and reactions that an item or a boon grants."""
    lines: list[Line] = []
    for kind in (content.actions[action] for action in actions):
        text = _("Reaction in an ally's fight: {name}") if kind.use == "reaction" else _("New action: {name}")
        lines.append((text.format(name=_(kind.name)), "lemon"))
        if not briefly:
            lines.append((about_action(content, kind), "silver"))
    return lines


def about_action(content: Registry, kind: ActionKind) -> str:
    """Return an action's own words, or else the sentences of its rules."""
    own = kind.description or kind.tooltip
    return (
        _(own)
        if own
        else " ".join(dict.fromkeys(sentences(kind.all_rules, Setting(content, "tabletop", "action"))))
    )


def pickup_lines(dungeon: AnyDungeon, point: Point, hero: Hero) -> list[Line]:
    """Describe the item or power-up that the party has seen at a place, if there is one."""
    content = dungeon.content
    for pickup in dungeon.floor.pickups:
        if pickup.kind and pickup.distance_to(point) < 0.6 and dungeon.floor.has_seen(pickup.cell):
            if pickup.goods == "item":
                return item_lines(dungeon, hero, pickup.kind)
            if pickup.goods == "ingredient":
                return ingredient_lines(content, pickup.kind, dungeon.mode)
            effects = rule_lines(
                content, content.powerups[pickup.kind], dungeon.scale, figures=dungeon.stats(hero)
            )
            return [name_of(content, pickup.kind), *((line, "ice") for line in effects)]
    return []


def monster_lines(dungeon: AnyDungeon, monster: Monster) -> list[Line]:
    content, scale = dungeon.content, dungeon.scale
    figures = msgspec.structs.replace(monster.stats, health=0)
    effects = rule_lines(content, content.monster(monster.kind), scale, "monster", dungeon)
    trait = content.champions.get(monster.champion)
    if trait and not trait.description:
        effects += rule_lines(content, trait, scale, "monster", dungeon)
    return [
        f"{title_of(content, monster)} {monster.health}/{monster.stats.health}",
        *([(_(trait.description), "gold")] if trait and trait.description else []),
        *([] if monster.boss else [(", ".join(stat_lines(figures, 1, signed=False)), "steel")]),
        *((line, "ice") for line in effects),
        *status_lines(content, monster, scale),
    ]
