"""A shared game has an address, and a code that opens it.

Nothing here sends anything, or imports the rules.
"""

import ipaddress
import re
import secrets
import socket
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

from game.i18n import _

DEFAULT_PORT = 24680
EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
MOST_ADDRESSES = 6
# This address is reserved for documentation, so no network has a route of its own to it.
_BEYOND_EVERY_NETWORK = "203.0.113.1", 9

# Four of these are 16 million codes, and a host lets an address try ten in a minute.
_WORDS = """
    acorn amber anvil apple arrow badger banjo barrel basil bell candle castle cedar cherry cloud copper
    crown dagger dragon eagle ember falcon fern forest fox garlic ginger goat hammer harp honey island
    ivory jade kettle lantern lemon magnet maple moon nutmeg olive onion orange otter panda pepper piano
    pirate plum rabbit river robot salt silver spider star tiger torch tulip velvet walnut winter zebra
""".split()  # noqa: SIM905
_WORDS_A_CODE = 4


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str) -> Address:
    """Read an address that a player typed. Raises `ValueError`, with a message for them."""
    text = text.strip()
    try:
        # An IPv6 address needs its brackets only before a port.
        parts = urlsplit(f"//[{text}]" if text.count(":") > 1 and "[" not in text else f"//{text}")
        if parts.hostname and parts.port != 0 and not re.search(r"[\s/@?#]", text):
            return Address(parts.hostname, parts.port or DEFAULT_PORT)
    except ValueError:
        pass
    message = _("“{text}” is not an address. Write it like this: {example}")
    raise ValueError(message.format(text=text, example=Address("192.168.1.20")))


def parse_addresses(text: str) -> list[Address]:
    """Read a host's addresses, which commas separate. Raises `ValueError`, with a message for the player."""
    parts = [part for part in text.split(",") if part.strip()] or [text]
    if len(parts) > MOST_ADDRESSES:
        raise ValueError(_("Give at most this many addresses: {count}.").format(count=MOST_ADDRESSES))
    return list(dict.fromkeys(map(parse_address, parts)))


def format_addresses(addresses: Iterable[Address]) -> str:
    return ", ".join(map(str, addresses))


def split_invitation(text: str) -> tuple[str, str]:
    """Return the addresses of an invitation, and the code that follows them or else ""."""
    addresses, code = [*re.split(r"(?<![\s,])\s+(?![\s,])", text.strip(), maxsplit=1), ""][:2]
    return addresses, code


def interface_addresses() -> list[str]:
    """Return this computer's IPv4 addresses that others might reach, in the system's order."""
    import ifaddr

    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [ip for ip in map(ipaddress.ip_address, found) if not (ip.is_loopback or ip.is_link_local)]
    return list(dict.fromkeys(map(str, usable))) or [LOOPBACK]


def addresses_for_guests(listening_at: Address) -> list[Address]:
    """Return the addresses at which guests can try a host, with the default route's first.

    The others may be a private network's, which some guests need, or a container's, which none can use.
    """
    if listening_at.host not in (EVERY_INTERFACE, ""):
        return [listening_at]
    default = _default_route_address()
    hosts = sorted(interface_addresses(), key=lambda host: host != default)
    return [Address(host, listening_at.port) for host in hosts[:MOST_ADDRESSES]]


def _default_route_address() -> str | None:
    """Ask the system which address it would send from. Connecting a UDP socket only looks the route up."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unsent:
            unsent.connect(_BEYOND_EVERY_NETWORK)
            return str(unsent.getsockname()[0])
    except OSError:
        return None


def fresh_code() -> str:
    return "-".join(secrets.choice(_WORDS) for _word in range(_WORDS_A_CODE))


def normal_code(code: str) -> bytes:
    """Return a code in one spelling. Case, spaces and hyphens do not count, so that it can be read out."""
    return re.sub(r"[\s\-–]", "", code.casefold()).encode("utf-8", "replace")
