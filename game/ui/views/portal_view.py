"""This View asks which way to go on and in which mode, and whether to try the vault first."""

from functools import partial

from game.campaign import AtPortal, Descend, EnterVault, NextMapFailed, Vote
from game.campaign.stages.vault import terms
from game.campaign.ways import is_hidden
from game.content.tuning import Mode
from game.host import Host
from game.i18n import _
from game.rules.core.events import Event
from game.ui import art
from game.ui.current_run import CurrentRun
from game.ui.describe_ways import errand_term
from game.ui.dialogs.notice_view import NoticeView
from game.ui.hud.build import paint_build_button
from game.ui.hud.way_card import MODE_PICTURES, paint_votes, paint_way
from game.ui.input import Control, Device
from game.ui.input.controls import DIRECTIONS
from game.ui.names import MODE_NAMES, MODE_SUMMARIES
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP, TITLE_HEIGHT, bottom_row, paint_dialog, paint_sheet
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side

_CARD_HEIGHT = 166


class PortalView(GameView):
    see_through = True

    def __init__(self, current_run: CurrentRun) -> None:
        super().__init__(current_run.app)
        self._current_run, self._game = current_run, current_run.dungeon_game
        self._ways, self._vault = self._game.ways, 0
        hidden = (number for number, way in enumerate(self._ways) if is_hidden(self._game.content, way))
        self._way = next(hidden, 0)
        self._device: Device | None = None
        """These keys or this pad is giving the press in hand. There is none during a click."""
        self.ui.focus = ("way", self._way) if self._ways else self._game.dungeon.mode
        self.ui.guard()

    # Painting.

    def paint(self, canvas: Canvas) -> None:
        stage = self._game.state.stage
        if self.app.in_front is not self or not isinstance(stage, AtPortal):
            return
        title = _("Floor {depth} is cleared").format(depth=self._game.state.floor.depth)
        if self._ways:
            # The focus is lost while another View covers this one.
            self.ui.focus = self.ui.focus or ("way", self._way)
            room = paint_sheet(canvas, " · ".join([title, _("Choose a way down")]))
            self._paint_ways(canvas, room._replace(height=_CARD_HEIGHT), stage)
            self._paint_notes(canvas, room._replace(y=room.y + _CARD_HEIGHT + 3), stage)
            self._paint_buttons(bottom_row(room), stage)
        else:
            self._paint_modes(canvas, room := paint_dialog(canvas, title, 400, 210))
        paint_build_button(canvas, self, room.right, room.y - TITLE_HEIGHT - 3, self._show_build)

    def _paint_ways(self, canvas: Canvas, room: Box, stage: AtPortal) -> None:
        cards = side_by_side(room, 3, GAP)
        indent = (room.right - cards[len(self._ways) - 1].right) // 2
        for number, (way, card) in enumerate(zip(self._ways, cards, strict=False)):
            is_chosen = number == self._way
            card = card._replace(x=card.x + indent, y=card.y - (2 if is_chosen else 0))
            has_focus = self.ui.cell(("way", number), card, partial(self._choose, number))
            paint_way(canvas, card, self._game, way, is_chosen, self.app.clock)
            paint_votes(canvas, card, self._game, [vote for vote in stage.votes if vote.way == number])
            if has_focus:
                canvas.panel(*card.inset(-2), "focus")

    def _paint_notes(self, canvas: Canvas, room: Box, stage: AtPortal) -> None:
        """Paint a line on whatever has the focus, one on the errand, and what the party has to do next."""
        run, focus = self._current_run, self.ui.focus
        pointed = {("way", number): way for number, way in enumerate(self._ways)}
        way = pointed.get(focus, self._ways[self._way]) if isinstance(focus, tuple) else self._ways[self._way]
        about = _(self._game.content.places[way.place].description)
        if focus in ("vault", "field"):
            about = self._why_vault_is_closed() or self._vault_terms()
        elif focus == "close":
            about = _("Go on with the votes that have been given.")
        elif mode := next((each for each in MODE_PICTURES if each == focus), None):
            about = _(MODE_SUMMARIES[mode])
        step = _("Choose a way, and then how to play it. Everyone arrives at full health.")
        if len(self._voters) > 1:
            awaited = ", ".join(map(run.title_of, stage.yet_to_vote(self._voters)))
            step = _("Vote for a way and a mode. Yet to vote: {heroes}").format(heroes=awaited)
        errand = errand_term(self._game.content.errands[way.errand]) if way.errand else None
        task = f"{errand.heading}. {errand.about}" if errand else ""
        for row, (text, colour) in enumerate(((about, "white"), (task, "ice"), (step, "steel"))):
            top = room.y + row * font.LINE_HEIGHT
            canvas.text(text, room.centre[0], top, colour, "centre", max_width=room.width)

    def _paint_buttons(self, row: Box, stage: AtPortal) -> None:
        host = self._current_run.host
        closes = isinstance(host, Host) and len(self._voters) > 1
        has_field = self._has_choice_of_field
        places = iter(side_by_side(row, 3 + has_field + closes))
        for mode in MODE_PICTURES:
            self.ui.button(_(MODE_NAMES[mode]), next(places), partial(self._go, mode), key=mode, main=True)
        if closes and isinstance(host, Host):
            self.ui.button(
                _("Close the vote"),
                next(places),
                partial(self._close_vote, host),
                key="close",
                enabled=bool(stage.votes),
            )
        self._add_vault_button(next(places))
        if has_field:
            self._add_choice_of_field(next(places))

    def _paint_modes(self, canvas: Canvas, room: Box) -> None:
        """Paint a portal that has only one way on."""
        text = _("Everyone arrives at full health. How will you play the next floor?")
        canvas.paragraph(text, room.x, room.y, room.width, "silver", "centre")
        *modes, vault = side_by_side(Box(room.x, room.y + 24, room.width, room.height - 24), 3, GAP)
        for (mode, picture), card in zip(MODE_PICTURES.items(), modes, strict=True):
            button = _paint_card(canvas, card, picture, _(MODE_SUMMARIES[mode]))
            self.ui.button(_(MODE_NAMES[mode]), button, partial(self._go, mode), key=mode, main=True)
        button = _paint_card(
            canvas, vault, "pickup/coin_pile", self._why_vault_is_closed() or self._vault_terms()
        )
        if self._has_choice_of_field:
            self._add_choice_of_field(button._replace(y=button.y - BUTTON_HEIGHT - 2))
        self._add_vault_button(button)

    # The vault.

    def _vault_terms(self) -> str:
        vault = self._game.content.loot.vaults[self._vault]
        (stake, prize), size = terms(self._game, vault), "{}×{}".format(*vault.size)
        about = _("One game of Chase on {size} cells. Stake {stake} of {purse} coins to win {prize}.")
        return about.format(size=size, stake=stake, purse=self._game.state.party.coins, prize=prize)

    def _why_vault_is_closed(self) -> str:
        if self._game.state.vault is not None:
            return _("The vault has been tried.")
        _stake, prize = terms(self._game, self._game.content.loot.vaults[self._vault])
        return "" if prize else _("There is nothing to stake.")

    @property
    def _has_choice_of_field(self) -> bool:
        return len(self._game.content.loot.vaults) > 1 and not self._why_vault_is_closed()

    def _add_choice_of_field(self, box: Box) -> None:
        """Add the choice of the vault's field. Each is named by its prize, and the note gives its size."""
        prizes = (terms(self._game, vault)[1] for vault in self._game.content.loot.vaults)
        fields = {n: _("Prize: {coins}").format(coins=prize) for n, prize in enumerate(prizes)}
        self.ui.choice("field", box, fields, self._vault, partial(setattr, self, "_vault"))

    def _add_vault_button(self, box: Box) -> None:
        is_open = not self._why_vault_is_closed()
        self.ui.button(_("The vault"), box, self._enter_vault, key="vault", enabled=is_open)

    def _enter_vault(self) -> None:
        self._current_run.host.apply(EnterVault(self._vault))
        self._current_run.move_on()

    # Choosing.

    def on_press(self, device: Device, control: Control) -> None:
        """Handle a press. Left and right choose the card that they come to, and up goes to the chosen one."""
        if control is Control.INVENTORY:
            self._show_build(device)
            return
        before, self._device = self.ui.focus, device
        super().on_press(device, control)
        self._device, focus = None, self.ui.focus
        if control in DIRECTIONS and isinstance(focus, tuple):
            self._way = focus[1] if isinstance(before, tuple) else self._way
            self.ui.focus = "way", self._way
        elif control in DIRECTIONS and isinstance(before, tuple):
            self.ui.focus = self._game.dungeon.mode

    def _show_build(self, device: Device | None = None) -> None:
        run, dungeon = self._current_run, self._game.dungeon
        own = run.seats.hero_of(device) if device else None
        self.app.go.build(dungeon, dungeon.hero(next(iter(run.people), 0) if own is None else own))

    def _choose(self, way: int) -> None:
        self._way, self.ui.focus = way, self._game.dungeon.mode

    @property
    def _voters(self) -> list[int]:
        return [*self._current_run.people, *self._current_run.friends]

    def _voter(self, stage: AtPortal) -> int:
        """Return the hero whom a press votes for. A device that is passed round votes for each in turn."""
        run, device = self._current_run, self._device
        own = run.seats.hero_of(device) if device else None
        people = sorted(run.people, key=lambda hero: hero != own)
        awaited = stage.yet_to_vote(people)
        return next(
            (hero for hero in awaited if not device or run.seats.may_play_for(device, [hero])), people[0]
        )

    def _go(self, mode: Mode) -> None:
        """Go on by the chosen way, or vote for it if others have a say."""
        run, stage = self._current_run, self._game.state.stage
        if self._ways and run.people and len(self._voters) > 1 and isinstance(stage, AtPortal):
            self.ui.focus = "way", self._way
            self._follow(run.host.apply(Vote(self._voter(stage), mode, self._way)))
        else:
            self._follow(run.host.apply(Descend(mode, self._way)))

    def _close_vote(self, host: Host) -> None:
        self._follow(host.follow_vote(is_closed=True))

    def _follow(self, events: list[Event]) -> None:
        """Show the next floor, if the party has gone on. A guest's is shown when the host has answered."""
        if isinstance(self._game.state.stage, AtPortal):
            return
        self._current_run.move_on()
        for event in events:
            if isinstance(event, NextMapFailed):
                lines = [_("The next map cannot be played, so this floor is generated."), *event.problems]
                self.app.push(NoticeView(self.app, _("The map cannot be played"), lines))

    def on_leave(self) -> None:
        if self._game.state.is_on_floor:
            self.app.audio.play("descend")

    def on_back(self) -> None:
        self.app.go.pause()


def _paint_card(canvas: Canvas, card: Box, picture: str, about: str) -> Box:
    """Paint the card of a mode or of the vault, and return the box for its button."""
    canvas.panel(*card, "inset")
    inner = card.inset(5)
    canvas.image_within(art.texture(picture, 4), inner._replace(height=34))
    canvas.paragraph(about, inner.x, inner.y + 38, inner.width, align="centre")
    return inner._replace(y=inner.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
