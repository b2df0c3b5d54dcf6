"""The sprite of a hero or a monster follows the state, and in Tabletop runs a little behind it."""

import math
from dataclasses import dataclass, field
from functools import lru_cache

import arcade
from msgspec.structs import replace

from game.content import Registry
from game.level.drawing.theme import TILE_SIZE
from game.rules.core.state import Point
from game.ui import art
from game.ui.names import family_of, picture_of_entry, sprite_of
from game.ui.sheets import OPAQUE
from game.ui.sprites.draw_order import BOSS_ROW, LABEL_ROW
from game.ui.sprites.hit_flicker import FLASH_REST, FLASH_SECONDS, FLICKERED_PACE, show_hit
from game.ui.sprites.marks import METER, meter_frame
from game.ui.sprites.poses import Pose, tint

JOLT_SECONDS, DEATH_SECONDS = 0.22, 0.45
_ATTACK_SECONDS = 0.35
FEET = 0.4
_BADGE = 11
_SHADE, _UNTINTED = tint(alpha=130), tint()
_WALKING_RATE, _IDLE_RATE = 9.0, 2.5
# The lines of each family's rim. A hero's is tinted, and an enemy's is bright while it is about to strike.
RIMS = {
    "hero": ("white", "void"),
    "enemy": ("danger", "white"),
    "boss": ("void", "lemon", "gold", "gold", "void", "void"),
}
# In a boss's fight every enemy has this rim, which sets it apart from the floor and from the shots.
_FOE_RIM = tint("void")
# One that is about to strike has no white there, since it may be aiming at someone else.
_WINDING_UP_RIM = tint((255, 125, 125, OPAQUE))
# Those who are brought to the front keep their order there, since their rows are shrunk by this.
_ROWS_AT_THE_FRONT = 1 / 200


@dataclass(slots=True)
class Parts:
    """These poses go with the actors in one frame. Each field is named for the list that shows it."""

    shadows: list[Pose] = field(default_factory=list)
    weapons: list[Pose] = field(default_factory=list)
    outlines: list[Pose] = field(default_factory=list)
    leads: list[Pose] = field(default_factory=list)
    """These are the bosses, and the people's heroes who face one."""
    badges: list[Pose] = field(default_factory=list)
    rings: list[Pose] = field(default_factory=list)
    """These are the see-through copies of heroes' rings, which lie over a boss."""


