"""Games on the local network are found by mDNS. Nothing is sent until a player asks to announce or search."""

import secrets
import socket
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from zeroconf import IPVersion, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from game.net.addresses import MOST_ADDRESSES, Address, interface_addresses
from game.net.messages import plain

SERVICE = "_bitter-depths._tcp.local."
_MOST_GAMES = 50


class FoundGame(NamedTuple):
    title: str
    addresses: list[Address]
    """The address that the host prefers comes first."""


class Announcement:
    """This announces a game's addresses and the computer's name, but never the code. Raises `OSError`."""

    def __init__(self, addresses: Sequence[Address]) -> None:
        hosts, name = [address.host for address in addresses], secrets.token_hex(4)
        self._zeroconf = Zeroconf(interfaces=hosts)
        info = ServiceInfo(
            SERVICE,
            f"{name}.{SERVICE}",
            addresses[0].port,
            # mDNS does not keep addresses in order, so the first is named.
            properties={"title": socket.gethostname()[:60], "first": hosts[0]},
            server=f"bitter-depths-{name}.local.",
            parsed_addresses=hosts,
        )
        # Both announcing and withdrawing take a second or so.
        self._thread = ThreadPoolExecutor(1)
        self._thread.submit(self._zeroconf.register_service, info)

    def close(self) -> None:
        self._thread.submit(self._zeroconf.close)
        self._thread.shutdown(wait=False)


class Search:
    """A search listens for the games that are announced. Starting one may raise `OSError`."""

    def __init__(self) -> None:
        self._found: dict[str, FoundGame] = {}
        self._zeroconf = Zeroconf(interfaces=interface_addresses())
        self._browser = ServiceBrowser(self._zeroconf, SERVICE, handlers=[self._note])

    @property
    def games(self) -> list[FoundGame]:
        return sorted(self._found.copy().values())

    def close(self) -> None:
        self._browser.cancel()
        self._zeroconf.close()

    def _note(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        self._found.pop(name, None)
        if state_change is ServiceStateChange.Removed or len(self._found) >= _MOST_GAMES:
            return
        info = zeroconf.get_service_info(service_type, name, timeout=1000)
        if info and info.port and (hosts := info.parsed_addresses(IPVersion.V4Only)):
            title = plain(info.decoded_properties.get("title") or "")
            first = info.decoded_properties.get("first")
            hosts = sorted(hosts, key=lambda host: host != first)[:MOST_ADDRESSES]
            self._found[name] = FoundGame(title, [Address(host, info.port) for host in hosts])
