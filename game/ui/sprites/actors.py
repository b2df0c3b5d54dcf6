"""The sprites of heroes and monsters. Each follows the state, and in Tabletop runs a little behind it."""

import math
from collections.abc import Sequence
from functools import lru_cache

import arcade

from game.content import Registry
from game.content.fields import Status
from game.level.drawing.theme import TILE_SIZE
from game.rules.core.state import Point
from game.ui import art
from game.ui.names import family_of, picture_of_entry, sprite_of
from game.ui.sheets import OPAQUE, Colour
from game.ui.sprites.hit_flicker import FLICKERED_PACE, Look, hit_look
from game.ui.sprites.level_sprite import DEPTH_OF_A_ROW, LevelSprite
from game.ui.sprites.marks import METER, meter_frame

JOLT_SECONDS, DEATH_SECONDS = 0.22, 0.45
_FEET = 0.4
_BADGE = 11
_WALKING_RATE, _IDLE_RATE = 9.0, 2.5
_TINTS: dict[Status, tuple[int, int, int]] = {"chilled": (140, 200, 255), "burning": (255, 190, 140)}
_PLAYER_COLOURS = ("lemon", "ice", "rose", "lime")


class ActorSprite(LevelSprite):
    """It joins a scene's lists with its shadow, meter and badges. `x` and `y` are its middle, in cells."""

    def __init__(self, scene: arcade.Scene, content: Registry, actor_id: int, kind: str, at: Point) -> None:
        self.id, self.kind, self.family = actor_id, kind, family_of(content, kind)
        self.poses = {
            pose: art.frames(sprite_of(content, self.family, kind, pose))
            for pose in ("idle", "walk", "attack", "down")
        }
        super().__init__(self.poses["idle"][0])
        self.x, self.y = at
        self.health = self.full_health = 1
        self.statuses: tuple[Status, ...] = ()
        self.champion = ""
        self.flickering = self.winding_up = self.walking = self.faces_left = False
        self.frame = actor_id * 0.37
        self.way: list[Point] = []
        """The points that it has yet to glide through."""
        self.pace = self.flash = self.jolt = 0.0
        self.lift = 0.0
        """How far above its shadow it is."""
        self.dying: float | None = None
        """The seconds left until a slain monster is gone."""
        self._jolt_way = (0.0, 0.0)
        self._tallness = self.height / TILE_SIZE
        self._shown: tuple[Look, bool] | None = None
        self._scene, self._traits = scene, content.champions
        self._parts: list[LevelSprite] = []
        self._shadow = self._attach("shadows", LevelSprite(art.texture("fx/shadow"), alpha=130))
        # The meter and the badges, each with its offset from the head, and the state that they show.
        self._overhead: list[tuple[LevelSprite, float, float]] = []
        self._overhead_state: object = None
        scene["heroes" if self.family == "hero" else "enemies"].append(self)

    @property
    def point(self) -> Point:
        return self.x, self.y

    @property
    def head(self) -> float:
        """The y of its upper edge."""
        return self.y + _FEET - self._tallness

    def face(self, dx: float) -> None:
        if abs(dx) > 0.004:
            self.faces_left = dx < 0

    def push(self, toward: Point, cells: float) -> None:
        """A lunge, or with a negative distance a recoil. It springs back: only the rules move anyone."""
        dx, dy = toward[0] - self.x, toward[1] - self.y
        share = cells / (math.hypot(dx, dy) or 1)
        self.jolt, self._jolt_way = JOLT_SECONDS, (dx * share, dy * share)

    def advance(self, seconds: float) -> None:
        if self.way:
            self.glide(self.pace * seconds)
        rate = _WALKING_RATE if self.walking else _IDLE_RATE
        self.frame += seconds * rate * (FLICKERED_PACE if self.flickering else 1)
        self.flash -= seconds
        self.jolt -= seconds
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

    def set_shown(self, shown: bool) -> None:
        if shown != self.visible:
            for sprite in (self, *self._parts):
                sprite.visible = shown

    def leave(self) -> None:
        for sprite in (self, *self._parts):
            sprite.remove_from_sprite_lists()

    def pose(self, clock: float, softened: bool) -> None:
        """Give the sprite and its parts the looks and the places that its state calls for."""
        x, y = self.x, self.y + _FEET
        self._shadow.stand_on(x, y + 0.12)
        # The fallen and the dying are behind whoever steps over them.
        self.depth = (y - (not self.health or self.dying is not None)) * DEPTH_OF_A_ROW
        if self.jolt > 0:
            swing = math.sin(math.pi * (self.jolt / JOLT_SECONDS) ** 2)
            x, y = x + self._jolt_way[0] * swing, y + self._jolt_way[1] * swing
        if self.dying is not None:
            # One that takes longer than usual to die shudders first.
            x += 0.08 * math.sin(clock * 60) * (self.dying > DEATH_SECONDS)
            y -= 0.3 * max(1 - self.dying / DEATH_SECONDS, 0)
        look = self._look(clock, softened)
        if (look, self.faces_left) != self._shown:
            self._shown = look, self.faces_left
            self.texture, tint, alpha = look
            self.tint(tint, alpha)
            self.scale_x = -1 if self.faces_left else 1
        self.stand_on(x, y - self.lift)
        self._pose_overhead()

    def _current_frame(self) -> arcade.Texture:
        pose = (
            "down" if not self.health else "attack" if self.winding_up else "walk" if self.walking else "idle"
        )
        frames = self.poses[pose]
        return frames[0 if pose == "attack" and self.family == "boss" else int(self.frame) % len(frames)]

    def _look(self, clock: float, softened: bool) -> Look:
        texture = self._current_frame()
        if self.dying is not None and self.dying <= DEATH_SECONDS:
            return art.silhouette(texture), "white", int(OPAQUE * (max(self.dying, 0) / DEATH_SECONDS) ** 2)
        hit = hit_look(texture, self.flash > 0, self.flickering and self.health > 0, softened, clock)
        return hit or (texture, _tint_of(self.statuses), OPAQUE)

    def _badge_pictures(self) -> list[str]:
        if not self.health:
            return ["ui/skull"]
        pictures = [f"status/{status}" for status in dict.fromkeys(self.statuses)]
        if self.champion:
            pictures.insert(0, picture_of_entry("champion", self.champion, self._traits[self.champion]))
        return [*filter(art.has, pictures), *["status/alert"] * (self.winding_up and self.family == "enemy")]

    def _pose_overhead(self) -> None:
        state = (
            self.health,
            self.full_health,
            self.statuses,
            self.champion,
            self.winding_up,
            self.dying is None,
        )
        if state != self._overhead_state:
            self._overhead_state = state
            self._renew_overhead()
        head = self.head
        for part, dx, dy in self._overhead:
            part.stand_on(self.x + dx, head + dy)

    def _renew_overhead(self) -> None:
        for part, _dx, _dy in self._overhead:
            self._parts.remove(part)
            part.remove_from_sprite_lists()
        pictures = self._badge_pictures() if self.dying is None else []
        self._overhead = [
            (
                self._attach("badges", _badge(picture)),
                (2 * n + 1 - len(pictures)) * 0.275,
                -0.25,
            )
            for n, picture in enumerate(pictures)
        ]
        if self.dying is None and 0 < self.health < self.full_health and self.family != "boss":
            texture = art.texture(METER, meter_frame(self.health / self.full_health))
            meter = LevelSprite(texture, "lime" if self.family == "hero" else "negroni")
            self._overhead.append((self._attach("badges", meter), 0, -0.025))

    def _attach(self, list_name: str, part: LevelSprite) -> LevelSprite:
        self._parts.append(part)
        self._scene[list_name].append(part)
        return part


