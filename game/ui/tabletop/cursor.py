"""Tabletop's cursor knows what choosing the cell under it would do, and says so in words."""

from collections.abc import Collection
from functools import cache, partial

from game.autowalk.approach import blast_cells
from game.i18n import _
from game.level.model import Cell
from game.rules.core.commands import Interact
from game.rules.core.state import middle
from game.rules.tabletop import (
    Assist,
    EndTurn,
    GoNext,
    HandOver,
    Lead,
    Piece,
    Strike,
    TabletopDungeon,
    Unleash,
    Walk,
    situation,
)
from game.rules.tabletop.forecasts import Forecast, forecast_march
from game.rules.tabletop.outcomes import Odds
from game.rules.vocabulary.questions import explodes
from game.ui.describe import monster_lines, pickup_lines, skill_line
from game.ui.describe_floor import cell_lines
from game.ui.hud.action_bar import action_lines
from game.ui.hud.forecasts import dealt_text, forecast_lines, intent_line, loss_lines
from game.ui.tabletop.options import SKILL, Options
from game.ui.tabletop.plans import (
    Intent,
    forecast_with_bots,
    reactions_after,
    safest_first,
)
from game.ui.tabletop.reactions import Readied
from game.ui.tabletop.ways_out import ways_out
from game.ui.widgets.canvas import Line


