"""The help shows a mode's rules, the keys as they are bound, the dungeon's features, and ways."""

from math import ceil

from game.i18n import N_, _
from game.ui import art
from game.ui.app.window import App
from game.ui.input import Context, Control, Device
from game.ui.input.controls import CONTROL_NAMES, CONTROLS_IN, DIRECTIONS, KIND_NAMES, PAD, REACTIONS
from game.ui.input.keys import UNBOUND, key_label
from game.ui.names import MODE_NAMES, PlayMode
from game.ui.view import GameView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import (
    GAP,
    KEY_HEIGHT,
    above_buttons,
    bottom_row,
    closing_corner,
    key_width,
    paint_key,
    paint_sheet,
)
from game.ui.widgets.widgets import side_by_side

_PORTAL = "prop/portal_open", N_("Kill the boss to open the portal. Clear five floors to win.")
_SHOP = "npc/shopkeeper", N_("Buy items and mix your own drinks in the shop. Nobody can hurt you there.")
_RAISING = "hero/tank/down", N_("Stand beside a fallen ally to raise them, three times a floor.")
_BOONS = "boon/star", N_("Levels, bosses and some shrines offer three boons. Take one whenever you like.")
_RULES: dict[PlayMode, tuple[tuple[str, str], ...]] = {
    "action": (
        (
            "prop/portal_open",
            N_("Kill five bosses to win. Each opens a portal. An arena shuts you in, so shop first."),
        ),
        (
            "bolt/fire",
            N_("Fire burns and ice slows. Aim with the mouse or the right stick, or shoot the way you face."),
        ),
        ("boon/dash", N_("A dash goes through shots, enemies and traps unhurt, and soon recharges.")),
        ("fx/spawn", N_("Enemies keep coming, but more slowly the more of them you kill.")),
        (
            "bolt/enemy_big",
            N_("Red hurts. A white shot or white stripes hit you unless you move. A boss has a gold rim."),
        ),
        ("skill/whirl", N_("Your skill is strong, and comes back after a short wait. Use it often.")),
        ("ui/icon", N_("The glass is your health. A potion restores half of it, and the well all of it.")),
        _BOONS,
        _SHOP,
        _RAISING,
    ),
    "tabletop": (
        _PORTAL,
        (
            "ui/die",
            N_("Roll, then walk up to that many cells. Enemies that have seen you move every second round."),
        ),
        ("enemy/swordsman/idle", N_("Stop within range of an enemy to fight. Only you roll until it ends.")),
        (
            "action/shove",
            N_("The die's pips buy steps or actions. The rest charge your skill, and a six doubles a hit."),
        ),
        (
            "action/cover",
            N_("In an ally's fight you have one reaction a round. It costs pips of your next roll."),
        ),
        ("action/cheer", N_("If you fall, you can still cheer, warn or pray, once in each ally's turn.")),
        (
            "mark/cursor",
            N_("Point at a move to see what it would cost. While a friend plays, try your next one."),
        ),
        ("action/lead", N_("While no enemy is alert, one roll leads the whole party.")),
        ("mark/danger", N_("A boss marks its next attack. To flee a fight, stop where you cannot be hit.")),
        _BOONS,
        _SHOP,
        _RAISING,
    ),
    "chase": (
        ("pickup/coins", N_("Take five coins before the enemies have five between them.")),
        (
            "hero/warrior/walk",
            N_("They move only when you do. Leave by one edge, and you come in at the other."),
        ),
        ("#", N_("The wanderer steps at random.")),
        ("@", N_("The stalker steps towards you.")),
        ("%", N_("The charger runs five cells the way it points, and leaves a trail of poison.")),
        ("ui/skull", N_("Touch an enemy or the trail, and the game is over.")),
    ),
}
_DUNGEON = (
    (
        "door/locked",
        N_("Walk into a door to open it. A locked one shows its key, and a barred one needs a switch."),
    ),
    ("door/secret", N_("A cracked wall is a secret door. A chest that moves has teeth.")),
    ("trap/spikes_on", N_("Every trap can be seen before it hurts, and it hurts monsters too.")),
    ("barrel/powder", N_("Strike barrels from afar. Powder explodes, oil spills and water douses.")),
    ("ground/fire", N_("Fire spreads through grass, webs and oil, and lights gas. Water puts it out.")),
    ("ground/ice", N_("Water slows. Ice freezes it, with whoever stands in it.")),
    ("shrine/blood", N_("A shrine offers one bargain, and states its price.")),
    ("champion/swift", N_("A champion has a trait of its own, and leaves a prize.")),
    (
        "ui/house_rules",
        N_("House rules, on the start screen, are hardships to stack. The badge by the map lists them."),
    ),
    (
        "person/innkeeper",
        N_("People below offer choices. Some move into the inn, and add to later runs."),
    ),
)
_WAYS = (
    (
        "prop/portal_open",
        N_("A portal offers three ways down. Each shows its place, its boss and its terms."),
    ),
    ("hero/warrior/walk", N_("Friends vote for a way and a mode. The first player breaks a tie.")),
    ("pickup/potion", N_("Every way has a reward. A plain one helps on that floor.")),
    ("boon/skull", N_("A curse lasts for one floor, and its great reward for the whole run.")),
    ("errand/thief", N_("Each floor has an errand. It is optional, and losing it costs only its pay.")),
    ("mark/goal", N_("The errand is shown under your goal and in the journal, and on the map once seen.")),
    ("errand/candle", N_("An errand's clock counts seconds in Action, and rounds in Tabletop.")),
    ("errand/empties", N_("An errand pays at once. Finish it before you take the portal.")),
)
_PIECE_COLOURS = {"#": "white", "@": "negroni", "%": "orchid"}
_CONTROLS: dict[PlayMode, list[Control]] = {
    "action": CONTROLS_IN[Context.ACTION],
    "tabletop": CONTROLS_IN[Context.TABLETOP],
}
_MOUSE: dict[PlayMode, dict[Control, str]] = {
    "action": {
        Control.FIRE: N_("Left button"),
        Control.ICE: N_("Right button"),
        Control.DASH: N_("Middle button"),
    },
    "tabletop": {
        Control.UP: N_("Click a cell"),
        Control.ROLL: N_("Click the die"),
        Control.ZOOM_IN: N_("Wheel"),
        Control.PAN: N_("Right button"),
    },
}
_WALK = [Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT]
# These controls share a row, so that all fit in the smallest window.
_SHARED_ROWS = {
    N_("Potion, elixir"): [Control.POTION, Control.ELIXIR],
    N_("Map, log, journal"): [Control.MAP, Control.LOG, Control.JOURNAL],
    N_("Zoom"): [Control.ZOOM_IN, Control.ZOOM_OUT],
    N_("Reaction, by hero"): list(REACTIONS),
    N_("Chat, ping (network)"): [Control.CHAT, Control.PING],
}
_STICKS = {
    Control.UP: N_("Left stick"),
    Control.PAN: N_("Right stick"),
    Control.ZOOM_IN: N_("R stick + RB, LB"),
}
_IN_THE_PAUSE_MENU = (Control.JOURNAL, Control.PING)
_PICTURE = 38
_NAME_COLUMN = 124