@lru_cache
def _tint_of(statuses: tuple[Status, ...]) -> Colour:
    return next((_TINTS[status] for status in statuses if status in _TINTS), art.WHITE)


def _badge(picture: str) -> LevelSprite:
    """A pack's picture may be larger than the game's own."""
    badge = LevelSprite(art.texture(picture))
    badge.scale = min(1, _BADGE / badge.height)
    return badge


class HeroSprite(ActorSprite):
    """A hero also has an outline, which shows where something hides them, and may be marked as a person's."""

    def __init__(self, scene: arcade.Scene, content: Registry, actor_id: int, kind: str, at: Point) -> None:
        super().__init__(scene, content, actor_id, kind, at)
        self._outline = self._attach("outlines", LevelSprite(art.outlined(self.texture)))
        self._ring = self._attach("shadows", LevelSprite(art.texture("mark/player")))
        self._number = self._attach("badges", LevelSprite(art.texture("mark/player_number")))
        self._pointed_out = False

    def mark_among(self, people: Sequence[int], party_size: int) -> None:
        """A person's hero stands in a ring: with a number among other people, or an arrow among bots."""
        is_person = self._ring.visible = self.id in people
        self._number.visible = is_person and len(people) > 1
        if self._pointed_out != (is_person and len(people) == 1 < party_size):
            self._pointed_out, self._overhead_state = not self._pointed_out, None
        if is_person:
            player = people.index(self.id)
            self._number.texture = art.texture("mark/player_number", player)
            for part in (self._ring, self._number):
                part.tint(_PLAYER_COLOURS[player])

    def pose(self, clock: float, softened: bool) -> None:
        super().pose(clock, softened)
        self._ring.stand_on(self.x, self.y + _FEET + 0.25)
        self._number.stand_on(self.x - 0.4375, self.y + _FEET + 0.0625)
        outline = self._outline
        outline.texture = art.outlined(self._current_frame())
        outline.scale_x, outline.position = self.scale_x, self.position
        # A hair nearer, so that the hero's own pixels never count as hiding it.
        outline.depth = self.depth + DEPTH_OF_A_ROW / 200

    def _badge_pictures(self) -> list[str]:
        return ["status/player"] * self._pointed_out + super()._badge_pictures()
