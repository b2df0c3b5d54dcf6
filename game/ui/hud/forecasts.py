"""This module says in words what a choice would do and what enemies will do."""

from collections.abc import Iterator
from string import ascii_uppercase

from game.content.registry import Registry
from game.i18n import _
from game.rules.core.state import Actor
from game.rules.tabletop import Piece, TabletopDungeon, situation
from game.rules.tabletop.forecasts import Forecast
from game.rules.tabletop.outcomes import Odds, Outcome, PieceOutcome
from game.ui.causes import cause_text
from game.ui.names import name_of
from game.ui.widgets.canvas import Line

_OTHER_OUTCOMES = 2
_FOES_TOLD = 3


def forecast_lines(
    dungeon: TabletopDungeon, forecast: Forecast, target: Piece | None, is_own: bool = True
) -> list[Line]:
    """Describe what a choice does, and apart from that what the end of the round will do."""
    action, heading = (
        outcome_lines(dungeon, forecast.action, target),
        _("Your action:") if is_own else _("Their action:"),
    )
    lines: list[Line] = [(heading, "gold"), *action] if action else []
    if action and forecast.fight_goes_on:
        lines.append((_("The same hero rolls again"), "silver"))
    if forecast.calls_enemies:
        lines.append((_("New enemies appear, and may strike too."), "orange"))
    lines += round_end_lines(dungeon, forecast.round_end)
    return lines + _waiting_attack_lines(dungeon, forecast) + _spared_lines(dungeon, forecast)


def round_end_lines(dungeon: TabletopDungeon, round_end: Outcome) -> list[Line]:
    """Describe what the end of the round will cost each hero, and the enemies that it hurts most."""
    foes = sorted((fate for fate in round_end.fates if dungeon.piece(fate.id)), key=lambda fate: -fate.hurt)
    lines = loss_lines(dungeon, round_end)
    lines += [(text, "ice") for fate in foes[:_FOES_TOLD] for text, _colour in _losses(dungeon, fate)]
    return [(_("The end of the round:"), "gold"), *lines] if lines else []


def _waiting_attack_lines(dungeon: TabletopDungeon, forecast: Forecast) -> list[Line]:
    """Name each enemy whose marked attack lands neither after the choice nor at the end of the round."""
    outcomes = (forecast.action[0][0], forecast.round_end)
    return [
        (
            _("{monster}: its marked attack does not land yet").format(monster=name_on_board(dungeon, piece)),
            "steel",
        )
        for piece in situation.pieces_in_view(dungeon)
        if piece.threat
        and not any(piece.threat in each.landed or each.fate_of(piece.id).falls for each in outcomes)
    ]


def _spared_lines(dungeon: TabletopDungeon, forecast: Forecast) -> list[Line]:
    """Name the heroes who stand under a marked attack as it lands, and still get a roll to leave it."""
    lingering = (
        hero.id
        for hero in dungeon.party.standing
        if hero is not dungeon.current
        and (mark := dungeon.floor.lingering.get(hero.id))
        and dungeon.piece(mark.monster)
    )
    spared = dict.fromkeys([*lingering, *forecast.action[0][0].spared, *forecast.round_end.spared])
    names = ", ".join(name_of(dungeon.content, dungeon.hero(hero).kind) for hero in spared)
    text = _("The marked attack waits for their own roll: {heroes}")
    return [(text.format(heroes=names), "steel")] if spared else []


def letter_of(dungeon: TabletopDungeon, actor: Actor) -> str:
    """Return the letter that tells an enemy from the others of its kind in view, if there are any."""
    alike = [each.id for each in situation.pieces_in_view(dungeon) if each.kind == actor.kind]
    return dict(zip(alike, ascii_uppercase, strict=False)).get(actor.id, "") if len(alike) > 1 else ""


def name_on_board(dungeon: TabletopDungeon, actor: Actor) -> str:
    return f"{name_of(dungeon.content, actor.kind)} {letter_of(dungeon, actor)}".rstrip()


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


def _losses(dungeon: TabletopDungeon, fate: PieceOutcome) -> Iterator[tuple[str, str]]:
    """Yield a line for each cause of a piece's losses: "Warrior -4, Powder barrel, lit by Firebrand"."""
    content = dungeon.content
    name = name_on_board(dungeon, dungeon.actor(fate.id))
    for loss in fate.losses:
        yield f"{name} -{loss.damage}, {cause_text(content, loss.cause, loss.origin)}", "rose"
    if fate.falls:
        yield (
            (f"{name}: {_('falls')}" if dungeon.piece(fate.id) else _("{hero} falls!").format(hero=name)),
            "rose",
        )


def outcome_lines(dungeon: TabletopDungeon, odds: Odds, target: Piece | None) -> list[Line]:
    """Describe the likeliest outcome, and then how the others differ from it."""
    (likeliest, chance), *others = odds
    said = list(_sentences(dungeon, likeliest, target))
    lines: list[Line] = [*said]
    for outcome, probability in others[:_OTHER_OUTCOMES]:
        other = list(_sentences(dungeon, outcome, target))
        news = [line[0] for line in other if line not in said]
        missing = [_("without “{part}”").format(part=line[0]) for line in said if line not in other]
        if difference := news or missing[:1]:
            lines.append((f"{probability:.0%}: {'; '.join(difference)}", "gold"))
    heading = _("{chance} likely:").format(chance=f"{chance:.0%}")
    return [(heading, "gold"), *lines] if len(lines) > len(said) else lines


def dealt_text(fate: PieceOutcome) -> str:
    return (_("You deal {damage}: a kill") if fate.falls else _("You deal {damage}")).format(damage=fate.hurt)


def _sentences(dungeon: TabletopDungeon, outcome: Outcome, target: Piece | None) -> Iterator[tuple[str, str]]:
    hero = dungeon.current

    def place_in_list(fate: PieceOutcome) -> tuple[bool, bool]:
        return dungeon.piece(fate.id) is None, dungeon.piece(fate.id) is not target

    for fate in sorted(outcome.fates, key=place_in_list):
        actor = dungeon.actor(fate.id)
        if actor is target and fate.hurt:
            has_namesakes = letter_of(dungeon, actor)
            yield (
                f"{name_on_board(dungeon, actor)}: {dealt_text(fate)}" if has_namesakes else dealt_text(fate),
                "lime",
            )
        elif not isinstance(actor, Piece):
            yield from _losses(dungeon, fate)
        if parts := _parts(
            dungeon.content,
            fate,
            with_harm=actor is not target and isinstance(actor, Piece),
            moves=actor is not hero or target is not None,
        ):
            yield f"{name_on_board(dungeon, actor)}: {', '.join(parts)}", "ice"
    if outcome.flees:
        yield _("Out of its reach: the fight ends"), "silver"


def _parts(content: Registry, fate: PieceOutcome, with_harm: bool, moves: bool) -> list[str]:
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


def _blows(dungeon: TabletopDungeon, fate: PieceOutcome) -> list[str]:
    heroes = dungeon.party.heroes
    return [f"{name_of(dungeon.content, heroes[n].kind)} -{hurt}" for n, hurt in fate.hits if n < len(heroes)]
