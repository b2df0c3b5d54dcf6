"""The lobby shows who plays which hero, before a shared game begins and from its pause menu."""

from functools import partial

from msgspec.structs import replace

from game.content.tuning import DUNGEON_MODES
from game.i18n import _
from game.net.addresses import format_addresses
from game.net.messages import plain
from game.net.seating import HOST_DESK, Seat, places_of
from game.net.server import Server
from game.net.session import Session
from game.rules.core.state import MAX_HEROES
from game.setup import LONGEST_NAME, plain_name
from game.ui import art
from game.ui.app.window import App
from game.ui.describe_house_rules import house_rules_count
from game.ui.dialogs.chat_view import ChatView
from game.ui.dialogs.list_view import Entry, ListView
from game.ui.dialogs.prompt_view import PromptView
from game.ui.dialogs.question_view import QuestionView
from game.ui.hud.house_rules import ICON, paint_house_rule_icons
from game.ui.hud.talk import Talk
from game.ui.names import MODE_NAMES, PlayMode, name_of, portrait_of
from game.ui.unlocks import open_difficulties
from game.ui.view import GameView
from game.ui.views.menu_party import about_hero, with_name
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, wrap_lines
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, Action, side_by_side

_CARD_HEIGHT, _BUTTON_HEIGHT = 62, 14
_TITLE_WIDTH = 170


