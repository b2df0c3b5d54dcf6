"""The help shows a mode's rules, the keys as they are bound, the dungeon's features, and ways."""

from math import ceil

from game.i18n import N_, _
from game.ui import art
from game.ui.app.window import App
from game.ui.input import Control
from game.ui.names import MODE_NAMES, PlayMode
from game.ui.view import GameView
from game.ui.views.help_keys import paint_keys
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.frames import (
    GAP,
    above_buttons,
    bottom_row,
    closing_corner,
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
        (
            "boon/dash",
            N_("A dash goes through shots, enemies and traps unhurt. It soon recharges, as does your skill."),
        ),
        ("fx/spawn", N_("Enemies keep coming, but more slowly the more of them you kill.")),
        (
            "bolt/enemy_big",
            N_("Red hurts. A white shot or white stripes hit you unless you move. A boss has a gold rim."),
        ),
        (
            "mark/safe",
            N_("Against a boss you have a ring. While it has a green tick, nothing is about to hit you."),
        ),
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
_PICTURE = 38


class HelpView(GameView):
    see_through = True
    also_closed_by = Control.HELP

    def __init__(self, app: App, mode: PlayMode) -> None:
        super().__init__(app)
        self._mode = mode
        self._page = "rules"

    def paint(self, canvas: Canvas) -> None:
        room = paint_sheet(canvas, _("How to play: {mode}").format(mode=_(MODE_NAMES[self._mode])))
        if self._page == "controls":
            paint_keys(canvas, above_buttons(room), self._mode, self.app.input.bindings)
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

    def _show_page(self, page: str) -> None:
        self._page = page

    def _paint_rules(self, canvas: Canvas, room: Box, rules: tuple[tuple[str, str], ...]) -> None:
        columns, pitch = side_by_side(room, 2, GAP), room.height // ceil(len(rules) / 2)
        side = min(_PICTURE, pitch)
        for index, (picture, rule) in enumerate(rules):
            column = columns[index % 2]
            slot = Box(column.x, room.y + index // 2 * pitch + (pitch - side) // 2, side, side)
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
