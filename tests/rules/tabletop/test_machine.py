"""Any commands at all, legal or not, keep the invariants of the dungeon."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.campaign.floors import play
from game.content import load_registry
from game.rules.core.commands import Bet, Buy, Destroy, Drink, EnterPortal, SwapItem
from game.rules.core.events import HeroRaised, Refused
from game.rules.tabletop import (
    Assist,
    DrawWater,
    EndTurn,
    Lead,
    Perform,
    Raise,
    RollDie,
    Rolled,
    Strike,
    Undo,
    Unleash,
    Walk,
    Walked,
)
from game.rules.tabletop.choices import legal_commands
from tests.rules.drawn import drawn_dungeon, of_type, snapshot

CONTENT = load_registry()
ROOM = """
    1..x..#.G
    .#.$.y...
    SS.O..z.>
"""
heroes, monsters = st.integers(-1, 4), st.integers(3, 9)
cells = st.tuples(st.integers(-1, 9), st.integers(-1, 3))
targets = st.none() | heroes | monsters | cells
anything = st.one_of(
    *(st.builds(command, heroes) for command in (RollDie, EndTurn, DrawWater, Drink, SwapItem, EnterPortal)),
    st.builds(Walk, heroes, cells),
    st.builds(Strike, heroes, monsters),
    st.builds(Unleash, heroes, st.none() | monsters),
    st.builds(Raise, heroes, heroes),
    st.builds(Buy, heroes, st.integers(-1, 8), heroes),
    st.builds(Bet, heroes, st.integers(-1, 5)),
    st.builds(Destroy, heroes, st.just("weapon")),
    *(
        st.builds(command, heroes, st.sampled_from(list(CONTENT.actions)), targets)
        for command in (Perform, Assist)
    ),
    st.builds(Lead, heroes, cells),
    st.just(Undo()),
)


class Table(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 999),
        party=st.lists(st.sampled_from(list(CONTENT.heroes)), min_size=1, max_size=4, unique=True),
        enemies=st.tuples(*[st.sampled_from(list(CONTENT.enemies))] * 3),
        boss=st.sampled_from(list(CONTENT.bosses)),
    )
    def lay_out(self, seed, party, enemies, boss):
        legend = {mark: ("enemy", kind) for mark, kind in zip("xyz", enemies, strict=True)} | {
            "G": ("boss", boss)
        }
        self.table = drawn_dungeon("tabletop", ROOM, party, legend=legend, seed=str(seed))
        self.raisings = 0

    def in_play(self):
        return self.table.party.standing and self.table.floor.exit is None

    def give(self, command):
        dungeon = self.table
        before, turn, move = snapshot(dungeon), dungeon.floor.turn, dungeon.stats(dungeon.current).move
        events = play(dungeon, command)
        if of_type(events, Refused):
            assert (len(events), snapshot(dungeon)) == (1, before)
        for walked in of_type(events, Walked):
            assert walked.actor.id != turn.hero or len(walked.path) <= turn.pips + move
        assert all(rolled.hero.id == turn.hero for rolled in of_type(events, Rolled))
        if turn.foe and dungeon.piece(turn.foe) and dungeon.floor.turn.foe:
            assert dungeon.floor.turn.hero == turn.hero
        self.raisings += len(of_type(events, HeroRaised))
        return events

    @rule(command=anything)
    def try_anything(self, command):
        self.give(command)

    @rule(picks=st.lists(st.integers(0, 99), min_size=4, max_size=8))
    def play_legally(self, picks):
        for pick in picks:
            if self.in_play():
                choices = legal_commands(self.table)
                assert not of_type(self.give(choices[pick % len(choices)]), Refused)

    @invariant()
    def no_two_standing_pieces_share_a_cell(self):
        cells = [actor.cell for actor in (*self.table.party.standing, *self.table.floor.monsters)]
        assert len(set(cells)) == len(cells)
        assert all(self.table.walkable[y, x] for x, y in cells)

    @invariant()
    def there_is_no_fourth_raising(self):
        assert self.raisings == 3 - self.table.floor.raisings_left <= 3

    @precondition(in_play)
    @invariant()
    def a_standing_hero_always_has_something_to_do(self):
        assert self.table.current.standing
        assert legal_commands(self.table)


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=40, stateful_step_count=30)
