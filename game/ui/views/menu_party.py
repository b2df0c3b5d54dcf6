"""The start screen has four places for the party, each with a class and a person or a bot."""

from functools import partial

from msgspec.structs import replace

from game.content.actors import HeroKind
from game.content.registry import Registry
from game.i18n import _
from game.setup import LONGEST_NAME, Setup
from game.storage.profile import mode_key
from game.ui import art
from game.ui.app.window import App
from game.ui.describe_shots import shot_lines
from game.ui.dialogs.list_view import Entry, ListView
from game.ui.dialogs.prompt_view import PromptView
from game.ui.input.seats import Seats
from game.ui.names import name_of, portrait_of
from game.ui.view import GameView
from game.ui.views.menu_lists import best_line
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import paint_devices
from game.ui.widgets.widgets import side_by_side

HEIGHT = 66
_PLACES = 4
_CARD_HEIGHT = 50


def paint_party(canvas: Canvas, room: Box, screen: GameView) -> None:
    app, ui = screen.app, screen.ui
    heroes, bots = app.choices.heroes, app.choices.bots
    people = [place for place in range(len(heroes)) if place not in bots]
    seats = Seats(people)
    seats.seat(app.input.devices)
    for place, column in enumerate(side_by_side(room, _PLACES, 2)):
        card = column._replace(height=_CARD_HEIGHT)
        focused = ui.cell(("hero", place), card, partial(_pick, app, min(place, len(heroes))))
        canvas.panel(*card, "button_focus" if focused else "slot")
        if focused:
            canvas.panel(*card.inset(-1), "focus")
        if place >= len(heroes):
            canvas.text("+", card.centre[0], card.centre[1] - font.LINE_HEIGHT, "steel", "centre", 2)
            continue
        picture = art.texture(portrait_of(app.content, heroes[place]))
        canvas.image_within(picture, Box(card.x, card.y + 3, card.width, 32))
        name = font.shorten(name_of(app.content, heroes[place]), card.width - 2)
        canvas.text(name, card.centre[0], card.bottom - 13, align="centre")
        if len(people) > 1:
            paint_devices(canvas, seats.devices_of(place), app.input.last_device, card.x + 11, card.y + 2)
        button = column._replace(y=card.bottom + 2, height=HEIGHT - _CARD_HEIGHT - 2)
        ui.button(
            _("Bot")
            if place in bots
            else font.shorten(app.choices.player_at(place), column.width - 6) or _("Player"),
            button,
            partial(_toggle_bot, app, place),
            ("bot", place),
        )


def paint_chase(canvas: Canvas, room: Box, app: App) -> None:
    canvas.panel(*room, "inset")
    for index, (sign, colour) in enumerate(
        {"*": "silver", "$": "gold", "#": "white", "@": "negroni", "%": "orchid"}.items()
    ):
        canvas.text(sign, room.centre[0] + (index - 2) * 30, room.y + 12, colour, "centre", 2)
    best = best_line(app.profile.best.get(mode_key("chase", app.choices.difficulty)))
    canvas.paragraph(best, room.x + 4, room.y + 40, room.width - 8, "silver", "centre")


def _toggle_bot(app: App, place: int) -> None:
    app.choices = replace(app.choices, bots=tuple(sorted(set(app.choices.bots) ^ {place})))


def _pick(app: App, place: int) -> None:
    def choose(kind: str | None) -> None:
        app.choices = with_hero(app.choices, place, kind)

    party = app.choices.heroes
    entries = [
        Entry(
            _(hero.name),
            about_hero(app.content, hero, app.choices.mode),
            partial(choose, kind),
            portrait_of(app.content, kind),
        )
        for kind, hero in app.content.heroes.items()
        if place < len(party) or kind not in party
    ]
    if place < len(party) and place not in app.choices.bots:
        about: list[Line] = [_("Friends see this name in turns, in the chat and in the recap.")]
        entries.append(Entry(_("Player's name"), about, partial(_ask_name, app, place)))
    if place < len(party) and len(party) > 1:
        entries.append(Entry(_("Nobody"), [_("Leave this place empty.")], partial(choose, None)))
    present = list(app.content.heroes).index(party[place]) if place < len(party) else 0
    app.push(ListView(app, _("Choose a hero"), entries, _("Choose"), present))


def _ask_name(app: App, place: int) -> None:
    def rename(name: str) -> None:
        app.choices = with_name(app.choices, place, name)

    app.push(PromptView(app, _("Player's name"), app.choices.player_at(place), rename, LONGEST_NAME))


def with_name(setup: Setup, place: int, name: str) -> Setup:
    names = [*setup.names, *[""] * _PLACES][: len(setup.heroes)]
    names[place] = name
    return replace(setup, names=tuple(names))


def with_hero(setup: Setup, place: int, kind: str | None) -> Setup:
    """Return a setup with a class in a place, or with that place removed if `kind` is None.

    A class that is already in the party swaps places with the one there. An added hero is a bot.
    """
    heroes = list(setup.heroes)
    if kind is None:
        del heroes[place]
        bots = tuple(bot - (bot > place) for bot in setup.bots if bot != place)
        names = setup.names[:place] + setup.names[place + 1 :]
        return replace(setup, heroes=tuple(heroes), bots=bots, names=names)
    if place == len(heroes):
        return replace(setup, heroes=(*heroes, kind), bots=(*setup.bots, place))
    if kind in heroes:
        heroes[heroes.index(kind)] = heroes[place]
    heroes[place] = kind
    return replace(setup, heroes=tuple(heroes))


def about_hero(content: Registry, hero: HeroKind, mode: str | None) -> list[Line]:
    from game.rules.core.actor_figures import SCALE  # the menu itself needs no rules
    from game.ui.describe import rule_lines, skill_line, stat_lines

    scale, shots = (
        (SCALE["action"], shot_lines(hero.attacks)) if mode == "action" else (SCALE["tabletop"], [])
    )
    figures = ", ".join(stat_lines(hero.stats, scale, signed=False))
    effects = [
        (line, "ice")
        for line in (
            skill_line(content, hero.skill, scale, hero.stats),
            *rule_lines(content, hero, scale, figures=hero.stats),
        )
    ]
    return [(_(hero.description), "white"), "", (figures, "lime"), *shots, *effects]
