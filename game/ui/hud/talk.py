"""This module shows a shared game's chat and pings, and who joins and leaves."""

import math
from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.i18n import _
from game.net.messages import Chat, Ping
from game.ui import art
from game.ui.app.window import App
from game.ui.hud import bar
from game.ui.names import name_of, sprite_of
from game.ui.rendering.camera import Camera
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line, wrap_lines
from game.ui.widgets.placing import place_notice

if TYPE_CHECKING:
    from game.net.seating import Seat
    from game.net.session import Session

_LINES_KEPT, _LINES_SHOWN = 50, 5
_LINE_SECONDS, _PING_SECONDS = 9, 5
_LEFT, _TOP, _WIDTH = 4, 52, 170
_BADGE, _SHADE = 18, 215


class Talk:
    def __init__(self, app: App, session: "Session", earlier: Sequence[Line] = ()) -> None:
        self._app, self._session = app, session
        self._lines: deque[tuple[float, Line]] = deque(((0, line) for line in earlier), _LINES_KEPT)
        self._pings: dict[str, tuple[float, Ping]] = {}
        self._present: dict[int, Seat] | None = None
        """This has the first seat of each desk that is connected."""

    @property
    def lines(self) -> list[Line]:
        return [line for _when, line in self._lines]

    def listen(self) -> None:
        """Take the chat, the pings and the changes of seats that have come since the last frame."""
        session = self._session
        while session.talk:
            if isinstance(said := session.talk.popleft(), Chat):
                self._add(f"{self._name(said.speaker)}: {said.text}", "white")
            elif said.speaker in session.content.heroes:
                self._pings[said.speaker] = self._app.clock, said
                self._app.audio.play("confirm")
        if session.seats:
            self._note_who_is_here(session.seats)

    def paint_lines(self, canvas: Canvas) -> None:
        """Paint the newest lines. Older ones come back while the player types, to be answered."""
        seconds = math.inf if self._app.top.is_strip else _LINE_SECONDS
        fresh = [line for when, line in self._lines if self._app.clock - when < seconds]
        rows = wrap_lines(fresh, _WIDTH)[-_LINES_SHOWN:]
        if not rows:
            return
        box = place_notice(canvas, Box(_LEFT - 2, _TOP, _WIDTH + 4, len(rows) * font.LINE_HEIGHT))
        for row, (text, colour) in enumerate(rows):
            top = box.y + row * font.LINE_HEIGHT
            # The lines also lie over dialogs, whose own text would show through.
            canvas.rect(_LEFT - 2, top - 1, font.width(text) + 4, font.LINE_HEIGHT, "void", _SHADE)
            canvas.text(text, _LEFT, top, colour)

    def paint_pings(self, canvas: Canvas, camera: Camera) -> None:
        """Paint the recent pings. One that is out of the picture stays at its edge."""
        for speaker, (when, ping) in self._pings.items():
            if (age := self._app.clock - when) < _PING_SECONDS:
                across, down = camera.to_canvas(ping.point, canvas.scale)
                x = int(min(max(across, _BADGE), canvas.width - _BADGE))
                y = int(min(max(down, 2 * _BADGE), canvas.height - bar.HEIGHT - _BADGE // 2))
                canvas.needs_every_frame = True
                reach = 4 + int(age * 14) % 9
                canvas.panel(x - reach, y - reach, 2 * reach, 2 * reach, "corners")
                badge = Box(x - _BADGE // 2, y - _BADGE - 14, _BADGE, _BADGE)
                canvas.panel(*badge, "button_focus")
                picture = art.texture(sprite_of(self._session.content, "hero", speaker))
                canvas.image_within(picture, badge.inset(1))

    def _note_who_is_here(self, seats: Sequence["Seat"]) -> None:
        before = self._present
        self._present = now = {
            seat.desk: seat for seat in reversed(seats) if seat.desk is not None and not seat.is_away
        }
        for desk in () if before is None else now.keys() ^ before.keys():
            news = _("{hero} has joined.") if desk in now else _("{hero} has gone, and a bot stands in.")
            self._add(news.format(hero=self._name((now | (before or {}))[desk].kind)), "ice")
        for desk, seat in (before or {}).items():
            if desk in now and now[desk].is_resting != seat.is_resting:
                news = _("{hero} is back.") if seat.is_resting else _("A bot plays for {hero} for a while.")
                self._add(news.format(hero=self._name(seat.kind)), "ice")

    def _add(self, text: str, colour: str) -> None:
        self._lines.append((self._app.clock, (text, colour)))
        self._app.audio.play("move")

    def _name(self, kind: str) -> str:
        content = self._session.content
        player = next((seat.name for seat in self._session.seats if seat.kind == kind), "")
        return player or (name_of(content, kind) if kind in content.heroes else "?")
