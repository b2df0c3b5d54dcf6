"""Tabletop's cursor has marks and words that show what choosing the cell under it would do."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache, partial

from game.autowalk.approach import blast_cells
from game.i18n import _
from game.level.model import Cell
from game.rules.core.state import FULL_CHARGE, middle
from game.rules.tabletop import (
    Assist,
    EndTurn,
    Lead,
    Piece,
    Strike,
    TabletopDungeon,
    Unleash,
    Walk,
    situation,
)
from game.rules.tabletop.forecasts import forecast
from game.rules.tabletop.outcomes import Odds
from game.rules.vocabulary.questions import explodes
from game.ui.describe import monster_lines, pickup_lines
from game.ui.describe_floor import cell_lines
from game.ui.hud.action_bar import action_lines
from game.ui.hud.forecasts import intent_line, outcome_lines, outcome_marks
from game.ui.sprites.marks import FILL, Mark
from game.ui.tabletop.options import Options
from game.ui.tabletop.plans import (
    Intent,
    foresee_with_bots,
    reactions_after,
)
from game.ui.tabletop.reactions import Readied
from game.ui.widgets.canvas import Line


class Cursor:
    """The cursor points at a cell for the current hero. It is valid until the next command."""

    def __init__(self, dungeon: TabletopDungeon, readied: Readied, people: Collection[int]) -> None:
        self._dungeon, self._hero, self._phase = dungeon, dungeon.current, dungeon.floor.turn.phase
        self._readied, self.options = readied, Options(dungeon)
        self._threatened = {
            cell for piece in self.options.foes for cell in situation.threatened_by(dungeon, piece)
        }
        self.action = ""
        self.plans = forecast(dungeon).round_end
        self._foresee = cache(partial(foresee_with_bots, dungeon, people))
        self._reactions_after = cache(partial(reactions_after, dungeon))
        self.reactions_now = self._reactions_after(())
        self.cell = self._hero.cell
        self._go_to_likeliest()

    def choose(self, action: str) -> None:
        """Aim an action from here on, or with none, walk and strike."""
        self.action = action
        if action in self.options.uses and self.cell not in self.options.uses[action]:
            self._go_to_likeliest()

    def choose_next(self) -> None:
        choices = ["", *self.options.usable_actions, ""]
        self.choose(choices[choices.index(self.action) + 1])

    def reactions_ahead(self) -> set[Assist]:
        """Return the reactions that allies could give where the hero would stand."""
        return self._reactions_after(self.intent.path if self.intent.end else ())

    @property
    def odds(self) -> Odds:
        """Return the odds of confirming. For a walk into a fight, they are those of the strike after it."""
        intent = self.intent
        commands = intent.commands
        if intent.target and len(commands) == 1 and isinstance(commands[0], Walk | Lead):
            commands += (Strike(self._hero.id, intent.target.id),)
        elif not (
            intent.target
            or self.action in self.options.uses
            or isinstance(next(reversed(commands), None), Strike)
        ):
            # What a plain walk would run into is for the walk to reveal.
            commands = (*commands, EndTurn(self._hero.id)) if intent.end and self._dungeon.foe else ()
        return self._foresee(self._readied.around(commands))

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
        """Move to the first point of interest at which confirming would do something."""
        cells = self.options.points_of_interest(self.action)
        self.cell = next(
            (cell for cell in cells if self.options.intent_at(cell, self.action) != Intent()), cells[0]
        )

    def go_to_next(self) -> None:
        cells = self.options.points_of_interest(self.action)
        self.cell = cells[(cells.index(self.cell) + 1) % len(cells)] if self.cell in cells else cells[0]

    @property
    def intent(self) -> Intent:
        """Return what confirming would do."""
        return self.options.intent_at(self.cell, self.action)

    def skill_intent(self) -> Intent:
        hero, attack = (
            self._hero,
            self.options.attacks.get(self.cell) or next(iter(self.options.attacks.values()), Intent()),
        )
        if attack.target and hero.charge >= FULL_CHARGE and situation.skill_needs_target(self._dungeon, hero):
            return replace(attack, commands=(*attack.commands[:-1], Unleash(hero.id, attack.target.id)))
        return Intent((Unleash(hero.id),))

    def marks(self, clock: float) -> list[Mark]:
        intent, aimed = self.intent, self.options.uses.get(self.action)
        marks = [Mark("mark/threat", cell, alpha=150) for cell in self._threatened]
        for cell in (
            filter(self.options.looks_open, self.options.walks) if self._phase == "walk" and not aimed else ()
        ):
            marks += [Mark(FILL, cell, "sky", 45), Mark("mark/reach", cell)]
        marks += [Mark("mark/path", cell) for cell in filter(self.options.looks_open, intent.path)]
        for cell in filter(self.options.looks_open, self._blast()):
            marks += [Mark(FILL, cell, "orange", 70), Mark("mark/danger", cell, alpha=130)]
        marks += [Mark("mark/cursor", cell, "negroni") for cell in (() if aimed else self.options.attacks)]
        marks += [
            Mark(picture, cell, "lemon", 60 if picture == FILL else 255)
            for cell in aimed or ()
            for picture in (FILL, "mark/reach")
        ]
        marks += outcome_marks(self._dungeon, self.plans, "orange")
        marks += outcome_marks(self._dungeon, self.odds[0][0], "lime")
        if self._phase != "roll" or self.cell != self._hero.cell:
            marks.append(Mark("mark/cursor", self.cell, alpha=255 if int(clock * 3) % 2 else 190))
        return marks

    def lines(self) -> list[Line]:
        dungeon, intent = self._dungeon, self.intent
        piece = intent.target or next((each for each in self.options.foes if each.cell == self.cell), None)
        foreseen = outcome_lines(dungeon, self.odds, intent.target)
        if self.action in self.options.uses:
            return action_lines(dungeon.content, dungeon.content.actions[self.action])[:2] + foreseen
        if piece is None:
            return (pickup_lines(dungeon, middle(self.cell)) or self._feature_lines()) + foreseen
        lines = monster_lines(dungeon, piece)
        if foreseen:
            return lines + foreseen + self._skill_lines(piece)
        taken = _("Would hit you for {damage}").format(
            damage=situation.damage_taken(dungeon, piece, self._hero)
        )
        return [*lines, (taken, "rose"), intent_line(dungeon, self.plans, piece)]

    def _skill_lines(self, piece: Piece) -> list[Line]:
        intent = self.skill_intent()
        if intent.target is not piece:
            return []
        lines = outcome_lines(self._dungeon, self._foresee(self._readied.around(intent.commands))[:1], piece)
        return [(_("Skill: {outcome}").format(outcome="; ".join(line[0] for line in lines)), "steel")]

    def _feature_lines(self) -> list[Line]:
        """Describe the cell under the cursor. On the hero's own cell, describe the feature at hand."""
        dungeon, cell = self._dungeon, self.cell
        if cell == self._hero.cell:
            cell = next((each.cell for each in situation.usable_features(dungeon)), cell)
        lines, blast = cell_lines(dungeon, cell, self._hero), self._blast()
        if blast and explodes(dungeon, dungeon.features[self.cell]):
            places = {hero.id: hero.cell for hero in dungeon.party.standing}
            places[self._hero.id] = self.intent.end or self._hero.cell
            if not self.intent.march and not blast.isdisjoint(places.values()):
                lines.append((_("The blast would reach the party!"), "rose"))
        return lines

    def _blast(self) -> set[Cell]:
        feature = self.options.feature_at(self.cell)
        return blast_cells(self._dungeon, feature) if feature else set()
