"""This View lists past runs, tells how each went, and opens their replays."""

from collections.abc import Iterator
from functools import partial

from game.i18n import N_, _
from game.problems import StorageError
from game.storage.chronicle import Build, End, Record, date_of, list_runs
from game.storage.locations import replay_path
from game.ui import art
from game.ui.app.window import App
from game.ui.chronicling import duration_text, record_from_replay, stored_record
from game.ui.hud.boons import with_rank
from game.ui.names import MODE_NAMES, sprite_of
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.frames import GAP, above_buttons, bottom_row, closing_corner, paint_sheet
from game.ui.widgets.widgets import text_top

_LIST_WIDTH, _ICON, _WATCH_WIDTH = 184, 20, 110
# Only the runs within so many rows of the selected one can be in view, so no others are read.
_ROWS_IN_VIEW = 15
_ENDS: dict[End, tuple[str, str]] = {
    "won": (N_("Won"), "gold"),
    "lost": (N_("Lost"), "rose"),
    "unfinished": (N_("Unfinished"), "silver"),
    "unknown": (N_("An old run"), "silver"),
}


class ChronicleView(GameView):
    see_through = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._names = list_runs()
        self._rows: list[Line] = [("…", "steel")] * len(self._names)
        self._read: dict[int, Record | StorageError] = {}
        self._selected = 0
        self.ui.focus = "list"

    @property
    def is_moving(self) -> bool:
        return bool(self._unread)

    @property
    def _unread(self) -> list[int]:
        """Return the rows that may be in view and have not been read, nearest to the selected one first."""
        near = range(len(self._names))[
            max(self._selected - _ROWS_IN_VIEW, 0) : self._selected + _ROWS_IN_VIEW
        ]
        return sorted(set(near) - self._read.keys(), key=lambda row: abs(row - self._selected))

    def on_update(self, delta_time: float) -> None:
        # A replay takes a moment to read, so a frame reads only one.
        if unread := self._unread:
            self._read_row(unread[0], opens_replay=True)

    def _read_row(self, row: int, opens_replay: bool) -> None:
        name = self._names[row]
        date = f"{date_of(name):%Y-%m-%d}"
        try:
            record = stored_record(name) or (record_from_replay(name) if opens_replay else None)
        except StorageError as error:
            self._read[row], self._rows[row] = error, (f"{date} · ?", "steel")
            return
        if record:
            word, colour = _ENDS[record.end]
            outcome = _(word)
            if record.end == "lost" and record.route:
                outcome = _("Floor {depth}").format(depth=record.depth)
            who = _(record.party[0].name) if record.party else _(MODE_NAMES[record.mode])
            who += f" +{len(record.party) - 1}" if len(record.party) > 1 else ""
            self._read[row] = record
            self._rows[row] = font.shorten(f"{date} · {outcome} · {who}", _LIST_WIDTH - 20), colour

    def paint(self, canvas: Canvas) -> None:
        room = paint_sheet(canvas, _("Chronicle"))
        body, row, close = above_buttons(room), bottom_row(room), closing_corner(room)
        if self._names:
            for unread in self._unread:
                self._read_row(unread, opens_replay=False)
            self._selected = self.ui.listing(
                "list", body._replace(width=_LIST_WIDTH), self._rows, self._watch
            )
            left = body.x + _LIST_WIDTH + GAP
            self._paint_run(canvas, Box(left, body.y, body.right - left, body.height))
            canvas.text(_("Runs: {count}").format(count=len(self._names)), row.x, text_top(row), "silver")
            watch = row._replace(x=close.x - _WATCH_WIDTH - GAP, width=_WATCH_WIDTH)
            has_replay = replay_path(self._names[self._selected]).exists()
            self.ui.button(
                _("Watch the replay"), watch, partial(self._watch, self._selected), "watch", has_replay
            )
        else:
            canvas.paragraph(_("Nothing is written here yet. Every run will be."), body.x, body.y, body.width)
        self.ui.button(_("Close"), close, self.close)

    def _paint_run(self, canvas: Canvas, room: Box) -> None:
        name, record, content = self._names[self._selected], self._read.get(self._selected), self.app.content
        if not isinstance(record, Record):
            self.ui.page("about", room, [(str(record or "…"), "rose" if record else "steel")])
            return
        known = [build.kind for build in record.party if build.kind in content.heroes]
        for place, kind in enumerate(known[:4]):
            picture = sprite_of(content, "hero", kind, "down" if record.end == "lost" else "idle")
            slot = Box(room.x + place * (_ICON + 1), room.y, _ICON, _ICON)
            canvas.panel(*slot, "slot")
            canvas.image_within(art.texture(picture), slot.inset(1))
        left, (word, colour) = room.x + len(known) * (_ICON + 1) + (3 if known else 0), _ENDS[record.end]
        canvas.text(" · ".join([_(word), *_duration(record)]), left, room.y, colour)
        canvas.text(f"{date_of(name):%Y-%m-%d %H:%M}", left, room.y + font.LINE_HEIGHT, "silver")
        lines = list(_story(record))
        if not replay_path(name).exists():
            lines.insert(0, (_why_no_replay(record), "tan"))
        page = room._replace(y=room.y + _ICON + 4, height=room.height - _ICON - 4)
        self.ui.page(("about", name), page, lines)

    def _watch(self, row: int) -> None:
        if self.app.playing and self.app.playing.is_shared:
            self.app.notify(_("A replay would end the network game. Watch it afterwards."))
        elif (path := replay_path(self._names[row])).exists():
            self.app.go.replay(path, self._come_back)
        else:
            self.app.notify(_why_no_replay(self._read.get(row)))

    def _come_back(self) -> None:
        self.app.go.menu()
        self.app.push(self)


def _why_no_replay(record: Record | StorageError | None) -> str:
    if isinstance(record, Record) and record.as_guest:
        return _("You were a guest. The host has the replay.")
    return _("Its replay is gone.")


def _duration(record: Record) -> list[str]:
    return [duration_text(record.seconds)] if record.seconds else []


def _listed(names: list[str]) -> str:
    return ", ".join(_(name) for name in names if name)


def _story(record: Record) -> Iterator[Line]:
    terms = (record.title, MODE_NAMES[record.mode], record.difficulty)
    yield " · ".join([*(_(term) for term in terms if term), f"{_('Seed')}: {record.seed}"]), "white"
    if record.depth:
        yield f"{_('Depth')}: {record.depth} · {_('Kills')}: {record.kills}", "white"
    if record.felled_by:
        yield f"{_('Felled by')}: {_(record.felled_by)}", "rose"
    if record.house_rules:
        yield f"{_('House rules')}: {_listed(record.house_rules)}", "rose"
    if record.route:
        yield _("Route"), "lemon"
    for stop in record.route:
        bargain = _listed([stop.reward, stop.curse])
        yield f"{stop.depth}. {_(stop.place)}" + (f" ({bargain})" if bargain else ""), "silver"
    for build in record.party:
        yield from _build_lines(build)


def _build_lines(build: Build) -> Iterator[Line]:
    player = _("Bot") if build.is_bot else build.player
    yield " · ".join(filter(None, (_(build.name), player))), "lemon"
    boons = ", ".join(with_rank(_(name), rank) for name, rank in build.boons.items())
    drinks = ", ".join(" + ".join(map(_, names)) for names in build.drinks)
    lines = (_listed([build.weapon, *build.items]), "white"), (boons, "ice"), (drinks, "lime")
    yield from (line for line in lines if line[0])
