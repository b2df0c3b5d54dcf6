"""This module collects the licence notices of all in a bundle, and stops the build if one is missing."""

import json
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from importlib.metadata import Distribution
from pathlib import Path, PurePosixPath

_HERE = Path(__file__).parent
_TEXTS = _HERE / "licences"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COMPILED_OR_FONT = re.compile(r"\.(so(\.\d+)*|pyd|dll|dylib|exe|ttf|otf)$", re.IGNORECASE)


class MissingNoticeError(Exception):
    """Something in the bundle may not be handed on, because its notice is unknown."""


def notices(files: Mapping[str, Path], installed: Iterable[Distribution]) -> str:
    """Return the text of LICENCES.txt. `files` maps each path in the bundle to the file that it came from."""
    parts = {"Python": _python_notice()}
    extra = _extra_notices(files)
    sources = {source.resolve() for source in files.values()}
    for package in sorted(installed, key=lambda package: package.name.lower()):
        own_files = {Path(file.locate()).resolve() for file in package.files or ()}
        if package.name == "bitter-depths" or own_files.isdisjoint(sources):
            continue
        parts[f"{package.name} {package.version}"] = _package_notice(package, own_files & sources)
        if crates := list(_rust_crates(package)):
            parts[f"Rust crates in {package.name}"] = "\n".join(credit for credit, _licence in crates)
            extra.update(name for crate in crates for name in _texts_for_crate(*crate))
    for name in sorted(extra, key=str.lower):
        parts[name] = (_TEXTS / f"{name}.txt").read_text("utf-8")
    return "".join(f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text.strip()}\n\n" for name, text in parts.items())


def _python_notice() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(file for each in folders for file in each.glob("LICENSE*.txt")).read_text("utf-8")


def _extra_notices(paths: Iterable[str]) -> set[str]:
    """Return the names that licences.toml gives for these files."""
    table = tomllib.loads((_HERE / "licences.toml").read_text("utf-8"))
    names: set[str] = set()
    unknown = []
    for path in paths:
        matches = [listed for pattern, listed in table.items() if fnmatchcase(path.lower(), pattern.lower())]
        names.update(*matches)
        if not matches and _COMPILED_OR_FONT.search(path) and not _is_pythons_module(path):
            unknown.append(path)
    if unknown:
        raise MissingNoticeError(f"bundle/licences.toml does not list {', '.join(sorted(unknown))}.")
    return names


def _is_pythons_module(path: str) -> bool:
    file = PurePosixPath(path)
    is_module = file.suffix in (".so", ".pyd") and file.parent.name in ("", "lib-dynload")
    return is_module and file.name.partition(".")[0] in sys.stdlib_module_names


def _package_notice(package: Distribution, shipped: set[Path]) -> str:
    """Join the licence files that are in a package's metadata, or beside a file of it that is shipped."""
    folders = {file.parent for file in shipped}
    texts = [
        file.read_text("utf-8")
        for file in package.files or ()
        if _LICENCE_FILE.search(str(file))
        and file.suffix not in (".py", ".pyc")
        and (file.parts[0].endswith(".dist-info") or Path(file.locate()).resolve().parent in folders)
    ]
    # Arcade has its whole notice in this field. Most packages have only a licence's name there.
    field = package.metadata.get_all("License", [""])[0]
    if "copyright" in field.lower():
        texts.append(field)
    if not texts:
        raise MissingNoticeError(f"{package.name} has no licence notice.")
    return "\n\n".join(dict.fromkeys(texts))


def _rust_crates(package: Distribution) -> Iterator[tuple[str, str]]:
    """Yield the credit and the licence of each crate in a package's bill of materials (PEP 770)."""
    for file in package.files or ():
        if file.parent.name != "sboms":
            continue
        for part in json.loads(file.read_text("utf-8")).get("components", ()):
            if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
                licence = " AND ".join(each.get("expression", "") for each in part.get("licenses", ()))
                authors = part.get("author", "its authors")
                yield f"{part['name']} {part['version']}, copyright {authors}: {licence}", licence


def _texts_for_crate(credit: str, licence: str) -> Iterator[str]:
    """Yield the names of the texts that satisfy a licence such as "(MIT OR Apache-2.0) AND Unicode-3.0"."""
    known = {file.stem for file in _TEXTS.iterdir()}
    for choices in licence.split(" AND "):
        names = known.intersection(re.findall(r"[\w.-]+", choices))
        if not names:
            raise MissingNoticeError(f"bundle/licences/ has no text for the crate {credit}.")
        yield min(names)
