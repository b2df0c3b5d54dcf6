"""This module translates the text that players see."""

import gettext
import io
import locale
import os
from functools import cache

from game import paths

LANGUAGES = {"en": "English", "ru": "Русский", "bg": "Български"}

_current = gettext.NullTranslations()


def _(message: str) -> str:
    """Translate a message. Fill in its `{names}` afterwards, with `str.format`."""
    # To gettext the empty message means the catalogue's header.
    return _current.gettext(message) if message else ""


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
    global _current
    _current = _catalogue(language)


def system_language() -> str:
    """Return the first of the system's languages that the game speaks, or else English."""
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    wanted = next(filter(None, names), None) or locale.getlocale()[0] or ""
    # Windows spells its locales out ("Russian_Russia"), and `normalize` knows those names.
    codes = [locale.normalize(name.split("_")[0])[:2] for name in wanted.split(":")]
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compile a catalogue in memory, so that no built file can fall behind its source."""
    source = paths.LOCALE / f"{language}.po"
    if not source.exists():
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile  # English starts faster without it

    compiled = io.BytesIO()
    with source.open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
