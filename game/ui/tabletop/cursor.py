"""Tabletop's cursor: what the cell under it would do, and the marks and words that show it."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache, partial

from game.bots.tabletop import March
from game.bots.tabletop.approach import approach, explodes, reach_of
from game.bots.tabletop.ways import Ways
from game.i18n import _
from game.level.model import Cell, steps_apart
from game.level.pathfinding import UNREACHABLE, Route
from game.rules.core.commands import Command, EnterPortal, Interact, SwapItem
from game.rules.core.places import obstacle_to_using
from game.rules.core.state import FULL_CHARGE, Feature, middle
from game.rules.tabletop import (
    Assist,
    DrawWater,
    EndTurn,
    Lead,
    Perform,
    Piece,
    Raise,
    RollDie,
    Strike,
    TabletopDungeon,
    Unleash,
    Walk,
    outcomes,
    situation,
)
from game.rules.tabletop.actions import known_to
from game.rules.tabletop.choices import errands
from game.rules.tabletop.lead import can_lead
from game.rules.tabletop.moves import walks_of_hero
from game.rules.tabletop.outcomes import Odds
from game.ui.describe import monster_lines, pickup_lines
from game.ui.describe_floor import cell_lines, verb_for
from game.ui.hud.action_bar import action_lines
from game.ui.hud.forecasts import intent_line, outcome_lines, outcome_marks
from game.ui.hud.prompts import USES, Use, label_of
from game.ui.sprites.marks import FILL, Mark
from game.ui.tabletop.plans import (
    Intent,
    foresee_with_bots,
    reactions_after,
    safest_first,
    stands_for_actions,
)
from game.ui.tabletop.reactions import Readied
from game.ui.widgets.canvas import Line

# Chosen like an action: to walk without leading the party. No id of an action has a space.
ALONE = "walk alone"
_SEARCH_RADIUS = 40
_ERRANDS: dict[object, Use] = {Raise: "raise", SwapItem: "swap", DrawWater: "well", EnterPortal: "portal"}


class Cursor:
    """A cell among the current hero's choices. It is good until the next command."""

    def __init__(self, dungeon: TabletopDungeon, readied: Readied, people: Collection[int]) -> None:
        self._readied = readied
        self._dungeon, self._hero, self._phase = dungeon, dungeon.current, dungeon.floor.turn.phase
        self._walks, self._foes = walks_of_hero(dungeon), situation.pieces_in_view(dungeon)
        self._walks = {end: path for end, path in self._walks.items() if self._can_be_chosen(path)}
        self._threatened = {cell for piece in self._foes for cell in situation.threatened_by(dungeon, piece)}
        self._uses: dict[str, dict[Cell, Cell]] = {}
        """By action and then by the cell that it is aimed at: where to stand."""
        self._acts_from: set[Cell] = set()
        for action, cell, end in stands_for_actions(dungeon, self._walks):
            self._uses.setdefault(action, {}).setdefault(cell, end)
            self._acts_from |= {end for piece in self._foes if piece.cell == cell}
        self.attacks: dict[Cell, Intent] = {}
        """By the target's cell: the safest walk from which it can be struck."""
        for end in safest_first(dungeon, self._walks) if self._phase != "roll" else ():
            for piece in self._targets_from(end):
                commands = (*self._walk_to(end), Strike(self._hero.id, piece.id))
                self.attacks.setdefault(
                    piece.cell, Intent(commands, _("Strike"), self._walks[end], end, piece)
                )
        self._leads = self._phase == "walk" and can_lead(dungeon) and len(dungeon.party.standing) > 1
        self.usable_actions = [each for each in known_to(dungeon, self._hero) if each in self._uses]
        self.usable_actions += [ALONE] * self._leads
        self.action = ""
        self.plans = outcomes.intents(dungeon)
        self._foresee = cache(partial(foresee_with_bots, dungeon, people))
        self._reactions_after = cache(partial(reactions_after, dungeon))
        self.reactions_now = self._reactions_after(())
        self._intents = dict(self.attacks)
        self.cell = self._hero.cell
        self.go_to_likeliest()

    def choose(self, action: str) -> None:
        """Aim an action from here on, or with none, walk and strike."""
        self.action, self._intents = action, {} if action in self._uses else dict(self.attacks)
        if action in self._uses and self.cell not in self._uses[action]:
            self.go_to_likeliest()

    def choose_next(self) -> None:
        choices = ["", *self.usable_actions, ""]
        self.choose(choices[choices.index(self.action) + 1])

    def reactions_ahead(self) -> set[Assist]:
        """What allies could give where the hero would stand."""
        return self._reactions_after(self.intent.path if self.intent.end else ())

    @property
    def odds(self) -> Odds:
        """Of confirming, with the readied reactions. A walk into a fight shows the strike after it."""
        intent = self.intent
        commands = intent.commands
        if intent.target and len(commands) == 1 and isinstance(commands[0], Walk | Lead):
            commands += (Strike(self._hero.id, intent.target.id),)
        elif not (
            intent.target or self.action in self._uses or isinstance(next(reversed(commands), None), Strike)
        ):
            # What a plain walk would run into is for the walk to reveal.
            commands = (*commands, EndTurn(self._hero.id)) if intent.end and self._dungeon.foe else ()
        return self._foresee(self._readied.around(commands))

    def step(self, dx: int, dy: int) -> None:
        """To the next known cell that way, so that it is never lost in the dark."""
        (x, y), level = self.cell, self._dungeon.level
        ahead = ((x + dx * n, y + dy * n) for n in range(1, max(level.width, level.height)))
        self.cell = next(filter(self._is_known, ahead), self.cell)

    def point_at(self, cell: Cell) -> None:
        """A mouse that is left lying in the dark chooses nothing."""
        if self._is_known(cell):
            self.cell = cell
        else:
            self.go_to_likeliest()

    def go_to_likeliest(self) -> None:
        """The first at which confirming does something: an enemy that allies bar the way to is not one."""
        cells = self._points_of_interest()
        self.cell = next((cell for cell in cells if self._intent_at(cell) != Intent()), cells[0])

    def go_to_next(self) -> None:
        cells = self._points_of_interest()
        self.cell = cells[(cells.index(self.cell) + 1) % len(cells)] if self.cell in cells else cells[0]

    @property
    def intent(self) -> Intent:
        """What confirming would do."""
        return self._intent_at(self.cell)

    def _intent_at(self, cell: Cell) -> Intent:
        if cell not in self._intents:
            intent = (
                self._use_at(cell) or self._errand_at(cell) or self._approach(cell) or self._journey_to(cell)
            )
            # Whoever has noticed a secret door can push it, but nothing says so.
            self._intents[cell] = replace(intent, label="", path=()) if self._is_secret(cell) else intent
        return self._intents[cell]

    def skill_intent(self) -> Intent:
        hero, attack = self._hero, self.attacks.get(self.cell) or next(iter(self.attacks.values()), Intent())
        if attack.target and hero.charge >= FULL_CHARGE and situation.skill_needs_target(self._dungeon, hero):
            return replace(attack, commands=(*attack.commands[:-1], Unleash(hero.id, attack.target.id)))
        return Intent((Unleash(hero.id),))

    def marks(self, clock: float) -> list[Mark]:
        intent, aimed = self.intent, self._uses.get(self.action)
        marks = [Mark("mark/threat", cell, alpha=150) for cell in self._threatened]
        for cell in filter(self._looks_open, self._walks) if self._phase == "walk" and not aimed else ():
            marks += [Mark(FILL, cell, "sky", 45), Mark("mark/reach", cell)]
        marks += [Mark("mark/path", cell) for cell in filter(self._looks_open, intent.path)]
        for cell in filter(self._looks_open, self._blast()):
            marks += [Mark(FILL, cell, "orange", 70), Mark("mark/danger", cell, alpha=130)]
        marks += [Mark("mark/cursor", cell, "negroni") for cell in (() if aimed else self.attacks)]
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
        piece = intent.target or next((each for each in self._foes if each.cell == self.cell), None)
        foreseen = outcome_lines(dungeon, self.odds, intent.target)
        if self.action in self._uses:
            return action_lines(dungeon.content.actions[self.action])[:2] + foreseen
        if piece is None:
            return (pickup_lines(dungeon, middle(self.cell)) or self._feature_lines()) + foreseen
        lines = monster_lines(dungeon.content, piece, dungeon.scale)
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
        """On the hero's own cell, it tells of what is at hand."""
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
        feature = self._feature_at(self.cell)
        return reach_of(self._dungeon, feature) if feature else set()

    def _feature_at(self, cell: Cell) -> Feature | None:
        """One that stands in the way until it is used or struck. A door is walked into instead."""
        dungeon, feature = self._dungeon, self._dungeon.features.get(cell)
        stands = feature and feature.role != "door" and not dungeon.can_walk(cell)
        return feature if stands and dungeon.floor.has_seen(cell) else None

    def _can_be_chosen(self, path: tuple[Cell, ...]) -> bool:
        """Nobody knows what lies behind a closed door."""
        doors = [cell for cell in path[:-1] if not self._dungeon.can_walk(cell)]
        return not doors or all(map(self._looks_open, path))

    def _is_known(self, cell: Cell) -> bool:
        level = self._dungeon.level
        is_inside = 0 <= cell[0] < level.width and 0 <= cell[1] < level.height
        return is_inside and (self._dungeon.floor.has_seen(cell) or cell in self._walks)

    def _looks_open(self, cell: Cell) -> bool:
        dungeon = self._dungeon
        return dungeon.level.is_open(cell) and dungeon.floor.has_seen(cell) and not self._is_secret(cell)

    def _is_secret(self, cell: Cell) -> bool:
        feature = self._dungeon.features.get(cell)
        return feature is not None and feature.marker.secret and feature.state == "closed"

    def _points_of_interest(self) -> list[Cell]:
        """The likeliest first: whom to strike or raise, who is coming, the hero, and the rest."""
        foes = sorted(self._foes, key=lambda piece: piece.distance_to(self._hero.point))
        if aimed := self._uses.get(self.action):
            return [piece.cell for piece in foes if piece.cell in aimed] or list(aimed)
        coming = [piece.cell for piece in foes if piece.alert and self._phase == "walk"]
        things = filter(self._feature_at, self._dungeon.features.keys() & self._dungeon.visible)
        rest = [piece.cell for piece in foes]
        rest += sorted(things, key=lambda cell: (steps_apart(cell, self._hero.cell), cell))
        fallen = [hero.cell for hero in self._dungeon.party.heroes if not hero.standing]
        at_hand = [hero.cell for hero in situation.raisable(self._dungeon)]
        return list(dict.fromkeys([*self.attacks, *at_hand, *coming, self._hero.cell, *fallen, *rest]))

    def _targets_from(self, cell: Cell) -> list[Piece]:
        return list(filter(self._dungeon.is_in_view, situation.targets_from(self._dungeon, cell)))

    def _walk_to(self, cell: Cell) -> tuple[Command, ...]:
        return (Walk(self._hero.id, cell, cell in self._acts_from),) if self._phase == "walk" else ()

    def _use_at(self, cell: Cell) -> Intent | None:
        if self.action not in self._uses:
            return None
        hero, end = self._hero, self._uses[self.action].get(cell)
        if end is None:
            return Intent()
        walk = (Walk(hero.id, end, keeps_turn=True),) * (end != hero.cell)
        name = _(self._dungeon.content.actions[self.action].name)
        target = next((piece for piece in self._foes if piece.cell == cell), None)
        return Intent((*walk, Perform(hero.id, self.action, cell)), name, self._walks[end], end, target)

    def _errand_at(self, cell: Cell) -> Intent | None:
        """On the hero's own cell, it is the most pressing one."""
        dungeon, own = self._dungeon, cell == self._hero.cell
        for command in errands(dungeon):
            if isinstance(command, Interact):
                # A shrine has a price, so it has to be pointed at.
                if own and (feature := dungeon.feature(command.feature)).role != "shrine":
                    return self._approach(feature.cell)
                continue
            use = _ERRANDS[type(command)]
            fallen = [dungeon.hero(command.fallen).cell] if isinstance(command, Raise) else []
            if own or cell in {"well": dungeon.wells, "portal": dungeon.portals}.get(use, fallen):
                return Intent((command,), label_of(use, dungeon, dungeon.current), use=use)
        if own and self._phase == "act" and dungeon.in_shop(self._hero):
            return Intent(label=_(USES["shop"]), use="shop")
        return None

    def _approach(self, cell: Cell) -> Intent | None:
        feature = self._feature_at(cell)
        commands = approach(self._dungeon, feature, self._walks) if feature else ()
        if not (feature and commands):
            return None
        end = commands[0].to if isinstance(commands[0], Walk) else self._hero.cell
        return Intent(commands, verb_for(feature), self._walks[end], end, feature=feature)

    def _journey_to(self, cell: Cell) -> Intent:
        dungeon, hero = self._dungeon, self._hero
        if self._phase == "walk" and cell in self._walks:
            path, target = self._walks[cell], next(iter(self._targets_from(cell)), None)
            if self._leads and self.action != ALONE:
                return Intent((Lead(hero.id, cell),), _("Lead the party"), path, cell, target)
            return Intent(self._walk_to(cell), _("Walk") if path else _("Stay"), path, cell, target)
        known = dungeon.level.is_open(cell) and dungeon.floor.has_seen(cell)
        if (
            known
            and cell != hero.cell
            and can_lead(dungeon)
            and self.action != ALONE
            and (march := March(dungeon, cell)).is_possible
        ):
            feature, path = self._feature_at(cell), tuple(march.route.path_from(hero.cell))
            if feature and not obstacle_to_using(dungeon, hero, feature):
                return Intent((), verb_for(feature), path, march=march, feature=feature)
            return Intent(
                (), _("Lead the party") if len(dungeon.party.standing) > 1 else _("March"), path, march=march
            )
        if self._phase == "roll":
            return Intent((RollDie(hero.id),))
        if known and self._phase == "walk":
            route = Route(Ways(dungeon, ()).open, [cell], _SEARCH_RADIUS)
            end = min(self._walks, key=route.steps_from)
            if end != hero.cell and route.steps_from(end) != UNREACHABLE:
                return Intent(self._walk_to(end), _("Walk"), self._walks[end], end)
        return Intent()
