import ast
import re

import pytest

from game import i18n, paths
from tools.catalogues import TRANSLATED, messages, read


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.fixture(scope="module")
def wanted():
    i18n.set_language("en")
    i18n.use_translations({})
    return messages()


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_with_the_same_names_in_braces(language, wanted):
    catalogue = read(language)
    assert [(message.context, message.id) for message in catalogue if message.id] == wanted, (
        "run python -m tools.catalogues"
    )
    for message in (catalogue.get(text, context) for context, text in wanted):
        names = set(re.findall(r"{\w+}", forms(message.id)[0]))
        assert len(forms(message.string)) == (catalogue.num_plurals if message.pluralizable else 1)
        assert all(form and set(re.findall(r"{\w+}", form)) == names for form in forms(message.string)), (
            message.id
        )


def test_no_word_is_painted_without_going_through_the_catalogue():
    painters = {"text", "paragraph", "button", "notify", "number"}
    calls = [
        node
        for path in (paths.LOCALE.parent / "ui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in painters and node.args
    ]
    literals = [call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)]
    assert len(calls) > 50
    assert [text for text in literals if re.search("[a-z]", text)] == []


@pytest.mark.parametrize(("count", "word"), [(1, "монета"), (3, "монеты"), (11, "монет"), (21, "монета")])
def test_russian_has_three_plurals(count, word):
    i18n.set_language("ru")
    assert (
        i18n.ngettext("{count} coin for the purse.", "{count} coins for the purse.", count).split()[1] == word
    )


@pytest.mark.parametrize(
    ("locale", "language"), [("ru_RU.UTF-8", "ru"), ("de:bg", "bg"), ("fr_FR", "en"), ("C", "en")]
)
def test_the_first_language_comes_from_the_system(monkeypatch, locale, language):
    monkeypatch.setenv("LANGUAGE", locale)
    assert i18n.system_language() == language
