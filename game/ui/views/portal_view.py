"""This View asks how to play the next floor, and whether to try the vault first."""

from functools import partial

from game.campaign import Descend, EnterVault, NextMapFailed
from game.campaign.stages.vault import terms
from game.content.tuning import Mode
from game.i18n import _
from game.ui import art
from game.ui.current_run import CurrentRun
from game.ui.dialogs.notice_view import NoticeView
from game.ui.names import MODE_NAMES, MODE_SUMMARIES
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import GAP, paint_dialog
from game.ui.widgets.widgets import BUTTON_HEIGHT, side_by_side

_PICTURES: dict[Mode, str] = {"action": "skill/blast", "tabletop": "ui/die"}


class PortalView(GameView):
    see_through = True

    def __init__(self, current_run: CurrentRun) -> None:
        super().__init__(current_run.app)
        self._current_run, self._vault = current_run, 0
        self.ui.focus = current_run.dungeon_game.dungeon.mode
        self.ui.guard()

    def paint(self, canvas: Canvas) -> None:
        if self.app.top is not self:
            return
        game = self._current_run.dungeon_game
        depth = game.state.floor.depth
        room = paint_dialog(canvas, _("Floor {depth} is cleared").format(depth=depth), 400, 210)
        text = _("Everyone arrives at full health. How will you play the next floor?")
        canvas.paragraph(text, room.x, room.y, room.width, "silver", "centre")
        *modes, vault = side_by_side(Box(room.x, room.y + 24, room.width, room.height - 24), 3, GAP)
        for (mode, picture), card in zip(_PICTURES.items(), modes, strict=True):
            button = self._paint_card(canvas, card, picture, _(MODE_SUMMARIES[mode]))
            self.ui.button(_(MODE_NAMES[mode]), button, partial(self._descend, mode), key=mode, main=True)
        self._paint_vault(canvas, vault)

    def _paint_vault(self, canvas: Canvas, card: Box) -> None:
        game = self._current_run.dungeon_game
        vaults, tried = game.content.loot.vaults, game.state.vault is not None
        stake, prize = terms(game, vaults[self._vault])
        about = _("One game of Chase. Stake {stake} of {purse} coins to win {prize}.")
        about = about.format(stake=stake, purse=game.state.party.coins, prize=prize)
        closed = _("The vault has been tried.") if tried else "" if prize else _("There is nothing to stake.")
        button = self._paint_card(canvas, card, "pickup/coin_pile", closed or about)
        if len(vaults) > 1 and not closed:
            fields = {
                n: _("Field {size}").format(size="{}×{}".format(*each.size)) for n, each in enumerate(vaults)
            }
            above = button._replace(y=button.y - BUTTON_HEIGHT - 2)
            self.ui.choice("field", above, fields, self._vault, partial(setattr, self, "_vault"))
        self.ui.button(_("The vault"), button, self._enter_vault, key="vault", enabled=not closed)

    def _paint_card(self, canvas: Canvas, card: Box, picture: str, about: str) -> Box:
        canvas.panel(*card, "inset")
        inner = card.inset(5)
        canvas.image_within(art.texture(picture, 4), inner._replace(height=34))
        canvas.paragraph(about, inner.x, inner.y + 38, inner.width, align="centre")
        return inner._replace(y=inner.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)

    def _descend(self, mode: Mode) -> None:
        events = self._current_run.host.apply(Descend(mode))
        self.app.audio.play("descend")
        self._current_run.move_on()
        for event in events:
            if isinstance(event, NextMapFailed):
                lines = [_("The next map cannot be played, so this floor is generated."), *event.problems]
                self.app.push(NoticeView(self.app, _("The map cannot be played"), lines))

    def _enter_vault(self) -> None:
        self._current_run.host.apply(EnterVault(self._vault))
        self._current_run.move_on()

    def on_back(self) -> None:
        self.app.go.pause()