class LobbyView(GameView):
    see_through = True

    def __init__(
        self, app: App, session: Session, talk: Talk, buttons: dict[str, Action], is_open: bool
    ) -> None:
        """Show the lobby. The last of the `buttons` goes back, and the party can change while `is_open`."""
        super().__init__(app)
        self._session, self._talk, self._buttons, self._is_open = session, talk, buttons, is_open
        self._server = session if isinstance(session, Server) else None
        self.ui.focus = next(iter(buttons)) if len(buttons) > 1 else _("Chat")

    def paint(self, canvas: Canvas) -> None:
        room = paint_dialog(canvas, self._title, 420, 240)
        buttons: dict[str, Action] = {_("Chat"): lambda: self.app.push(ChatView(self.app, self._session))}
        if self._server:
            buttons[_("Copy invitation")] = self._copy
        buttons |= self._buttons
        for (label, action), box in zip(
            buttons.items(), side_by_side(bottom_row(room), len(buttons)), strict=True
        ):
            self.ui.button(label, box, action, main=label == _("Start"))
        if not self._session.seats:
            canvas.text(_("Connecting…"), *room.centre, "lemon", "centre")
            return
        self._paint_invitation(canvas, room)
        cards = room._replace(y=room.y + 2 * font.LINE_HEIGHT + GAP, height=_CARD_HEIGHT)
        for place, card in enumerate(side_by_side(cards, MAX_HEROES)):
            self._paint_place(canvas, card, place)
        top = cards.bottom + _BUTTON_HEIGHT * (2 if self._server and self._is_playing else 1) + GAP
        if self._can_change_terms and self._server:
            row = room._replace(y=top, height=BUTTON_HEIGHT)
            self._paint_terms(row, self._server)
            top = row.bottom + 3
        elif (welcome := self._session.welcome) and welcome.house_rules:
            row = room._replace(y=top, height=ICON)
            paint_house_rule_icons(canvas, self.ui, row, welcome.content, welcome.house_rules)
            top = row.bottom + 3
        page = room._replace(y=top, height=above_buttons(room).bottom - top)
        canvas.panel(*page, "inset")
        rows = wrap_lines(self._talk.lines, page.width - 8)[-((page.height - 4) // font.LINE_HEIGHT) :]
        canvas.lines(rows, page.x + 4, page.y + 3)

    @property
    def _can_change_terms(self) -> bool:
        """Return whether this is the host's lobby of a new run on generated floors."""
        server = self._server
        return bool(self._is_open and server and not server.setup.map and server.setup.mode != "chase")

    def _paint_terms(self, row: Box, server: Server) -> None:
        app, setup = self.app, server.setup
        modes: dict[PlayMode, str] = {each: _(MODE_NAMES[each]) for each in DUNGEON_MODES}
        # A difficulty that came with a typed seed or a command line stays on offer.
        allowed = {
            *open_difficulties(server.content, app.profile.feats, not setup.wants_memory),
            setup.difficulty,
        }
        difficulties = {
            key: _(each.name) for key, each in server.content.difficulties.items() if key in allowed
        }
        mode, difficulty, house_rules = side_by_side(row, 3)
        self.ui.choice("mode", mode, modes, setup.mode, lambda each: server.choose(replace(setup, mode=each)))
        self.ui.choice(
            "difficulty",
            difficulty,
            difficulties,
            setup.difficulty,
            lambda key: server.choose(replace(setup, difficulty=key)),
        )
        count = house_rules_count(setup.house_rules) if setup.house_rules else ""
        self.ui.field("house rules", house_rules, count, _("No house rules"), app.go.house_rules)

    @property
    def _title(self) -> str:
        if not (self._is_open and (welcome := self._session.welcome)):
            return _("Lobby") if self._is_open else _("Players")
        heading = font.shorten(_(plain(welcome.adventure)), _TITLE_WIDTH) if welcome.adventure else _("Lobby")
        words = [heading, _(MODE_NAMES[welcome.mode]) if welcome.mode else _("The saved run")]
        difficulty = _(welcome.content.difficulties[welcome.difficulty].name)
        return " · ".join(words if welcome.mode == "chase" else [*words, difficulty])

    def _paint_invitation(self, canvas: Canvas, room: Box) -> None:
        lines = [_("Pick your hero. The host starts the game.")] if self._is_open else []
        if server := self._server:
            lines = [
                f"{_('Address')}: {format_addresses(server.addresses)}",
                f"{_('Code')}: {server.code}",
            ]
        for row, line in enumerate(lines):
            canvas.text(
                line, room.centre[0], room.y + row * font.LINE_HEIGHT, "lemon", "centre", max_width=room.width
            )

    def _paint_place(self, canvas: Canvas, card: Box, place: int) -> None:
        session, server = self._session, self._server
        seat = session.seats[place] if place < len(session.seats) else None
        action: Action | None = None
        if self._is_open and seat and (seat.desk == session.desk or (server and seat.desk is None)):
            action = partial(self._pick, place)
        elif self._is_open and server and not seat:
            action = server.seating.add_bot
        focused = action is not None and self.ui.cell(("place", place), card, action)
        canvas.panel(*card, "button_focus" if focused else "slot")
        if focused:
            canvas.panel(*card.inset(-1), "focus")
        if seat is None:
            canvas.text(
                _("Add a bot") if action else "—", card.centre[0], card.centre[1] - 5, "steel", "centre"
            )
            return
        canvas.image_within(
            art.texture(portrait_of(session.content, seat.kind)), Box(card.x, card.y + 3, card.width, 32)
        )
        canvas.text(
            name_of(session.content, seat.kind),
            card.centre[0],
            card.bottom - 24,
            align="centre",
            max_width=card.width - 2,
        )
        label, colour = self._holder_of(seat)
        canvas.text(label, card.centre[0], card.bottom - 13, colour, "centre", max_width=card.width - 2)
        self._paint_seat_buttons(card._replace(y=card.bottom + 2, height=_BUTTON_HEIGHT), seat, place)

    def _paint_seat_buttons(self, row: Box, seat: Seat, place: int) -> None:
        server = self._server
        if server and seat.desk != HOST_DESK and (seat.desk is not None or self._is_open):
            self.ui.button(_("Remove"), row, partial(self._remove, server, place), ("remove", place))
            row = row._replace(y=row.bottom + 1)
        if seat.desk == self._session.desk and not self._is_playing:
            ask = partial(
                PromptView, self.app, _("Your name"), seat.name, partial(self._rename, place), LONGEST_NAME
            )
            self.ui.button(_("Your name"), row, lambda: self.app.push(ask()), ("name", place))
        if not (self._is_playing and seat.has_person):
            return
        if seat.desk == self._session.desk:
            self.ui.button(_("Take a break"), row, self._take_break, ("rest", place))
        elif server and seat.desk is not None:
            self.ui.button(_("Let a bot play"), row, partial(server.rest, True, seat.desk), ("rest", place))

    @property
    def _is_playing(self) -> bool:
        return not self._is_open and (self._server is None or self._server.host is not None)

    def _take_break(self) -> None:
        """Leave this desk's heroes to a bot, and close the pause menu, from which this View was opened."""
        self._session.rest(True)
        self.app.pop(self.app.views[self.app.views.index(self) - 1])

    def _holder_of(self, seat: Seat) -> tuple[str, str]:
        if seat.desk == self._session.desk:
            return seat.name or _("You"), "lime"
        if seat.desk is None:
            return _("Bot"), "steel"
        if not seat.is_played:
            return _("Away") if seat.is_away else _("On a break"), "rose"
        return seat.name or _("Friend"), "ice"

    def on_back(self) -> None:
        list(self._buttons.values())[-1]()

    def _copy(self) -> None:
        if server := self._server:
            self.app.set_clipboard_text(f"{format_addresses(server.addresses)} {server.code}")
            self.app.notify(_("The address and the code are copied."))

    def _pick(self, place: int) -> None:
        session = self._session
        held = [
            seat.kind for other, seat in enumerate(session.seats) if seat.desk is not None and other != place
        ]
        free = {kind: hero for kind, hero in session.content.heroes.items() if kind not in held}
        entries = [
            Entry(
                _(hero.name),
                about_hero(session.content, hero, session.welcome.mode if session.welcome else None),
                partial(session.pick, place, kind),
                portrait_of(session.content, kind),
            )
            for kind, hero in free.items()
        ]
        present = next((n for n, kind in enumerate(free) if kind == session.seats[place].kind), 0)
        self.app.push(ListView(self.app, _("Choose a hero"), entries, _("Choose"), present))

    def _rename(self, place: int, typed: str) -> None:
        """Name a place's player, here and on the start screen, which keeps the name for the next game."""
        session, app, name = self._session, self.app, plain_name(typed)
        session.rename(place, name)
        people = (each for each in range(len(app.choices.heroes)) if each not in app.choices.bots)
        for own, chosen in zip(places_of(session.seats, session.desk), people, strict=False):
            if own == place:
                app.choices = with_name(app.choices, chosen, name)

    def _remove(self, server: Server, place: int) -> None:
        if (desk := server.seats[place].desk) is None:
            server.seating.remove_bot(place)
            return
        choices = [(_("Remove"), partial(server.remove, desk)), (_("Cancel"), None)]
        self.app.push(
            QuestionView(self.app, _("Remove this player? They cannot join this game again."), choices)
        )
