"""This module says in words what a choice would do and what enemies will do."""

from collections.abc import Iterator

from game.content.registry import Registry
from game.i18n import _
from game.rules.core.state import Actor
from game.rules.tabletop import Piece, TabletopDungeon
from game.rules.tabletop.forecasts import Forecast
from game.rules.tabletop.outcomes import Fate, Odds, Outcome
from game.ui.causes import cause_text
from game.ui.names import name_of
from game.ui.widgets.canvas import Line

_OTHER_OUTCOMES = 2


def forecast_lines(
    dungeon: TabletopDungeon, forecast: Forecast, target: Piece | None, is_own: bool = True
) -> list[Line]:
    """Describe what a choice does, and apart from that what the end of the round will cost the heroes."""
    parts = {
        _("Your action:") if is_own else _("Their action:"): outcome_lines(dungeon, forecast.action, target),
        _("The end of the round:"): loss_lines(dungeon, forecast.round_end),
    }
    told = [line for heading, lines in parts.items() if lines for line in [(heading, "gold"), *lines]]
    return (
        [*told, (_("New enemies appear, and may strike too."), "orange")] if forecast.calls_enemies else told
    )


def warning_of(dungeon: TabletopDungeon, forecast: Forecast) -> str:
    """Say whom a move would fell and by what."""
    outcomes = [*(outcome for outcome, _chance in forecast.action), forecast.round_end]
    lines = []
    for hero in sorted(forecast.felled):
        fate = next(each.fate_of(hero) for each in outcomes if hero in each.fallen_heroes)
        lines += [text for text, _colour in _losses(dungeon, fate)]
    return "\n".join([_("This move can fell a hero."), *lines])


def loss_lines(dungeon: TabletopDungeon, outcome: Outcome) -> list[Line]:
    """Describe each loss of a hero's health, with its cause."""
    return [line for fate in outcome.fates if not dungeon.piece(fate.id) for line in _losses(dungeon, fate)]


def _losses(dungeon: TabletopDungeon, fate: Fate) -> Iterator[tuple[str, str]]:
    """Yield a line for each cause of a hero's losses: "Warrior -4, Powder barrel, lit by Firebrand"."""
    content = dungeon.content
    name = name_of(content, dungeon.hero(fate.id).kind)
    for loss in fate.losses:
        yield f"{name} -{loss.damage}, {cause_text(content, loss.cause, loss.origin)}", "rose"
    if fate.falls:
        yield _("{hero} falls!").format(hero=name), "rose"


def outcome_lines(dungeon: TabletopDungeon, odds: Odds, target: Piece | None) -> list[Line]:
    """Describe the likeliest outcome, and then how the others differ from it."""
    (likeliest, chance), *others = odds
    said = list(_sentences(dungeon, likeliest, target))
    lines: list[Line] = [*said]
    for outcome, probability in others[:_OTHER_OUTCOMES]:
        news = [line[0] for line in _sentences(dungeon, outcome, target) if line not in said]
        lines.append((f"{probability:.0%}: {'; '.join(news) or _('it does not land')}", "gold"))
    heading = _("{chance} likely:").format(chance=f"{chance:.0%}")
    return [(heading, "gold"), *lines] if others else lines


def _sentences(dungeon: TabletopDungeon, outcome: Outcome, target: Piece | None) -> Iterator[tuple[str, str]]:
    hero = dungeon.current
    for fate in sorted(outcome.fates, key=lambda fate: dungeon.piece(fate.id) is None):
        actor = _actor(dungeon, fate.id)
        if actor is target and fate.hurt:
            text = _("You deal {damage}: a kill") if fate.falls else _("You deal {damage}")
            yield text.format(damage=fate.hurt), "lime"
        elif not isinstance(actor, Piece):
            yield from _losses(dungeon, fate)
        if parts := _parts(
            dungeon.content,
            fate,
            with_harm=actor is not target and isinstance(actor, Piece),
            moves=actor is not hero,
        ):
            yield f"{name_of(dungeon.content, actor.kind)}: {', '.join(parts)}", "ice"
    if outcome.flees:
        yield _("Out of its reach: the fight ends"), "silver"


def _parts(content: Registry, fate: Fate, with_harm: bool, moves: bool) -> list[str]:
    parts = {
        f"-{fate.hurt}": with_harm and fate.hurt,
        _("falls"): with_harm and fate.falls,
        f"+{fate.healed}": fate.healed,
        _("moves"): moves and fate.to and not fate.falls,
        **{_(content.statuses[status].name): not fate.falls for status in fate.statuses},
    }
    return [part for part, holds in parts.items() if holds]


def intent_line(dungeon: TabletopDungeon, intents: Outcome, piece: Piece) -> Line:
    fate = intents.fate_of(piece.id)
    deeds = [_("moves")] if fate.to else []
    deeds += _blows(dungeon, fate)
    deeds = deeds or [_("waits") if piece.alert else _("has not seen you")]
    return _("At the round's end: {deeds}").format(deeds=", ".join(deeds)), "orange"


def _blows(dungeon: TabletopDungeon, fate: Fate) -> list[str]:
    heroes = dungeon.party.heroes
    return [f"{name_of(dungeon.content, heroes[n].kind)} -{hurt}" for n, hurt in fate.hits if n < len(heroes)]


def _actor(dungeon: TabletopDungeon, actor: int) -> Actor:
    return dungeon.piece(actor) or dungeon.hero(actor)