class ActorSprite(arcade.BasicSprite):
    """`x` and `y` are its middle, in cells."""

    def __init__(self, content: Registry, actor_id: int, kind: str, at: Point) -> None:
        self.id, self.kind, self.family = actor_id, kind, family_of(content, kind)
        self.animations = {
            doing: art.frames(sprite_of(content, self.family, kind, doing))
            for doing in ("idle", "walk", "attack", "down")
        }
        super().__init__(self.animations["idle"][0])
        self.x, self.y = at
        self.health = self.full_health = 1
        self.statuses: tuple[str, ...] = ()
        self.champion = ""
        self.wears_badges = False
        """The badges are small and on the actor's cell. Overhead they would seem to belong to the next."""
        self.flickering = self.winding_up = self.walking = self.faces_left = False
        self.is_announced = False
        """An area or a white shot shows the enemy's attack, so in a boss's crowd it needs no red rim."""
        self.frame = actor_id * 0.37
        self.way: list[Point] = []
        """The sprite has yet to glide through these points."""
        self.pace = self.jolt = 0.0
        self.flash = -FLASH_REST
        self.steps_back = 0.0
        """The sprite is drawn this many rows further back, so as not to hide a person's hero."""
        self.in_boss_fight = False
        """Action sets this. A boss and a person's hero are then in front, and the others are plainer."""
        self.lift = 0.0
        """The sprite is this many cells above its shadow."""
        self.dying: float | None = None
        """A slain monster is gone after this many more seconds."""
        self._jolt_way = (0.0, 0.0)
        self._tallness = content.actor(kind).size or self.height / TILE_SIZE
        self._zoom = self._tallness * TILE_SIZE / self.height
        self._has_own_attack = "attack" in content.actor(kind).sprites
        self._attack_left = 0.0
        """A pack's attack strip plays for this many more seconds."""
        self._content, self._shadow = content, art.texture("fx/shadow")
        # The meter and the badges, placed from the head, and the state that they show.
        self._overhead: list[Pose] = []
        self._overhead_state: object = None

    @property
    def point(self) -> Point:
        return self.x, self.y

    @property
    def head(self) -> float:
        """Return the y of the sprite's upper edge."""
        return self.y + FEET - self._tallness

    @property
    def middle(self) -> Point:
        """Return the middle of the picture, which is above `point` if it is taller than a cell."""
        return self.x, self.head + self._tallness / 2

    @property
    def clearance(self) -> float:
        """Return how many cells from the actor's middle a number must begin, to be clear of its marks."""
        rim = len(RIMS["boss"]) if self.family == "boss" else 0
        return (abs(self.width) / 2 + rim) / TILE_SIZE + 0.1

    @property
    def is_shown(self) -> bool:
        return bool(self.sprite_lists)

    @property
    def _is_plain(self) -> bool:
        """Return whether the actor goes without its meter and the badges of its statuses."""
        return self.in_boss_fight and self.health > 0 and not self._front_row()

    def face(self, dx: float) -> None:
        if abs(dx) > 0.004:
            self.faces_left = dx < 0

    def take_hit(self, damage: int) -> None:
        """Flash, and lower the health that is shown. It stops at 1, since a fall has an event of its own."""
        self.health = max(self.health - damage, min(self.health, 1))
        if self.flash <= -FLASH_REST:
            self.flash = FLASH_SECONDS

    def push(self, toward: Point, cells: float) -> None:
        """Lunge toward a point and spring back, or with a negative distance recoil from it."""
        dx, dy = toward[0] - self.x, toward[1] - self.y
        share = cells / (math.hypot(dx, dy) or 1)
        self.jolt, self._jolt_way = JOLT_SECONDS, (dx * share, dy * share)
        if cells > 0:
            self.show_attack()

    def show_attack(self) -> None:
        """Play a pack's attack strip once through, if the actor has one."""
        self._attack_left = _ATTACK_SECONDS * self._has_own_attack

    def advance(self, seconds: float) -> None:
        if self.way:
            self.glide(self.pace * seconds)
        rate = _WALKING_RATE if self.walking else _IDLE_RATE
        self.frame += seconds * rate * (FLICKERED_PACE if self.flickering else 1)
        self.flash -= seconds
        self.jolt -= seconds
        self._attack_left -= seconds
        if self.dying is not None:
            self.dying -= seconds

    def glide(self, distance: float) -> None:
        while self.way and distance > 0:
            dx, dy = self.way[0][0] - self.x, self.way[0][1] - self.y
            gap = math.hypot(dx, dy)
            self.face(dx)
            if gap <= distance:
                self.x, self.y = self.way.pop(0)
            else:
                self.x, self.y = self.x + dx * distance / gap, self.y + dy * distance / gap
            distance -= gap
        self.walking = bool(self.way)

    def pose(self, clock: float, softened: bool, parts: Parts) -> Pose:
        """Return the actor's pose, and add its shadow and badges to `parts`."""
        x, y, dying = self.x, self.y + FEET, self.dying
        parts.shadows.append(Pose(self._shadow, x, y + 0.12, _SHADE, stands=True))
        # The fallen and the dying are behind whoever steps over them.
        row = (y if self.health and dying is None else y - 1) - self.steps_back
        if self.in_boss_fight and self.health and (front := self._front_row()):
            row = front + y * _ROWS_AT_THE_FRONT
        scale = (-self._zoom if self.faces_left else self._zoom, self._zoom)
        pose = Pose(self._current_frame(), x, y - self.lift, self._tint(), scale, True, row)
        if self.jolt > 0:
            swing = math.sin(math.pi * (self.jolt / JOLT_SECONDS) ** 2)
            pose.x += self._jolt_way[0] * swing
            pose.y += self._jolt_way[1] * swing
        if self.flash > 0 or self.flickering:
            # In a boss's crowd, a hero who turned pale could not be told from the others.
            flashes = self.flash > 0 and not (self.in_boss_fight and self.family == "hero")
            show_hit(pose, flashes, self.flickering and self.health > 0, softened, clock)
        if dying is None:
            self._add_overhead(parts.badges)
            if self.family == "boss":
                parts.leads.append(pose)
                parts.badges.append(self._rim(pose))
            elif self.winding_up and not (self.in_boss_fight and self.is_announced):
                parts.badges.append(self._rim(pose, _WINDING_UP_RIM if self.in_boss_fight else _UNTINTED))
            elif self.in_boss_fight and self.family == "enemy":
                parts.badges.append(self._rim(pose, _FOE_RIM))
        else:
            _show_death(pose, dying, clock)
        return pose

    def _front_row(self) -> float:
        """Return the row that the actor is brought to in a boss's fight, or 0 if it keeps its own."""
        return BOSS_ROW if self.family == "boss" else 0

    def _rim(self, pose: Pose, colour: arcade.types.Color = _UNTINTED, lines: tuple[str, ...] = ()) -> Pose:
        lines = lines or RIMS[self.family]
        texture, y = art.rim(self._current_frame(), lines), pose.y + self._zoom * len(lines) / TILE_SIZE
        return Pose(texture, pose.x, y, colour, pose.scale, True, pose.row)

    def _tint(self) -> arcade.types.Color:
        # A tint would darken those who must stand out, and their badges say as much.
        for name in () if self.in_boss_fight and self._front_row() else self.statuses:
            if written := self._content.statuses[name].tint:
                return _tint_of(written)
        return _UNTINTED

    def _current_frame(self) -> arcade.Texture:
        if self._has_own_attack and self.health and (self.winding_up or self._attack_left > 0):
            # The first frame is held as the warning, and the rest is the blow.
            strip = self.animations["attack"]
            share = 1 - self._attack_left / _ATTACK_SECONDS if self._attack_left > 0 else 0
            return strip[int(share * len(strip)) % len(strip)]
        is_down = not self.health or self.dying is not None
        doing = "down" if is_down else "attack" if self.winding_up else "walk" if self.walking else "idle"
        frames = self.animations[doing]
        return frames[0 if doing == "attack" and self.family == "boss" else int(self.frame) % len(frames)]

    def _badge_pictures(self) -> list[str]:
        if not self.health:
            return ["ui/skull"]
        pictures = [
            picture_of_entry("status", name, self._content.statuses[name])
            for name in dict.fromkeys(self.statuses)
            if not self._is_plain
        ]
        if self.champion:
            pictures.insert(
                0, picture_of_entry("champion", self.champion, self._content.champions[self.champion])
            )
        return list(filter(art.has, pictures))

    def _add_overhead(self, badges: list[Pose]) -> None:
        state = (
            self.health,
            self.full_health,
            self.statuses,
            self.champion,
            self.wears_badges,
            self.in_boss_fight,
        )
        if state != self._overhead_state:
            self._overhead_state, self._overhead = state, self._make_overhead()
        for part in self._overhead:
            x, y = self.x + part.x, self.y + FEET - self._tallness + part.y
            badges.append(Pose(part.texture, x, y, part.tint, part.scale, True, LABEL_ROW))

    def _make_overhead(self) -> list[Pose]:
        pictures = self._badge_pictures()
        parts = [_badge(picture, (2 * n + 1 - len(pictures)) * 0.275) for n, picture in enumerate(pictures)]
        if self.wears_badges:
            parts = [_worn(badge, number) for number, badge in enumerate(parts)]
        if 0 < self.health < self.full_health and self.family != "boss" and not self._is_plain:
            texture = art.texture(METER, meter_frame(self.health / self.full_health))
            parts.append(Pose(texture, 0, -0.025, tint("lime" if self.family == "hero" else "silver")))
        return parts


def _show_death(pose: Pose, seconds_left: float, clock: float) -> None:
    """Make a pose pale, rise and fade. An actor that takes longer than usual to die shudders first."""
    if seconds_left > DEATH_SECONDS:
        pose.x += 0.08 * math.sin(clock * 60)
        return
    share = max(seconds_left, 0) / DEATH_SECONDS
    pose.texture, pose.tint = art.silhouette(pose.texture), tint("white", int(OPAQUE * share**2))
    pose.y -= 0.3 * (1 - share)


@lru_cache
def _tint_of(written: str) -> arcade.types.Color:
    return tint(arcade.types.Color.from_hex_string(written))


def _worn(badge: Pose, number: int) -> Pose:
    """Return a badge at two thirds of its size, in columns of two from a piece's upper right corner."""
    size = badge.scale[0] * 2 / 3
    return replace(badge, x=0.36 - 0.36 * (number // 2), y=0.36 + 0.36 * (number % 2), scale=(size, size))


def _badge(picture: str, x: float) -> Pose:
    """Return a badge's pose. A pack's picture is scaled down if it is larger than the game's own."""
    texture = art.texture(picture)
    scale = min(1, _BADGE / texture.height)
    return Pose(texture, x, -0.25, scale=(scale, scale))
