"""This module has the commands `host` and `join`."""

import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import setups
from game.cli.common import WRONG_USAGE, fail, open_window, say, show, show_json
from game.i18n import _
from game.ids import as_id
from game.net.addresses import (
    DEFAULT_PORT,
    EVERY_INTERFACE,
    Address,
    format_addresses,
    fresh_code,
    normal_code,
    parse_addresses,
)

if TYPE_CHECKING:
    from game.net.client import Client
    from game.net.headless import Report
    from game.net.server import Server
    from game.net.shared_host import SharedHost
    from game.ui.app.window import App

JsonOption = Annotated[bool, typer.Option("--json", help="At the end, print JSON.")]


def host(
    mode: setups.ModeOption = None,
    heroes: setups.HeroesOption = None,
    bots: setups.BotsOption = "",
    seed: setups.SeedOption = None,
    difficulty: setups.DifficultyOption = "normal",
    house_rules: setups.HouseRulesOption = "",
    map_file: setups.MapOption = None,
    adventure: setups.AdventureOption = None,
    watch: setups.WatchOption = False,
    resume: setups.ContinueOption = False,
    interface: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Listen at this address only.")
    ] = EVERY_INTERFACE,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = DEFAULT_PORT,
    code: Annotated[str | None, typer.Option(help="What friends must know. By default, four words.")] = None,
    announce: Annotated[bool, typer.Option("--announce", help="List it on the local network.")] = False,
    headless: Annotated[bool, typer.Option("--headless", help="No window, and no player here.")] = False,
    players: Annotated[int | None, typer.Option(min=1, max=4, help="Start when so many have joined.")] = None,
    floors: Annotated[int | None, typer.Option(min=1, help="Stop when so many are cleared.")] = None,
    inn: Annotated[
        bool, typer.Option("--inn", help="Meet at the inn, and return there after each run.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Open a game for friends to join."""
    from game.host.inn import has_inn
    from game.net.server import HostingError, Server

    if not headless and (players or floors or as_json):
        fail(_("--players, --floors and --json need --headless."), WRONG_USAGE)
    if inn and (not headless or floors or seed is not None or map_file or adventure):
        fail(_("--inn needs --headless, and takes no --floors, --seed, --map or --adventure."), WRONG_USAGE)
    if watch and (headless or not (map_file or adventure or resume)):
        fail(_("--watch needs a window and a map."), WRONG_USAGE)
    code = _checked_code(fresh_code() if code is None else code)
    if resume:
        setups.check_nothing_chosen(mode, heroes, bots, seed is not None, map_file, adventure, house_rules)
    saved = _saved_run() if resume else None
    if saved:
        setup, content = saved.game.setup, saved.game.content
    else:
        setup, content = setups.setup_from_options(
            mode, heroes, bots, seed, difficulty, map_file, adventure, house_rules
        )
    with ExitStack() as to_close:
        if saved:
            to_close.callback(saved.close)
        if inn and (setup.map or setup.mode == "chase" or not has_inn(content)):
            fail(_("This game has no inn."), WRONG_USAGE)
        try:
            address, pictures = Address(interface.strip(), port), saved.pictures if saved else None
            server = Server(address, code, setup, content, resume, announce, pictures)
        except HostingError as error:
            fail(str(error))
        to_close.callback(server.close)
        where = format_addresses(server.addresses)
        say(_("Hosting at {address} with the code {code}").format(address=where, code=code))
        if not headless:
            open_window(lambda app: _show_lobby(app, server, saved, watch))
            return
        server.go_headless(
            keeps_party=bool(heroes or bots or resume) or _names_a_party(adventure), has_inn=inn
        )
        _show_report(_serve(server, saved, players or 1, floors), as_json)


def join(
    address: Annotated[
        str, typer.Argument(metavar="ADDRESS[:PORT]", help="Where the host is. Commas separate several.")
    ],
    code: Annotated[str, typer.Option(help="The host's code.")],
    hero: Annotated[str, typer.Option(metavar="ID", help="The class to play, if it is free.")] = "",
    bot: Annotated[bool, typer.Option("--bot", help="The careful bot plays, with no window.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Join a friend's game."""
    from game.net.client import Client
    from game.net.headless import BotPlayer, each_frame, report
    from game.net.messages import Reason
    from game.rules.core.state import MAX_HEROES
    from game.storage.last_join import load_last_join

    if as_json and not bot:
        fail(_("--json needs --bot."), WRONG_USAGE)
    try:
        where = parse_addresses(address)
    except ValueError as error:
        fail(str(error))
    wanted_heroes = [as_id(name)[:100] for name in hero.replace(",", " ").split()][:MAX_HEROES]
    last = None if bot or wanted_heroes else load_last_join()
    client, began = Client(where, _checked_code(code), wanted_heroes, bot, last=last), time.monotonic()
    try:
        each_frame(lambda _seconds: client.poll(), lambda: client.seats or client.ending)
        if client.ending and not client.seats:
            fail(client.ending.text)
        own = [seat.kind for seat in client.seats if seat.desk == client.desk]
        say(_("Joined as: {heroes}.").format(heroes=", ".join(own)))
        if not bot:
            open_window(lambda app: _show_guest(app, client))
            return
        with suppress(KeyboardInterrupt):
            each_frame(BotPlayer(client).play, lambda: client.ending)
    finally:
        client.close()
    game = client.guest.game if client.guest else None
    _show_report(report(game, client.bytes_received, time.monotonic() - began), as_json)
    if client.ending and client.ending is not Reason.ENDED:
        fail(client.ending.text)


def _names_a_party(adventure: Path | None) -> bool:
    from game.adventures.opening import open_adventure

    return adventure is not None and bool(open_adventure(adventure).manifest.party)


def _checked_code(code: str) -> str:
    if not normal_code(code):
        fail(_("The code cannot be empty."), WRONG_USAGE)
    return code


def _saved_run() -> "SharedHost":
    from game.net.shared_host import SharedHost
    from game.problems import StorageError

    try:
        return SharedHost.resume()
    except StorageError as error:
        fail(str(error))


def _serve(server: "Server", saved: "SharedHost | None", players: int, floors: int | None) -> "Report":
    from game.net.headless import each_frame, report
    from game.net.headless_host import HeadlessHost
    from game.storage.profile import Profile
    from game.tiled import MapError

    each_frame(lambda _seconds: server.poll(), lambda: server.people_present >= players)
    try:
        host = HeadlessHost(server, Profile.load(), floors, saved)
    except MapError as error:
        fail("\n".join(problem.message for problem in error.problems))
    began, was_waiting = time.monotonic(), False

    def frame(seconds: float) -> None:
        nonlocal was_waiting
        host.play(seconds)
        is_waiting = not (server.is_attended or host.is_finished)
        if is_waiting != was_waiting:
            say(_("The run waits for a player to come back.") if is_waiting else _("The run goes on."))
        was_waiting = is_waiting
        for warning in host.take_warnings():
            say(warning)

    try:
        say(_("The game has begun."))
        with suppress(KeyboardInterrupt):
            # A guest who dropped just before the end should still hear how it ended.
            each_frame(frame, lambda: host.is_finished and not server.expects_a_guest_back)
    finally:
        host.close()
    return report(host.run.game, server.bytes_received, time.monotonic() - began)


def _show_report(report: "Report", as_json: bool) -> None:
    import msgspec

    if as_json:
        show_json(msgspec.to_builtins(report))
    else:
        line = _("Floors cleared: {floors}. Coins: {coins}.")
        show(line.format(floors=report.floors_cleared, coins=report.coins))


def _show_lobby(app: "App", server: "Server", saved: "SharedHost | None", watch: bool) -> None:
    from game.ui.navigation.lobbies import HostsLobby

    HostsLobby(app, server, saved, watch)


def _show_guest(app: "App", client: "Client") -> None:
    from game.ui.navigation.lobbies import GuestsLobby

    GuestsLobby(app, client)
