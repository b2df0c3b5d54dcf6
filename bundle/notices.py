"""The licences of all that a bundle carries."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def notices(libraries: Path) -> str:
    """`libraries` is the bundle's folder that has the metadata of its packages."""
    parts = dict(_of_python())
    for name in sorted((each.name for each in distributions(path=[str(libraries)])), key=str.lower):
        if name != "bitter-depths":
            package = distribution(name)
            parts[f"{name} {package.version}"] = _of_package(package)
    return "".join(f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text.strip()}\n\n" for name, text in parts.items())


def _of_python() -> Iterator[tuple[str, str]]:
    """With those of its libraries and of Arcade's font, whose files do not bring their own."""
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    yield "Python", next(file for each in folders for file in each.glob("LICENSE*.txt")).read_text("utf-8")
    for file in sorted(Path(__file__).with_name("licences").iterdir()):
        yield file.stem, file.read_text("utf-8")


def _of_package(package: Distribution) -> str:
    files = [
        file
        for file in package.files or ()
        if ".dist-info" in file.parts[0] and _LICENCE_FILE.search(str(file))
    ]
    text = "\n\n".join(file.read_text() for file in files) or package.metadata.get_all("License", [""])[0]
    if not text:
        sys.exit(f"{package.name} has no licence notice.")
    return text
