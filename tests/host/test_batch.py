"""These tests check what `simulate` makes of many runs."""

from game.content import load_registry
from game.host.autoplay import Pick, Result
from game.host.batch import Batch, Record, summarise
from game.setup import Setup


def result(outcome, bosses, *picks):
    return Result(outcome, bosses, bosses, "", 0, 0, 0, (), "", bosses, picks)


def test_a_late_pick_is_set_against_the_runs_that_got_as_far():
    late, early = Pick("weapons", "greatsword", 4), Pick("boons", "venom", 0)
    runs = [result("won", 5, early, late), result("won", 5), result("lost", 0), result("lost", 1)]
    summary = summarise(runs, (), 5)
    assert summary.weapons == {"greatsword": Record(taken=1, won=1, expected=1)}
    assert summary.boons == {"venom": Record(taken=1, won=1, expected=0.5)}


def test_a_played_floor_notes_the_boons_from_before_its_boss_and_after():
    setup = Setup(seed="picks", mode="tabletop", heroes=("warrior", "tank", "mage"), difficulty="easy")
    played = Batch(setup, load_registry(), "careful", floors=1).play(0).result
    assert {pick.bosses_slain for pick in played.picks if pick.family == "boons"} == {0, 1}
