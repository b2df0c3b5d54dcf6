"""Each event has its look, its sound and its line in the log."""

from unittest.mock import Mock

import pytest

from game import i18n
from game.rules.chase import turn as chase
from game.rules.core.events import Event, HeroFell, Hit, PickedUp, SkillUsed, Slain, Triggered, Who, who
from game.rules.core.story_events import Said
from game.rules.tabletop import Rolled
from tests.rules.drawn import drawn_dungeon

HERO, FOE = Who(0, "warrior", (0.5, 0.5)), Who(9, "bowman", (1.5, 0.5))


class Shown:
    """A presenter of a small floor, with its log and the sounds that it has played."""

    def __init__(self, mode):
        from game.ui.hud.log import Log
        from game.ui.presenters import PRESENTERS

        self.dungeon, self.log, self.audio = drawn_dungeon(mode, "1..s#.."), Log(), Mock()
        self.presenter = PRESENTERS[mode](self.dungeon, self.log, self.audio, 0)

    def show(self, *events):
        self.presenter.show(events)
        self.presenter.skip_animations()

    @property
    def lines(self):
        return [message.text for message, _count in self.log.lines]

    @property
    def sounds(self):
        return [call.args[0] for call in self.audio.play.call_args_list]


@pytest.fixture
def action(app):
    yield (shown := Shown("action"))
    shown.presenter.scene.close()


@pytest.fixture
def tabletop(app):
    yield (shown := Shown("tabletop"))
    shown.presenter.scene.close()


def test_every_event_of_a_dungeon_is_either_shown_or_declared_silent():
    from game.ui.events.output import TREATMENTS
    from game.ui.events.silent import SILENT

    # Chase has a View of its own, which shows its few events itself.
    kinds = {kind for kind in Event.__subclasses__() if kind.__module__ != chase.__name__}
    assert kinds - SILENT == set(TREATMENTS)


def test_hits_of_one_moment_are_heard_once_and_counted_in_the_log(action):
    hit = Hit(FOE, HERO, 20)
    action.show(hit, hit)
    assert action.sounds == ["hurt"]
    assert [(message.text, count) for message, count in action.log.lines] == [("Bowman hits Warrior: 20.", 2)]


def test_actions_panel_leaves_small_deaths_and_the_hurts_of_others_to_the_full_log(action, tabletop):
    for shown in (action, tabletop):
        shown.presenter.scene.people = [1]
        shown.show(Hit(FOE, HERO, 20), Slain(FOE, boss=False))
        assert len(shown.log.history) == 2
    assert (action.lines, len(tabletop.lines)) == ([], 2)
    action.presenter.scene.people = [0]
    action.show(Hit(FOE, HERO, 20))
    assert action.lines == ["Bowman hits Warrior: 20."]


def test_a_hit_out_of_sight_is_heard_and_logged_only_in_tabletop(action, tabletop):
    for shown in (action, tabletop):
        shown.show(Hit(HERO, Who(9, "bowman", (6.5, 0.5)), 2))
    assert (action.sounds, action.lines) == ([], [])
    assert (tabletop.sounds, tabletop.lines) == (["hit"], ["Warrior hits Bowman: 2."])


def test_the_partys_own_hits_stay_out_of_actions_log(action):
    action.show(Hit(HERO, FOE, 20))
    assert (action.sounds, action.lines) == (["hit"], [])


def test_finds_and_falls_outlast_hits(action):
    hits = [Hit(FOE, HERO, damage) for damage in range(20)]
    action.show(PickedUp(HERO, 1, "potion", "", 1), HeroFell(HERO, "bowman"), *hits)
    action.show(*hits)
    assert action.lines[3:] == ["Warrior falls!", "Warrior finds: Potion."]


def test_a_triggers_text_is_not_taken_for_a_template(action):
    action.show(Triggered("Mind the {gap"))
    assert action.lines == ["Mind the {gap"]
    assert action.presenter.output.banner.is_showing


@pytest.mark.parametrize(
    ("language", "whirl"), [("en", "Warrior: Whirl!"), ("ru", "Воин: Вихрь!"), ("bg", "Воин: Вихър!")]
)
def test_a_skill_is_called_by_its_name_alone(tabletop, language, whirl):
    i18n.set_language(language)
    tabletop.show(SkillUsed(HERO, "whirl", FOE.point))
    assert tabletop.lines == [whirl]
    for hero in tabletop.dungeon.content.heroes.values():
        tabletop.show(SkillUsed(HERO, hero.skill, FOE.point))
        assert len(tabletop.lines[0].split()) <= 4


def test_tabletop_shows_the_roll_and_then_the_swing_before_a_hit(tabletop):
    presenter, [foe] = tabletop.presenter, tabletop.dungeon.floor.monsters
    presenter.show([Rolled(HERO, 4, 4), Hit(HERO, who(foe), 1)])
    seen = []
    for _moment in range(4):
        presenter.update(1, duration=1, behind=0)
        seen.append((presenter.output.turn.die_is_rolling, tabletop.sounds))
    assert seen == [(True, ["roll"]), (False, ["roll"]), (False, ["roll"]), (False, ["roll", "hit"])]


def test_in_action_a_skill_is_only_in_the_history(action):
    action.show(SkillUsed(HERO, "whirl", FOE.point))
    assert (action.lines, action.log.history[0][0].text) == ([], "Warrior: Whirl!")


def test_a_conversation_that_was_read_gives_way_to_a_fight(action):
    person = next(iter(action.dungeon.content.people))
    action.show(Said(person, HERO, "Good day."))
    assert "Good day." in action.lines[0]
    action.show(*(Hit(FOE, HERO, damage) for damage in range(1, 6)))
    assert not any("Good day." in line for line in action.lines)