class HelpView(GameView):
    see_through = True

    def __init__(self, app: App, mode: PlayMode) -> None:
        super().__init__(app)
        self._mode = mode
        self._page = "rules"

    def paint(self, canvas: Canvas) -> None:
        room = paint_sheet(canvas, _("How to play: {mode}").format(mode=_(MODE_NAMES[self._mode])))
        if self._page == "controls":
            self._paint_keys(canvas, above_buttons(room))
        else:
            rules = {"dungeon": _DUNGEON, "ways": _WAYS}.get(self._page, _RULES[self._mode])
            self._paint_rules(canvas, above_buttons(room), rules)
        row = bottom_row(room)
        # Chase has its few keys on its own screen.
        if self._mode != "chase":
            pages = {
                "rules": _("Rules"),
                "controls": _("Controls"),
                "dungeon": _("Dungeon"),
                "ways": _("Ways"),
            }
            self.ui.tabs("page", row._replace(width=85 * len(pages)), pages, self._page, self._show_page)
        self.ui.button(_("Close"), closing_corner(room), self.close)

    def on_press(self, device: Device, control: Control) -> None:
        super().on_press(device, Control.BACK if control is Control.HELP else control)

    def _show_page(self, page: str) -> None:
        self._page = page

    def _paint_rules(self, canvas: Canvas, room: Box, rules: tuple[tuple[str, str], ...]) -> None:
        columns, pitch = side_by_side(room, 2, GAP), room.height // ceil(len(rules) / 2)
        for index, (picture, rule) in enumerate(rules):
            column = columns[index % 2]
            slot = Box(column.x, room.y + index // 2 * pitch + (pitch - _PICTURE) // 2, _PICTURE, _PICTURE)
            self._paint_picture(canvas, picture, slot)
            width = column.right - slot.right - GAP
            top = slot.centre[1] - len(font.wrap(_(rule), width)) * font.LINE_HEIGHT // 2
            canvas.paragraph(_(rule), slot.right + GAP, top, width)

    def _paint_picture(self, canvas: Canvas, picture: str, slot: Box) -> None:
        canvas.panel(*slot, "slot")
        if picture in _PIECE_COLOURS:
            x, y = slot.centre
            canvas.text(picture, x, y - font.LINE_HEIGHT, _PIECE_COLOURS[picture], "centre", scale=2)
        else:
            canvas.image_within(art.texture(picture, int(self.app.clock * 4)), slot.inset(3))

    def _paint_keys(self, canvas: Canvas, room: Box) -> None:
        known = _CONTROLS[self._mode]
        grouped = {*DIRECTIONS, Control.HELP}.union(*_SHARED_ROWS.values())
        rows = [(_("Move"), _WALK)]
        rows += [(_(CONTROL_NAMES[control]), [control]) for control in known if control not in grouped]
        rows += [(_(name), controls) for name, controls in _SHARED_ROWS.items() if controls[0] in known]
        pitch = min(KEY_HEIGHT + 4, (room.height + GAP // 2) // (len(rows) + 1))
        *devices, mouse = side_by_side(Box(room.x + _NAME_COLUMN, 0, room.width - _NAME_COLUMN, 0), 4)
        for name, column in zip([*KIND_NAMES.values(), N_("Mouse")], [*devices, mouse], strict=True):
            canvas.text(_(name), column.x, room.y, "gold", max_width=column.width)
        for index, (name, controls) in enumerate(rows, start=1):
            top = room.y + index * pitch
            if index % 2:
                canvas.rect(room.x, top - (pitch - KEY_HEIGHT) // 2, room.width, pitch, "slate")
            canvas.text(name, room.x + 3, top + 1, max_width=_NAME_COLUMN - GAP)
            for kind, column in zip(KIND_NAMES, devices, strict=True):
                # A pad's button for exploring also goes through actions and reactions.
                shared = kind == PAD and controls[0] in (Control.ACTION, *REACTIONS)
                keys = [
                    self.app.input.bindings.key(kind, each)
                    for each in ([Control.MARCH] if shared else controls)
                ]
                labels = [key_label(key) for key in keys if key != UNBOUND]
                if kind == PAD and not (labels and controls != _WALK) and controls[0] in _STICKS:
                    canvas.text(_(_STICKS[controls[0]]), column.x, top + 1, "silver", max_width=column.width)
                    continue
                end = _paint_key_caps(canvas, labels, column._replace(y=top))
                if kind == PAD and len(labels) < len(controls) and controls[-1] in _IN_THE_PAUSE_MENU:
                    rest = ", " * bool(labels) + _("pause menu")
                    canvas.text(rest, end, top + 1, "silver", max_width=mouse.right - end)
            if click := _MOUSE[self._mode].get(controls[0]):
                canvas.text(_(click), mouse.x, top + 1, "silver", max_width=mouse.width)


def _paint_key_caps(canvas: Canvas, labels: list[str], place: Box) -> int:
    """Paint some keys in a row, and return the x at which they end."""
    if sum(key_width(label) + 1 for label in labels) > place.width:
        return place.x + canvas.text(" ".join(labels), place.x, place.y + 1, max_width=place.width)
    x = place.x
    for label in labels:
        x += paint_key(canvas, label, x, place.y) + 1
    return x
