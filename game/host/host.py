"""A host owns a run, with its seats, its bots, its clock, its recording and its saving."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

from game.bots.autoplayer import Autoplayer
from game.campaign import (
    AtPortal,
    ChaseGame,
    DungeonGame,
    Game,
    LevelSource,
    Resume,
    Vote,
    resume_game,
    start_game,
)
from game.campaign.commands import checked
from game.content import Registry
from game.host.autosave import Autosave
from game.host.source import GameSource
from game.problems import StorageError
from game.rules.action import ActionDungeon, Tick
from game.rules.action.commands import Accompany
from game.rules.core.commands import Command, Refusal
from game.rules.core.events import Event, Refused
from game.setup import Setup
from game.storage import locations, saves, slots
from game.storage.assets import Assets
from game.storage.frame_log import FrameBlock
from game.storage.replays import Recorder, Replay, read_replay
from game.storage.run_maps import RunMaps


class Host(GameSource):
    """The window, `simulate`, the API and replays all drive a game through this."""

    def __init__(
        self, game: Game, recorder: Recorder, maps: RunMaps, replay_name: str = "", bot: str = "careful"
    ) -> None:
        super().__init__(game)
        self.recorder, self.maps = recorder, maps
        recorder.pictures = maps.pictures
        self.replay_name = replay_name or locations.new_replay_name(game.setup.seed, game.setup.mode)
        self.bots = list(game.setup.bots)
        """These heroes are nobody's, so a bot chooses their boons too."""
        self.autosave: Autosave | None = None
        self._autoplayer = Autoplayer(game, bot)
        recorder.follow(game)

    @classmethod
    def start(
        cls,
        setup: Setup,
        content: Registry,
        bot: str = "careful",
        levels: LevelSource | None = None,
        assets: Assets | None = None,
        begin: Callable[[Setup, Registry, LevelSource], Game] = start_game,
    ) -> Self:
        """Begin a run, which writes nothing. Raises `SetupError` or `MapError`.

        The files that the set-up names are read, unless `levels` or another run's `assets` take their place.
        """
        maps = RunMaps(setup, content, Assets() if levels else assets)
        recorder = Recorder(Replay(maps.setup, content), levels or maps.make_level)
        return cls(begin(maps.setup, content, recorder.make_level), recorder, maps, bot=bot)

    @classmethod
    def restore(cls, save: saves.Save) -> Self:
        setup, content = save.replay.setup, save.replay.content
        maps = RunMaps(setup, content, save.assets or Assets())
        recorder = Recorder(save.replay, maps.make_level)
        game = resume_game(setup, content, save.game_state, recorder.make_level)
        host = cls(game, recorder, maps, save.replay_name)
        host.game.apply(Resume())
        return host

    @classmethod
    def resume(cls, slot: Path | None = None) -> Self:
        """Continue a saved run, by default the newest. Raises `StorageError`."""
        autosave = Autosave()
        host = cls.restore(autosave.load(slot or slots.newest_slot()))
        earlier: list[FrameBlock] = []
        with suppress(StorageError):
            earlier = read_replay(locations.replay_path(host.replay_name)).blocks
        host.recorder.start_frame_log(host.game, earlier)
        host.autosave = autosave.follow(host.game, host.recorder, host.replay_name, host.snapshot)
        return host

    def keep_files(self, saved: bool = True) -> Self:
        """Keep the replay in the user's folder, and if `saved`, keep the run there in a slot of its own."""
        self.recorder.start_frame_log(self.game)
        self.autosave = Autosave()
        # Chase is too short to be worth saving.
        if saved and not isinstance(self.game, ChaseGame):
            self.autosave.claim(locations.new_slot(self.replay_name))
        self.autosave.follow(self.game, self.recorder, self.replay_name, self.snapshot).save()
        return self

    def snapshot(self) -> saves.Save:
        return saves.Save.of(self.game.state, self.recorder.replay, self.replay_name, self.maps.keep())

    @property
    def pictures(self) -> dict[str, bytes]:
        return self.maps.pictures

    def close(self) -> list[Path]:
        """Write everything out, and give the files that hold the run. It is safe after an exception."""
        if not self.autosave:
            return []
        if self.game.unfinished and not self.autosave.closed:
            self.recorder.note(self.game.unfinished)
        return self.autosave.close()

    @property
    def is_saved(self) -> bool:
        return self.autosave is not None and self.autosave.holds_save

    def take_warnings(self) -> list[str]:
        return self.autosave.take_warnings() if self.autosave else []

    def apply(self, command: object) -> list[Event]:
        """Carry out a command from anyone. This is the one place where its types are checked."""
        sound = checked(command)
        events: list[Event] = self.game.apply(sound) if sound else [Refused(Refusal.MALFORMED)]
        return events + self.follow_vote() if isinstance(sound, Vote) else events

    def follow_vote(self, is_closed: bool = False) -> list[Event]:
        """Take the party the way that was voted for, once everyone has voted or the vote has been closed."""
        stage = self.game.state.stage if isinstance(self.game, DungeonGame) else None
        if not isinstance(stage, AtPortal) or (stage.yet_to_vote(self.voters) and not is_closed):
            return []
        return self.game.apply(outcome) if (outcome := stage.outcome(self.voters)) else []

    @property
    def voters(self) -> list[int]:
        """Return the heroes whose players have a vote at a portal. The first of them breaks a tie."""
        return list(filter(self.is_person, self.people))

    def desk_of(self, hero: int) -> int:
        """Return the desk at which a hero is played. Heroes at one desk share a screen, and ours is 0."""
        return 0

    def suggest(self) -> list[Command]:
        """Return the bot's next commands for the whole party. In Action they end with the step's `Tick`."""
        return [] if self.game.over else self._autoplayer.decide()

    def play_bots(self) -> list[Event]:
        """Let the bots act once for the heroes that no person plays, if it is their moment."""
        commands = self._commands_of_bots()
        return [event for each in commands for event in self._for_bot(each) if not isinstance(event, Refused)]

    def _commands_of_bots(self) -> list[Command]:
        people = list(filter(self.is_person, range(len(self.game.setup.heroes))))
        return self._autoplayer.decide_beside(people, self.bots)

    def _for_bot(self, command: Command) -> list[Event]:
        return self.apply(command)

    def advance(self, seconds: float, before_step: Callable[[], object]) -> Iterator[list[Event]]:
        """Let real time pass on an Action floor, and give each step's events. People act in `before_step`."""
        game = self.game
        assert isinstance(game, DungeonGame)
        for _step in range(self.clock.steps_due(seconds)):
            if not game.state.is_on_floor or not isinstance(game.dungeon, ActionDungeon):
                return
            self._seat_companions(game.dungeon)
            before_step()
            yield self.play_bots() + (self.game.apply(Tick()) if game.state.is_on_floor else [])

    def _seat_companions(self, dungeon: ActionDungeon) -> None:
        """Tell the rules, which know nothing of seats, who follows. It is a command so that it replays."""
        led = any(self.is_person(hero.id) for hero in dungeon.party.standing)
        for hero in dungeon.party.heroes:
            stance = dungeon.floor.stances[hero.id]
            seat = Accompany(hero.id, led and not self.is_person(hero.id), self.desk_of(hero.id))
            if (stance.follows, stance.desk) != (seat.follows, seat.desk):
                self.game.apply(seat)
