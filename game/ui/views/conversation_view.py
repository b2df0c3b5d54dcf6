"""This View is for the hero who answers a conversation. It only reads the state and sends commands."""

from collections.abc import Sequence
from functools import partial

from game.i18n import _
from game.rules.core.commands import Answer, Command, StopTalking
from game.rules.core.conversations import choices_shown, conversation_of, heard_as
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Conversation, Hero
from game.ui.app.window import App
from game.ui.hud import conversation as panel
from game.ui.input import Control, Device
from game.ui.names import name_of
from game.ui.routes import Send
from game.ui.speech import spoken
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Spot
from game.ui.widgets.frames import key_width, paint_key

_LETTERS_A_SECOND = 110
# Choices ignore presses for this long, so that hurrying through pages chooses nothing unread.
_READING_SECONDS = 0.25
# A remote host answers some frames later, and a second press must not land on the next page.
_HOST_SECONDS = 1.0


class ConversationView(GameView):
    see_through = True

    def __init__(self, app: App, dungeon: AnyDungeon, hero: Hero, send: Send) -> None:
        super().__init__(app)
        self._dungeon, self._hero, self._send = dungeon, hero, send
        self._page = -1
        self._letters = self._read_for = self._waiting_for = 0.0
        self._follow_page()

    @property
    def _conversation(self) -> Conversation | None:
        return None if self._dungeon.floor.exit else conversation_of(self._dungeon, self._hero.id)

    @property
    def _is_written_out(self) -> bool:
        conversation = self._conversation
        return conversation is None or self._letters >= len(spoken(self._dungeon, conversation.pages[0]))

    @property
    def is_moving(self) -> bool:
        return not self._is_written_out

    def on_update(self, delta_time: float) -> None:
        self._waiting_for -= delta_time
        if self._is_written_out:
            self._read_for += delta_time
        # The speed of animations goes up to instant, at which their duration is zero.
        self._letters += _LETTERS_A_SECOND * delta_time / max(self.app.settings.duration, 1e-6)
        self._follow_page()

    def _follow_page(self) -> None:
        if (conversation := self._conversation) is None:
            self.close()
        elif conversation.pages_turned != self._page:
            self._page, self.ui.focus = conversation.pages_turned, None
            self._letters = self._read_for = self._waiting_for = 0

    # Painting.

    def paint(self, canvas: Canvas) -> None:
        if (conversation := self._conversation) is None:
            return
        dungeon, text = self._dungeon, spoken(self._dungeon, conversation.pages[0])
        choices = choices_shown(dungeon, conversation)
        layout = panel.lay_out(canvas, text, choices)
        panel.paint_page(canvas, layout, panel.speaker_of(dungeon, conversation), text, int(self._letters))
        person, device = dungeon.feature(conversation.person), self.app.input.device_of([self._hero.id])
        confirm = self.app.input.label(Control.CONFIRM, device, self.context)
        for row, (choice, box) in enumerate(zip(choices, layout.choices, strict=True)):
            if self._is_written_out and conversation.talk is not None:
                is_focused = self.ui.add(Spot(row, box, partial(self._go_on, row)))
                heard = dungeon.party.heard.get(
                    heard_as(person, conversation.talk, conversation.choices[row])
                )
                # A pad has no number keys.
                key = str(row + 1) if not device.is_pad else confirm if is_focused else ""
                panel.paint_choice(canvas, box, key, choice, is_focused, not heard)
        self._paint_footer(canvas, layout.footer, bool(choices))

    def _paint_footer(self, canvas: Canvas, row: Box, has_choices: bool) -> None:
        labels = {
            Control.CONFIRM: _("Choose") if has_choices else _("Go on"),
            Control.BACK: _("Leave") if has_choices else _("Skip"),
        }
        right, device = row.right, self.app.input.device_of([self._hero.id])
        for control, label in labels.items():
            key = self.app.input.label(control, device, self.context)
            width = key_width(key) + 4 + font.width(label)
            box = Box(right - width, row.y, width, row.height)
            self.ui.add(Spot(control, box, partial(self.on_press, device, control), focusable=False))
            colour = "lemon" if box.holds(*self.app.pointer) else "silver"
            canvas.text(label, box.x + paint_key(canvas, key, box.x, box.y) + 4, box.y + 1, colour)
            right = box.x - 10
        if len(self._dungeon.party.heroes) > 1:
            answers = _("{hero} answers").format(hero=name_of(self._dungeon.content, self._hero.kind))
            canvas.text(answers, row.x, row.y + 1, "steel", max_width=right - row.x)

    # Input.

    def players(self, control: Control) -> Sequence[int]:
        return [self._hero.id]

    def on_press(self, device: Device, control: Control) -> None:
        if control is Control.BACK:
            self._give(StopTalking(self._hero.id))
        elif control is Control.CONFIRM:
            self._go_on(self.ui.focus if isinstance(self.ui.focus, int) else 0)
        else:
            self.ui.press(control)

    def on_raw_press(self, device: Device, name: str) -> bool:
        conversation = self._conversation
        count = len(choices_shown(self._dungeon, conversation)) if conversation else 0
        is_number = name in map(str, range(1, count + 1))
        if is_ours := is_number and self.app.input.device_of([self._hero.id]).is_pad == device.is_pad:
            self._go_on(int(name) - 1)
        return is_ours

    def on_click(self, x: float, y: float, button: int) -> None:
        """Turn the page at a click anywhere. A choice is made only by a click on it."""
        conversation = self._conversation
        if conversation and not (self._is_written_out and choices_shown(self._dungeon, conversation)):
            self._go_on(0)

    def _go_on(self, choice: int) -> None:
        if (conversation := self._conversation) is None:
            return
        if not self._is_written_out:
            self._letters = len(spoken(self._dungeon, conversation.pages[0]))
        elif self._read_for >= _READING_SECONDS or not choices_shown(self._dungeon, conversation):
            self._give(Answer(self._hero.id, choice))

    def _give(self, command: Command) -> None:
        if self._waiting_for <= 0:
            self._waiting_for = _HOST_SECONDS
            self._send(command)
            self._follow_page()
