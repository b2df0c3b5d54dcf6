"""Forecasts are played against what then happens."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.content import load_registry
from game.rules.core.inventory import equip
from game.rules.tabletop import Assist, EndTurn, HandOver, Perform, RoundEnded, Strike, Unleash
from game.rules.tabletop.choices import legal_commands
from game.rules.tabletop.forecasts import forecast
from game.rules.tabletop.outcomes import odds_of, outcome_of, pieces_known
from tests.rules.drawn import changed, drawn_dungeon, run, snapshot
from tests.rules.floor import FEATURES
from tests.rules.tabletop.turns import roll

CONTENT = load_registry()
ROOM = """
    ..^.y..
    .1x.P.G
    ...z~%.
"""
DEEDS = Strike | HandOver | Perform | Assist | Unleash | EndTurn
# Where a minion appears is drawn, and is no part of a forecast.
LONERS = [kind for kind, enemy in CONTENT.enemies.items() if not enemy.minion]


@pytest.mark.slow
@settings(max_examples=40, deadline=None, derandomize=True, phases=[Phase.generate])
@given(
    party=st.lists(st.sampled_from(list(CONTENT.heroes)), min_size=2, max_size=4, unique=True),
    enemies=st.tuples(*[st.sampled_from(LONERS)] * 3),
    item=st.sampled_from(list(CONTENT.items)),
    boons=st.lists(st.sampled_from(list(CONTENT.boons)), max_size=3, unique=True),
    picks=st.lists(st.integers(0, 999), min_size=25, max_size=25),
)
def test_what_happens_is_one_of_the_outcomes_that_were_foreseen(party, enemies, item, boons, picks):
    legend = FEATURES | {mark: ("enemy", kind) for mark, kind in zip("xyz", enemies, strict=True)}
    dungeon = drawn_dungeon("tabletop", ROOM, party, legend=legend, seed=str(picks[0]))
    dungeon.hero(0).boons = boons
    equip(dungeon, dungeon.hero(0), item)
    for pick in picks:
        if not dungeon.party.standing:
            break
        choices = legal_commands(dungeon)
        choices = [each for each in choices if isinstance(each, DEEDS) and pick % 4] or choices
        command, known, before = choices[pick % len(choices)], pieces_known(dungeon), snapshot(dungeon)
        odds = dict(odds_of(dungeon, [command])) if isinstance(command, DEEDS) else None
        assert snapshot(dungeon) == before
        outcome = outcome_of(run(dungeon, command), known)
        # Only so many ways are tried, and the odds then add up to less than a certainty.
        assert odds is None or outcome in odds or sum(odds.values()) < 0.999


def test_a_chance_is_shown_as_a_chance_whatever_the_dice_hold():
    content = changed("enemies", "executioner", effects={"dodge": 25})
    dungeon = drawn_dungeon("tabletop", "1e", content=content)
    roll(dungeon, 1)
    foe, seen = dungeon.floor.monsters[0].id, set()
    for dungeon.rng.state in range(20):
        seen.add(
            tuple((each.fate_of(foe).hurt, chance) for each, chance in odds_of(dungeon, [Strike(0, foe)]))
        )
    assert seen == {((2, 0.75), (0, 0.25))}


def test_a_forecast_tells_who_is_pushed_where_and_what_comes_back():
    dungeon = drawn_dungeon("tabletop", "1e.#b", ["tank"])
    roll(dungeon, 3)
    [(outcome, chance)] = odds_of(dungeon, [Perform(0, "bash")])
    assert (chance, outcome.fate_of(0).hurt, outcome.fate_of(4).hurt) == (1, 3, 2)


@pytest.mark.parametrize("round_", [1, 2])
def test_enemies_do_at_the_end_of_the_round_what_they_showed(round_):
    dungeon = drawn_dungeon("tabletop", "s..1.b\n......\n...p..")
    dungeon.floor.round, known = round_, pieces_known(dungeon)
    roll(dungeon, 1)
    shown, events = forecast(dungeon).round_end, run(dungeon, EndTurn(0))
    assert shown.fates
    assert shown == outcome_of(events[events.index(RoundEnded(round_)) + 1 :], known)
