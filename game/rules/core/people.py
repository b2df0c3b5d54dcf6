"""People stand at their places, wander near them, follow the party, or are gone.

Flags decide who follows and who is gone, so both last from map to map.
"""

from itertools import islice

from game.content.people import following_flag, gone_flag
from game.level.grid import OPEN
from game.level.model import Cell, Marker, neighbours, steps_apart
from game.level.pathfinding import Route
from game.rng import stream
from game.rules.core.blocks import block_on
from game.rules.core.cells import cells_around, set_cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Feature, Hero, middle
from game.rules.core.story_events import PersonChanged

PRESENT, FOLLOWING, GONE = "present", "following", "gone"
_WANDERING_STEPS = 3
# A wanderer waits for a hero who is this near, so that nobody has to chase them for a word.
_WAITING_DISTANCE = 3
# A follower keeps just out of reach, so that they do not take the use key from a chest or a shop.
_FOLLOWING_STEPS = 2
_FOLLOWING_RADIUS = 16
_CELLS_SEARCHED = 40


def _is_person(dungeon: AnyDungeon, feature: Feature) -> bool:
    return dungeon.traits_of(feature).talks


def people_here(dungeon: AnyDungeon) -> list[Feature]:
    """Return the people who are on the floor now."""
    return [each for each in dungeon.features_where(_is_person) if each.state != GONE]


def feature_on(dungeon: AnyDungeon, cell: Cell) -> Feature | None:
    """Return what stands on a cell now. `Dungeon.features` lists a person or a block by its first cell."""
    feature = dungeon.features.get(cell)
    person = next((each for each in people_here(dungeon) if each.position == cell), None)
    return (
        person
        or block_on(dungeon, cell)
        or (None if feature and dungeon.traits_of(feature).moves else feature)
    )


def match_flags(dungeon: AnyDungeon, is_arriving: bool = False) -> None:
    """Make people follow, stay or go as the flags say. On arriving, the followers come in with the party."""
    flags, stays = dungeon.party.flags, dungeon.party.stays_on
    here = dungeon.level.source or ""
    placed = list(dungeon.features_where(_is_person))
    if is_arriving:
        placed += _bring_followers(dungeon, {each.entry for each in placed})
    for person in placed:
        name, before = person.entry, person.state
        if flags.get(gone_flag(name)):
            state = GONE
        elif flags.get(following_flag(name)):
            state = FOLLOWING
        elif before == FOLLOWING and not is_arriving:
            state, stays[name] = PRESENT, here
        else:
            state = PRESENT if stays.get(name, here) == here else GONE
        if state != before:
            _change(dungeon, person, state)
            if not is_arriving:
                dungeon.emit(PersonChanged(name, middle(person.position), state))


def _bring_followers(dungeon: AnyDungeon, placed: set[str]) -> list[Feature]:
    """Add the followers whom this floor has not had yet, and return them."""
    added = []
    for name in dungeon.content.people:
        if name not in placed and dungeon.party.flags.get(following_flag(name)):
            cells = cells_around(dungeon, dungeon.party.heroes[0].cell)
            if cell := next((each for each in cells if each not in dungeon.features), None):
                marker = Marker("person", cell, name)
                person = Feature(dungeon.floor.new_id(), "person", name, name, marker, FOLLOWING, at=cell)
                dungeon.add_feature(person)
                added.append(person)
    return added


def _change(dungeon: AnyDungeon, person: Feature, state: str) -> None:
    """Change a person's state. Whoever has once left their place no longer fills a cell."""
    person.state = state
    if person.at is None:
        person.at = person.cell
        set_cell(dungeon, person.cell, OPEN)


def move_people(dungeon: AnyDungeon) -> None:
    """Keep the followers up with the party, and let each wanderer take a step now and then."""
    floor = dungeon.floor
    beat = floor.pulses // dungeon.pulses_a_beat
    is_new_beat, floor.people_moved_at = beat != floor.people_moved_at, beat
    people = people_here(dungeon)
    if not (people and dungeon.party.standing):
        return
    for person in people:
        if not is_new_beat and person.state != FOLLOWING:
            continue
        point = middle(person.position)
        hero = min(dungeon.party.standing, key=lambda each: each.distance_to(point))
        taken = {each.position for each in people} - {person.position}
        if person.state == FOLLOWING:
            _follow(dungeon, person, hero, taken)
        elif hero.distance_to(point) > _WAITING_DISTANCE:
            _wander(dungeon, person, beat, taken)


def _follow(dungeon: AnyDungeon, person: Feature, hero: Hero, taken: set[Cell]) -> None:
    if steps_apart(person.position, hero.cell) <= _FOLLOWING_STEPS:
        return
    path = Route(dungeon.walkable, [hero.cell], _FOLLOWING_RADIUS).path_from(person.position)
    if path:
        places = [person.position, *path[:-_FOLLOWING_STEPS]][::-1]
    else:
        # Someone who is cut off or far behind catches up unseen.
        places = list(islice(cells_around(dungeon, hero.cell), _CELLS_SEARCHED))[1:]
    person.at = next((cell for cell in places if cell not in taken), person.position)


def _wander(dungeon: AnyDungeon, person: Feature, beat: int, taken: set[Cell]) -> None:
    # The floor's own dice are left alone, or a wanderer's step would stop a walk from being taken back.
    dice = stream(person.entry, "wander", person.id, beat)
    if dungeon.content.people[person.entry].moves != "wanders" or dice.chance(40):
        return
    cell = dice.choice(neighbours(person.position))
    is_clear = dungeon.is_free(cell) and cell not in taken and dungeon.features.get(cell, person) is person
    ground = dungeon.ground_at(cell)
    is_safe = cell not in dungeon.portals and not (ground and ground.hurts_heroes)
    if is_clear and is_safe and steps_apart(cell, person.cell) <= _WANDERING_STEPS:
        person.at = cell
