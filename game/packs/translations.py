"""A pack or an adventure keeps gettext catalogues in `locale/`. They are read and written here."""

import io
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.content import Registry
from game.files import write_atomically
from game.i18n import CatalogueError, _, catalogue_files, is_translated, read_catalogue
from game.problems import Place, Problem, quoted

if TYPE_CHECKING:
    from babel.messages import Catalog

TEMPLATE = "template.pot"
_MOST_LISTED = 20


def translations_in(catalogue: "Catalog") -> dict[str, str]:
    """Return a catalogue's finished translations. Packs and maps have no plurals and no contexts."""
    return {
        message.id: message.string
        for message in catalogue
        if isinstance(message.id, str) and isinstance(message.string, str) and is_translated(message)
    }


def with_translations(content: Registry, folder: Path) -> tuple[Registry, list[Problem]]:
    """Return a registry with the translations of a pack or an adventure, and a warning for each bad file."""
    translations, problems = dict(content.translations), []
    for language, file in catalogue_files(folder).items():
        try:
            translations[language] = translations.get(language, {}) | translations_in(read_catalogue(file))
        except CatalogueError as error:
            problems.append(_warning(file, str(error)))
    return (replace(content, translations=translations) if translations else content), problems


def template_of(texts: Mapping[str, str]) -> "Catalog":
    """Return a catalogue of untranslated texts, each with a note of where it stands."""
    from babel.messages import Catalog

    template = Catalog(fuzzy=False)
    for text, where in texts.items():
        template.add(text, auto_comments=[where]).flags.clear()
    return template


def missing_translations(folder: Path, template: "Catalog") -> Iterator[Problem]:
    """Yield a warning for each text that one of a folder's catalogues lacks. A bad file is passed over."""
    for file in catalogue_files(folder).values():
        try:
            catalogue = read_catalogue(file)
        except CatalogueError:
            continue
        missing = []
        for wanted in (each for each in template if each.id):
            found = catalogue.get(wanted.id, wanted.context)
            if not (found and is_translated(found)):
                is_written = found and not found.fuzzy and any(found.string or "")
                missing.append((wanted.id if isinstance(wanted.id, str) else wanted.id[0], is_written))
        for text, is_written in missing[:_MOST_LISTED]:
            message = (
                _("The translation of {text} is not used. Fill in every form, and keep the names in braces.")
                if is_written
                else _("{text} is not translated yet.")
            )
            yield _warning(file, message.format(text=quoted(text)))
        if len(missing) > _MOST_LISTED:
            yield _warning(
                file, _("More texts are not translated: {count}.").format(count=len(missing) - _MOST_LISTED)
            )


def _warning(file: Path, text: str) -> Problem:
    return Problem("warning", text, Place(f"{file.parent.name}/{file.name}"))


def write_catalogue(file: Path, template: "Catalog", language: str | None = None) -> None:
    """Write a template, or begin or update a language's catalogue. Raises `CatalogueError` or `OSError`.

    A translation whose text has gone is kept at the end of the file, as Poedit keeps it.
    """
    from babel.messages import Catalog

    catalogue = template
    if language:
        catalogue = read_catalogue(file) if file.exists() and file.stat().st_size else Catalog(language)
        catalogue.update(template, no_fuzzy_matching=True)
        for message in catalogue:
            # Babel guesses from a percent sign that a text is a format, and Poedit would then refuse it.
            message.flags -= {"python-format", "python-brace-format"}
    write_atomically(file, as_bytes(catalogue))


def as_bytes(catalogue: "Catalog") -> bytes:
    """Return a catalogue's file. Its header has only the language, and so no address and no path."""
    from babel.messages import pofile

    header = [
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
    ]
    if catalogue.locale_identifier:
        header += [f"Language: {catalogue.locale_identifier}", f"Plural-Forms: {catalogue.plural_forms}"]
    file = io.BytesIO()
    file.write("\n".join(['msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header), "\n"]).encode())
    catalogue.charset = "utf-8"
    pofile.write_po(file, catalogue, width=0, no_location=True, omit_header=True)
    return file.getvalue()
