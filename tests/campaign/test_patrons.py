"""Each patron's story can be played to its end over several runs, and then adds to the game's pool."""

import pytest

from game.campaign import LevelRequest, make_level, rooms_of
from game.campaign.ways import ways_to
from game.content.rules import RuleSet
from game.content.set_pieces import Thing
from game.flags import flags_allow, read_flags, written_flags
from game.level.model import Marker
from game.rules.core import combat
from game.rules.core.monsters import spawn_marked
from game.rules.core.story_events import Said
from game.rules.core.triggers import Blow
from game.setup import Setup
from game.ui import sheets
from tests.campaign.set_pieces import CONTENT, approach, game_with, go_down_to, talk
from tests.rules.drawn import of_type

both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])
each_patron = pytest.mark.parametrize("name", CONTENT.patrons)


def remembered(game):
    return {name: count for name, count in game.state.party.flags.items() if name in CONTENT.memories}


def slay(game, role, kind, **more):
    go_down_to(game, ())
    dungeon, marker = game.dungeon, Marker(role, (9, 3), kind, **more)
    dungeon.events_of(lambda: spawn_marked(dungeon, marker, marker.cell))
    blow = Blow(dungeon.hero(0), dungeon.floor.monsters[0], 100_000, RuleSet())
    dungeon.events_of(lambda: combat.strike(dungeon, blow))


def after_a_run(name, mode, memory, choice):
    """Play the chapters of a patron that are due, with two encounters, a champion and a boss."""
    game = game_with((), mode, memory | {"encounters": 2})
    for chapter in (each for each in CONTENT.patrons[name].chapters if each.is_due(memory)):
        go_down_to(game, chapter.things)
        for feature in list(game.state.floor.features):
            if feature.role == "person":
                talk(game, feature.entry, choice)
            elif feature.role == "feature":
                approach(game, feature)
    slay(game, "enemy", "rat", champion="giant")
    slay(game, "boss", "stone_golem")
    return remembered(game)


def at_the_inn(name, mode, flags):
    game = game_with([Thing(kind=name)], mode, flags | {"at_inn": 1})
    pages = [each.text for each in of_type(talk(game, name), Said)]
    return remembered(game), pages


@pytest.mark.slow
@both_modes
@each_patron
@pytest.mark.parametrize("choice", [0, 1])
def test_a_story_takes_several_runs_and_ends_at_the_inn(name, mode, choice):
    memory, runs, heard = dict(read_flags(CONTENT.patrons[name].chapters[0].needs)), 0, set()
    while f"{name}_done" not in memory and runs < 6:
        runs += 1
        memory = after_a_run(name, mode, memory, choice)
        assert f"{name}_done" not in memory
        for _visit in range(2):
            memory, pages = at_the_inn(name, mode, memory)
            heard.update(pages)
    assert 3 <= runs <= 4
    assert memory[f"{name}_done"] == memory[f"{name}_met"] == 1
    assert not any(each.is_due(memory) for each in CONTENT.patrons[name].chapters)
    assert {each.say for each in CONTENT.people[name].talk if each.topic} <= heard


@each_patron
def test_a_patron_has_a_portrait_and_a_remark_of_their_own_for_each_end_of_a_run(name):
    assert sheets.has(f"portrait/{name}")
    for entry in CONTENT.people[name].talk:
        if "last_" in entry.needs:
            assert (
                at_the_inn(name, "tabletop", {f"{name}_met": 1, **read_flags(entry.needs)})[1][0] == entry.say
            )
    _memory, [on_a_loss, _story] = at_the_inn(name, "tabletop", {f"{name}_met": 1, "last_lost": 1})
    assert "{killer}" in on_a_loss or "{hero}" in on_a_loss


def test_each_of_ten_runs_meets_something_new_on_its_first_floor():
    memory, seen = {}, set()
    for run in range(10):
        level = make_level(
            LevelRequest(Setup(seed=str(run), memory=written_flags(memory)), CONTENT, 1, "tabletop")
        )
        due = {
            chapter.things[0].kind: name
            for name, patron in CONTENT.patrons.items()
            for chapter in patron.chapters
            if chapter.depth == 1 and chapter.is_due(memory)
        }
        assert due.keys() <= {each.kind for each in level.markers}
        assert due.keys() - seen, run
        assert len(due.keys() & CONTENT.patrons.keys()) == (run < len(CONTENT.patrons))
        seen |= due.keys()
        for name in due.values():
            memory, _pages = at_the_inn(name, "tabletop", after_a_run(name, "tabletop", memory, 0))


def pool_with(flags):
    """Return the family and the id of all that a run could draw if it began with some flags."""
    pool = {("rooms", name) for name, room in rooms_of(CONTENT).items() if room.condition.holds(flags)}
    pool |= {
        ("boons", name) for name, each in CONTENT.boons.items() if flags_allow(flags, each.needs_flags, "")
    }
    for family in ("ingredients", "places", "rewards", "curses"):
        pool |= {
            (family, name) for name, each in CONTENT.all_families[family].items() if each.is_in_pool(flags)
        }
    return pool


def test_every_finished_story_adds_to_the_pool():
    gifts = [pool_with({f"{name}_done": 1}) - pool_with({}) for name in CONTENT.patrons]
    assert len(gifts) >= 8
    assert all(gifts)
    assert {family for each in gifts for family, _name in each} >= {"ingredients", "boons", "rooms", "places"}


def test_the_captains_way_is_offered_only_once_his_story_is_done():
    for flags in ({}, {"captain_dregs_done": 1}):
        places = {way.place for seed in range(9) for way in ways_to(CONTENT, str(seed), 3, flags)}
        assert ("smugglers_run" in places) == bool(flags)


def test_whatever_a_patron_asks_for_has_a_line_in_the_journal():
    for name, patron in CONTENT.patrons.items():
        favours = {(each.needs, each.until) for each in patron.favours}
        assert len(favours) == 2, name
        assert {(each.needs, each.unless) for each in patron.chapters[1:]} <= favours
