"""Where a game is, and the code that opens it. Nothing here sends anything, or imports the rules."""

import ipaddress
import re
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from game.i18n import _

DEFAULT_PORT = 24680
EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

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
    """Raises `ValueError`, with a message for the player."""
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


def own_addresses(interface: str = EVERY_INTERFACE) -> list[str]:
    """Those at which friends can reach an interface, from the system's own list."""
    if interface not in (EVERY_INTERFACE, ""):
        return [interface]
    import ifaddr

    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [ip for ip in map(ipaddress.ip_address, found) if not (ip.is_loopback or ip.is_link_local)]
    return list(map(str, usable)) or [LOOPBACK]


def fresh_code() -> str:
    return "-".join(secrets.choice(_WORDS) for _word in range(_WORDS_A_CODE))


def normal_code(code: str) -> bytes:
    """Letter case, spaces and hyphens do not count, so that a code can be read out."""
    return re.sub(r"[\s\-–]", "", code.casefold()).encode("utf-8", "replace")
