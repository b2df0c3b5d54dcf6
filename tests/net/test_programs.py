"""These tests start real processes.

BITTER_DEPTHS_LONG=1 plays five floors of each mode, which takes 35 minutes.
"""

import os
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import msgspec
import pytest
from PIL import Image

from game.host.playback import verify
from game.host.viewer import check_frame_log
from game.storage.replays import read_replay
from game.storage.saves import read_save
from game.stream.changes import public
from tests.loops import loop_while

pytestmark = pytest.mark.slow
IS_LONG = bool(os.environ.get("BITTER_DEPTHS_LONG"))
HALL = f"""<map width="60" height="5" tilewidth="16" tileheight="16" orientation="orthogonal">
<tileset firstgid="1" name="one" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image source="one.png" width="16" height="16"/></tileset>
<layer name="floor" width="60" height="5"><data encoding="csv">{",".join("1" * 300)}</data></layer>
<objectgroup name="things">
<object id="1" type="start" x="24" y="40"><point/></object>
<object id="2" type="coins" x="120" y="40"><point/></object>
<object id="3" type="enemy" x="200" y="40"><point/></object>
<object id="4" type="portal" x="936" y="40"><point/></object>
</objectgroup></map>"""


@pytest.fixture
def hall(tmp_path):
    Image.new("RGB", (16, 16), "grey").save(tmp_path / "one.png")
    (tmp_path / "hall.tmx").write_text(HALL)
    return tmp_path / "hall.tmx"


@pytest.mark.parametrize("mode", ["tabletop", "action"])
def test_three_bots_finish_while_being_cut_off_and_end_with_the_hosts_state(programs, hall, mode):
    floors, pause = (5, 15 if mode == "action" else 5) if IS_LONG else (1, 0.3)
    flags = "--mode", mode, "--players", 3, "--floors", floors, "--difficulty", "easy", "--seed", "together"
    host = programs.host(*flags, *(() if IS_LONG else ("--map", hall)))
    proxies = [programs.proxy(host.port, 0.15) for _bot in range(3)]
    bots = [
        programs.bot(proxy.port, "--hero", hero)
        for proxy, hero in zip(proxies, ("tank", "archer", "mage"), strict=True)
    ]
    assert "begun" in host.stderr.readline()
    cuts, turns, memory = 0, cycle(proxies), []
    while host.poll() is None and (IS_LONG or cuts < 2):
        time.sleep(pause if cuts else 0.3)
        proxy, cuts = next(turns), cuts + 1
        if cuts % 4 == 0:
            proxy.stalled = True
            time.sleep(4)
            proxy.stalled = False
        proxy.cut()
        if IS_LONG and cuts >= 4:
            memory += filter(None, [megabytes_of(host)])
    reports = [programs.report(process) for process in (host, *bots)]
    print(cuts, reports, [proxy.bytes_down for proxy in proxies], memory)
    assert all(each < 1.15 * memory[0] for each in memory)
    assert list(reports[0]) == ["floors_cleared", "coins", "bytes_received", "seconds"]
    assert {(each["floors_cleared"], each["coins"]) for each in reports} == {(floors, reports[0]["coins"])}
    assert all(last_state(bot) == last_state(host) for bot in bots)
    assert max(each["bytes_received"] / each["seconds"] for each in reports[1:]) < 30_000
    replay = read_replay(next(host.home.glob("replays/*")))
    check_frame_log(replay)
    assert verify(replay).game.state.floors_cleared == floors


def test_a_killed_host_continues_from_its_save_and_its_guest_comes_back(programs, hall):
    host = programs.host(
        "--mode", "tabletop", "--floors", 1, "--heroes", "mage,tank", "--map", hall, "--seed", "killed"
    )
    bot = programs.bot(programs.proxy(host.port, 0.1).port, "--hero", "tank")
    saves = host.home / "saves"
    for _round in loop_while(lambda: read_save_round(saves) <= 1, most=2400):
        assert host.poll() is None
        time.sleep(0.05)
    host.kill()
    host.wait()
    reached = read_save_round(saves)
    again = programs.host("--continue", "--floors", 1, port=host.port)
    assert programs.report(again)["floors_cleared"] == programs.report(bot)["floors_cleared"] == 1
    assert last_state(bot) == last_state(host)
    assert read_save_round(saves) > reached > 1
    assert verify(read_replay(next(host.home.glob("replays/*")))).game.state.floors_cleared == 1


def test_a_killed_guest_starts_again_and_has_their_hero_back(programs, table):
    game = table(heroes=("warrior",))
    host = game.begin()
    bot = programs.bot(game.port, "--hero", "rogue")
    game.until(lambda: game.server.connections, seconds=120)
    rogue = host.game.dungeon.hero(1)
    bot.kill()
    game.until(lambda: not host.is_person(1), seconds=5)
    again = game.join("cleric")
    assert again.guest.people == [1]
    assert again.guest.game.state.party.heroes[1:] == [public(rogue)]


def read_save_round(folder):
    """A host that is killed while it replaces its save leaves only the previous one."""
    rounds = [0]
    for path in folder.glob("*.bdsave"):
        with suppress(FileNotFoundError):
            rounds.append(read_save(path).state.floor.round)
    return max(rounds)


def megabytes_of(process):
    """On Linux, until it is waited for. One that has ended has none."""
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return round(pages * os.sysconf("SC_PAGE_SIZE") / 2**20)


def last_state(process):
    return msgspec.msgpack.decode((process.home / "state").read_bytes())
