"""The owner of a run: its seats, bots, clock, recording and saving."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.bots.pilot import Pilot
from game.campaign import Descent, Game, LevelSource, Race, Resume, resume_game, start_game
from game.campaign.commands import checked
from game.content import Registry
from game.host.autosave import Autosave
from game.host.clock import Clock
from game.rules.action import ActionDungeon, Tick
from game.rules.action.commands import Accompany
from game.rules.core.commands import Command, Refusal
from game.rules.core.events import Event, Refused
from game.setup import Setup
from game.storage import places, saves
from game.storage.replays import Recorder, Replay


class Host:
    """The window, `simulate`, the API and replays all drive a game through this."""

    def __init__(self, game: Game, recorder: Recorder, name: str = "", bot: str = "careful") -> None:
        self.game, self.recorder = game, recorder
        self.name = name or places.new_replay_name(game.setup.seed, game.setup.mode)
        """Of its replay's file."""
        self.people = [hero for hero in range(len(game.setup.heroes)) if hero not in game.setup.bots]
        """The heroes whose seats are meant for people."""
        self.absent: set[int] = set()
        """Those of them whom a bot stands in for, such as while a pad is unplugged."""
        self.clock = Clock()
        self.autosave: Autosave | None = None
        self._pilot = Pilot(game, bot)
        recorder.follow(game)

    @classmethod
    def start(
        cls, setup: Setup, content: Registry, bot: str = "careful", levels: LevelSource | None = None
    ) -> "Host":
        """A new run, which writes nothing. Raises `SetupError` or `MapError`."""
        recorder = Recorder(Replay(setup, content), levels)
        return cls(start_game(setup, content, recorder.make_level), recorder, bot=bot)

    @classmethod
    def restore(cls, save: saves.Save) -> "Host":
        recorder = Recorder(save.replay)
        game = resume_game(save.replay.setup, save.replay.content, save.game_state, recorder.make_level)
        host = cls(game, recorder, save.replay_name)
        host.apply(Resume())
        return host

    @classmethod
    def resume(cls, installed: Registry) -> "Host":
        """The run that is saved in the user's folder. Raises `StorageError`."""
        autosave = Autosave()
        host = cls.restore(autosave.load(installed))
        host.autosave = autosave.follow(host.game, host.snapshot)
        return host

    def keep_files(self, saved: bool = True) -> "Host":
        """Keep the replay in the user's folder, and if `saved`, take the place of the saved run there."""
        self.autosave = Autosave().follow(self.game, self.snapshot)
        # Chase is too short to be worth the place of a saved run.
        if saved and not isinstance(self.game, Race):
            self.autosave.replace_saved_run()
        return self

    def snapshot(self) -> saves.Save:
        return saves.Save.of(self.game.state, self.recorder.replay, self.name)

    def close(self) -> list[Path]:
        """Write everything out, and give the files that hold the run. It is safe after an exception."""
        if not self.autosave:
            return []
        if self.game.unfinished and not self.autosave.closed:
            self.recorder.note(self.game.unfinished)
        return self.autosave.close()

    @property
    def is_saved(self) -> bool:
        """Whether leaving keeps the run."""
        return self.autosave is not None and self.autosave.holds_save

    def take_warnings(self) -> list[str]:
        return self.autosave.take_warnings() if self.autosave else []

    def apply(self, command: object) -> list[Event]:
        """Carry out a command from anyone. This is the one place where its types are checked."""
        sound = checked(command)
        return self.game.apply(sound) if sound else [Refused(Refusal.MALFORMED)]

    def is_person(self, hero: int) -> bool:
        return hero in self.people and hero not in self.absent

    def suggest(self) -> list[Command]:
        """What the bot would do next for the whole party. In Action that is one step, with its `Tick`."""
        return [] if self.game.over else self._pilot.decide()

    def play_bots(self) -> list[Event]:
        """Let the bots act once for the heroes that no person plays, if it is their moment."""
        commands = self._pilot.decide_beside(list(filter(self.is_person, self.people)))
        return [event for each in commands for event in self.apply(each) if not isinstance(event, Refused)]

    def advance(self, seconds: float, before_step: Callable[[], object]) -> Iterator[list[Event]]:
        """Let real time pass on an Action floor, and give each step's events. People act in `before_step`."""
        game = self.game
        assert isinstance(game, Descent)
        for _step in range(self.clock.steps_due(seconds)):
            if game.state.stage != "floor" or not isinstance(game.dungeon, ActionDungeon):
                return
            self._seat_companions(game.dungeon)
            before_step()
            yield self.play_bots() + (self.apply(Tick()) if game.state.stage == "floor" else [])

    def _seat_companions(self, dungeon: ActionDungeon) -> None:
        """The rules know nothing of seats, so they are told who follows, by a command that replays too."""
        led = any(self.is_person(hero.id) for hero in dungeon.party.standing)
        for hero in dungeon.party.heroes:
            follows = led and not self.is_person(hero.id)
            if dungeon.floor.stances[hero.id].follows != follows:
                self.apply(Accompany(hero.id, follows))