class Cursor:
    """The cursor points at a cell for the current hero. It is valid until the next command."""

    def __init__(
        self,
        dungeon: TabletopDungeon,
        readied: Readied,
        people: Collection[int],
        staying: tuple[int, ...] = (),
    ) -> None:
        """`people` play heroes at any desk, and `staying` are those whom this hero cannot lead."""
        self._dungeon, self._hero, self._phase = dungeon, dungeon.current, dungeon.floor.turn.phase
        self._readied, self._forecast = readied, cache(partial(forecast_with_bots, dungeon, people))
        self._forecast_march = cache(partial(forecast_march, dungeon))
        self.options = Options(dungeon, self._danger_of, staying)
        self.threatened = {piece.cell: situation.threatened_by(dungeon, piece) for piece in self.options.foes}
        """This maps each enemy's cell to the cells that it could strike at the end of the round."""
        self.action = ""
        self.plans = self._forecast(()).round_end
        self._reactions_after = cache(partial(reactions_after, dungeon))
        self.reactions_now = self._reactions_after(())
        self.cell = self._hero.cell
        self._go_to_likeliest()

    def choose(self, action: str) -> None:
        """Aim an action from here on, or with none, walk and strike."""
        self.action = action
        aimed = self.options.attacks if action == SKILL else self.options.uses.get(action)
        if aimed and self.cell not in aimed:
            self._go_to_likeliest()

    def choose_next(self) -> None:
        choices = ["", *self.options.usable_actions, ""]
        self.choose(choices[choices.index(self.action) + 1] if self.action in choices else "")

    def reactions_ahead(self) -> set[Assist]:
        """Return the reactions that allies could give where the hero would stand."""
        return self._reactions_after(self.intent.path if self.intent.end else ())

    @property
    def forecast(self) -> Forecast:
        """Return the forecast of confirming. For a walk into a fight, it is that of the strike after it."""
        return self._forecast_of_plan(self.intent)

    @property
    def odds(self) -> Odds:
        return self.forecast.action

    def forecast_of(self, intent: Intent) -> Forecast:
        """Return the forecast of a move's own commands, with the reactions that will come before them."""
        return self._forecast(self._readied.around(intent.commands))

    def _forecast_of_plan(self, intent: Intent) -> Forecast:
        commands, hero = intent.commands, self._hero.id
        if len(commands) == 1 and isinstance(commands[0], Walk | Lead):
            if intent.target:
                commands += (Strike(hero, intent.target.id),)
            elif self._dungeon.foe:
                commands += (EndTurn(hero),)
        elif not (intent.target or intent.end or intent.use == "raise" or commands == (EndTurn(hero),)):
            # What a roll brings, or a chest holds, is not for a forecast to tell.
            commands = ()
        if commands and isinstance(commands[-1], Interact):
            commands = commands[:-1]
        return self._forecast(self._readied.around(commands))

    def _danger_of(self, intent: Intent) -> int:
        """Rate a move by whom it fells. One that leaves the hero needing a rescue counts half as much."""
        forecast = self._forecast_of_plan(intent)
        needs_rescue = self._phase != "roll" and self._hero.id in forecast.round_end.fallen_heroes
        return 2 * len(forecast.felled) + needs_rescue

    def step(self, dx: int, dy: int) -> None:
        """Move to the next known cell in a direction, so that the cursor is never lost in the dark."""
        (x, y), level = self.cell, self._dungeon.level
        ahead = ((x + dx * n, y + dy * n) for n in range(1, max(level.width, level.height)))
        self.cell = next(filter(self.options.is_known, ahead), self.cell)

    def point_at(self, cell: Cell) -> None:
        """Move to the cell under the mouse, or to the likeliest cell if that one is unknown."""
        if self.options.is_known(cell):
            self.cell = cell
        else:
            self._go_to_likeliest()

    def _go_to_likeliest(self) -> None:
        """Move to the first point of interest at which confirming would do something and fell nobody.

        If each of them would fell a hero, any safer walk is proposed instead, or else a move on the spot.
        """
        options, action = self.options, self.action

        def danger_at(cell: Cell) -> int:
            return self._danger_of(options.intent_at(cell, action))

        def makes_a_move(cell: Cell) -> bool:
            intent = options.intent_at(cell, action)
            return intent != Intent() and not any(isinstance(each, GoNext) for each in intent.commands)

        cells = options.points_of_interest(action)
        self.cell = next(filter(makes_a_move, cells), cells[0])
        if not danger_at(self.cell):
            return
        walks = safest_first(self._dungeon, options.walks) if self._phase == "walk" and not action else []
        self.cell = min(filter(makes_a_move, [*cells, *walks]), key=danger_at, default=self.cell)
        if danger_at(self.cell) and not action and self._phase != "roll":
            way_out = min(ways_out(self._dungeon), key=self._danger_of, default=None)
            if way_out and self._danger_of(way_out) < danger_at(self.cell):
                options.offer_on_the_spot(way_out)
                self.cell = self._hero.cell

    def go_to_next(self) -> None:
        cells = self.options.points_of_interest(self.action)
        self.cell = cells[(cells.index(self.cell) + 1) % len(cells)] if self.cell in cells else cells[0]

    @property
    def intent(self) -> Intent:
        """Return what confirming would do."""
        return self.options.intent_at(self.cell, self.action)

    def skill_intent(self) -> Intent:
        """Return the use of the skill on the enemy under the cursor, or else on the first within reach."""
        aimed = map(self.options.skill_at, [self.cell, *self.options.attacks])
        return next((each for each in aimed if each.commands), Intent((Unleash(self._hero.id),)))

    def lines(self) -> list[Line]:
        dungeon, intent = self._dungeon, self.intent
        piece = intent.target or next((each for each in self.options.foes if each.cell == self.cell), None)
        foreseen = forecast_lines(dungeon, self.forecast, intent.target)
        if intent.march and (losses := loss_lines(dungeon, self._forecast_march(intent.path))):
            foreseen = [(_("On the way:"), "gold"), *losses]
        if self.action == SKILL:
            skill = dungeon.content.heroes[self._hero.kind].skill
            return [
                (skill_line(dungeon.content, skill, dungeon.scale, dungeon.stats(self._hero)), "lemon"),
                *foreseen,
            ]
        if any(isinstance(command, HandOver) for command in intent.commands):
            return [
                (_("Hand over"), "lemon"),
                _("Strike, and flee while this ally takes the fight over."),
                *foreseen,
            ]
        if self.action in self.options.uses:
            return action_lines(dungeon.content, dungeon.content.actions[self.action])[:2] + foreseen
        if piece is None:
            return (pickup_lines(dungeon, middle(self.cell), self._hero) or self._feature_lines()) + foreseen
        lines = monster_lines(dungeon, piece)
        if intent.target:
            return lines + self._skill_lines(piece) + foreseen
        taken = _("Would hit you for {damage}").format(
            damage=situation.damage_taken(dungeon, piece, self._hero)
        )
        return [*lines, (taken, "rose"), intent_line(dungeon, self.plans, piece), *foreseen]

    def _skill_lines(self, piece: Piece) -> list[Line]:
        """Say what the skill would do to an enemy, unless a plain strike is sure to kill it anyway."""
        intent = self.skill_intent()
        if intent.target is not piece or all(outcome.fate_of(piece.id).falls for outcome, _odds in self.odds):
            return []
        # The skill key shows all the rest.
        fate = self.forecast_of(intent).action[0][0].fate_of(piece.id)
        return (
            [(_("With the skill instead: {outcome}").format(outcome=dealt_text(fate)), "steel")]
            if fate.hurt
            else []
        )

    def _feature_lines(self) -> list[Line]:
        """Describe the cell under the cursor. On the hero's own cell, describe the feature at hand."""
        dungeon, cell = self._dungeon, self.cell
        if cell == self._hero.cell:
            cell = next((each.cell for each in situation.usable_features(dungeon)), cell)
        lines, blast = cell_lines(dungeon, cell, self._hero), self.blast()
        if blast and explodes(dungeon, dungeon.features[self.cell]):
            places = {hero.id: hero.cell for hero in dungeon.party.standing}
            places[self._hero.id] = self.intent.end or self._hero.cell
            if not self.intent.march and not blast.isdisjoint(places.values()):
                lines.append((_("The blast would reach the party!"), "rose"))
        return lines

    def blast(self) -> set[Cell]:
        """Return the cells that the barrel under the cursor would reach, if there is one."""
        feature = self.options.feature_at(self.cell)
        return blast_cells(self._dungeon, feature) if feature else set()
