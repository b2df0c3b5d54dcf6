"""This module translates the text that players see.

A text is looked up in the catalogues of the packs or the adventure in play, then in the catalogue in the
user's folder, then in the game's. One that is in none of them is shown as it was written.
"""

import gettext
import io
import locale
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from game import paths

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

# The game is complete in these. Any other language needs only its file.
LANGUAGES = {"en": "English", "ru": "Русский", "bg": "Български"}
FOLDER = "locale"
LARGEST_CATALOGUE = 4 * 1024 * 1024
_CODE = re.compile(r"[a-z]{2,3}(_[a-z0-9]{2,4})?")
_KEYWORD = re.compile(r"^msg\w+(\[\d+\])?\s*")
_BRACES = re.compile(r"{[^{}]*}|[{}]")

_current = gettext.NullTranslations()
_language = "en"
_of_content: Mapping[str, Mapping[str, str]] = {}


class CatalogueError(Exception):
    """A catalogue cannot be read. The message is for whoever wrote it."""


def _(message: str) -> str:
    """Translate a message. Fill in its `{names}` afterwards, with `str.format`."""
    # To gettext the empty message means the catalogue's header.
    if not message:
        return ""
    own = _of_content.get(_language, {}).get(message) if _of_content else None
    # These may have come from a host or a save, and so have passed no check.
    return own if own and _is_safe(own, message) else _current.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _current.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a message whose wording depends on where it stands."""
    return _current.pgettext(context, message) if message else ""


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    return _current.npgettext(context, singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Mark a message for the catalogues, to be translated later with `_`."""
    return message


def set_language(language: str) -> None:
    global _current, _language
    files = (catalogue_files(folder).get(language) for folder in (paths.home(), paths.LOCALE.parent))
    _current, _language = _compiled(*filter(None, files)), language


def current_language() -> str:
    return _language


def use_translations(by_language: Mapping[str, Mapping[str, str]]) -> None:
    """Translate with the catalogues of some packs or of an adventure, in place of the last ones."""
    global _of_content
    _of_content = by_language


def as_language_code(written: str) -> str | None:
    """Return a code such as `de` or `pt_br`, however it was spelled, or None if it is no code."""
    code = written.strip().lower().replace("-", "_")
    return code if _CODE.fullmatch(code) else None


def language_codes(of_content: bool = True) -> list[str]:
    """Return the languages that the game, the user's folder or the content in play has a catalogue for."""
    others = {*catalogue_files(paths.LOCALE.parent), *catalogue_files(paths.home())}
    others.update(_of_content if of_content else ())
    return [*LANGUAGES, *sorted(code for code in others - LANGUAGES.keys() if _CODE.fullmatch(code))]


@cache
def language_name(code: str) -> str:
    """Return a language's name in that language, or its code if Babel does not know it."""
    if code in LANGUAGES:
        return LANGUAGES[code]
    from babel import Locale, UnknownLocaleError

    with suppress(UnknownLocaleError, ValueError):
        name = Locale.parse(code).display_name or code
        return name[:1].upper() + name[1:]
    return code


def system_language() -> str:
    """Return the first of the system's languages that the game speaks, or else English."""
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    wanted = next(filter(None, names), None) or locale.getlocale()[0] or ""
    # Windows spells its locales out ("Russian_Russia"), and `normalize` knows those names.
    codes = [locale.normalize(name.split("_")[0])[:2] for name in wanted.split(":")]
    return next((code for code in codes if code in language_codes()), "en")


def catalogue_files(folder: Path) -> dict[str, Path]:
    """Return the catalogues in a folder's `locale/`, by their languages. Links are not followed."""
    with suppress(OSError):
        inner = [each for each in folder.iterdir() if each.name.lower() == FOLDER and not each.is_symlink()]
        files = (file for each in inner for file in sorted(each.iterdir()) if not file.is_symlink())
        return {code: file for file in files if (code := language_of_file(file.name)) and file.is_file()}
    return {}


def language_of_file(name: str) -> str | None:
    # Notepad adds its own extension, and Explorer hides it.
    name = name.lower().removesuffix(".txt")
    return as_language_code(name.removesuffix(".po")) if name.endswith(".po") else None


def read_catalogue(file: Path) -> "Catalog":
    """Read a `.po` file. Raises `CatalogueError`."""
    try:
        with file.open("rb") as stream:
            return parse_catalogue(stream.read(LARGEST_CATALOGUE + 1))
    except OSError as error:
        raise CatalogueError(
            _("It is not used, because it cannot be read: {reason}").format(reason=error)
        ) from None


def parse_catalogue(data: bytes) -> "Catalog":
    from babel.messages import pofile  # English starts faster without it

    if len(data) > LARGEST_CATALOGUE:
        raise CatalogueError(_("It is not used, because it is larger than 4 MB."))
    try:
        lines = io.StringIO(data.decode("utf-8-sig"), newline=None).readlines()
        _check_quotes(lines)
        catalogue = pofile.read_po(lines, abort_invalid=True)
        gettext.c2py(catalogue.plural_expr)
    except UnicodeDecodeError:
        raise CatalogueError(
            _("It is not used, because it is not in UTF-8. Save it in that encoding.")
        ) from None
    except (pofile.PoFileError, ValueError, LookupError) as error:
        raise CatalogueError(
            _("It is not used, because it cannot be read: {reason}").format(reason=error)
        ) from None
    return catalogue


def _check_quotes(lines: list[str]) -> None:
    """Refuse a text that lacks a quote, because Babel would cut off its first or last letter instead."""
    for number, line in enumerate(lines, 1):
        text = _KEYWORD.sub("", line.strip())
        if text and not line.lstrip().startswith("#") and not (text[0] == text[-1] == '"' and text[1:]):
            message = _('It is not used, because the text in line {line} is not between plain quotes (").')
            raise CatalogueError(message.format(line=number))


def is_translated(message: "Message") -> bool:
    """Say whether a message has a finished translation that can be shown."""
    source, forms = (
        [each] if isinstance(each, str) else each or [""] for each in (message.id, message.string)
    )
    return (
        bool(message.id)
        and not message.fuzzy
        and all(form and _is_safe(form, " ".join(source)) for form in forms)
    )


def _is_safe(translation: str, source: str) -> bool:
    """Say whether a translation has no braces but those of its source, so that `str.format` cannot fail."""
    return set(_BRACES.findall(translation)) <= set(_BRACES.findall(source))


@cache
def _compiled(*files: Path) -> gettext.NullTranslations:
    """Compile catalogues in memory, so that no built file can fall behind its source.

    Where several have a text, the first counts.
    """
    translations = gettext.NullTranslations()
    for file in files:
        from babel.messages import mofile

        # `translate` says what is wrong with a user's catalogue, and the game goes on without it.
        with suppress(CatalogueError):
            catalogue, compiled = read_catalogue(file), io.BytesIO()
            for message in [each for each in catalogue if each.id and not is_translated(each)]:
                catalogue.delete(message.id, message.context)
            catalogue.charset = "utf-8"
            mofile.write_mo(compiled, catalogue, use_fuzzy=True)
            compiled.seek(0)
            translations.add_fallback(gettext.GNUTranslations(compiled))
    return translations
