"""The French catalogue, against the sources. docs/translating.md gives the conventions."""

import ast
import re
import shutil

import pytest
from django.utils import translation

from games import engine
from games.engine.basics.phrases import Phrase
from games.wording import BOOKS, Words
from scripts.catalogue import (
    KEYWORDS,
    ROOT,
    SOURCES,
    forms,
    marked,
    path_of,
    read,
    unfinished,
    update,
)

FRENCH = path_of("fr")
#: A `%` that starts no placeholder counts too: it would break the formatting.
MARKUP = re.compile(r"%\(\w+\)[sd]|%%?|</?\w+>")
NAMES = ["Ana", "Ben", "Chloé", "Éloi"]
SLIPS = {
    "a straight quote": r"['\"]",
    "no no-break space": r"[^\xa0][:;!?»]|«[^\xa0]",
    "an elision that depends on a name": r"\b(de|que) (<\w+>)?%\((who|by|name|card|chief)\)s",
    "a gendered ending": r"\w\(e\)|\w·e",
}


@pytest.fixture(scope="module")
def catalogue():
    return read(FRENCH)


@pytest.fixture
def messages(catalogue):
    return [message for message in catalogue if message.id]


def pairs(messages):
    """Each English text with its French, singular with singular and plural with plural."""
    return [pair for m in messages for pair in zip(forms(m.id), forms(m.string), strict=True)]


def test_the_catalogue_has_the_strings_of_the_sources_and_no_other(catalogue, messages):
    wanted = {(message.context, message.id) for message in marked(ROOT) if message.id}
    assert {(m.context, m.id) for m in messages} == wanted, "Run scripts/translations."
    assert list(catalogue.obsolete) == []


def unknown_strings(code, known):
    """Python's own parser sees the calls that Babel misses, such as those in an f-string."""
    for call in ast.walk(ast.parse(code)):
        name = isinstance(call, ast.Call) and getattr(call.func, "id", "")
        if name in KEYWORDS and "pgettext" not in name:
            text = call.args[0]
            if isinstance(text, ast.JoinedStr) or getattr(text, "value", None) not in known:
                yield ast.unparse(call)


def test_every_call_for_a_translation_finds_one(messages):
    known = {None, *(forms(message.id)[0] for message in messages)}
    assert list(unknown_strings("f\"{_('Not there.')}\"", known)) == ["_('Not there.')"]
    sources = [path.read_text("utf-8") for each in SOURCES for path in (ROOT / each).rglob("*.py")]
    assert [call for code in sources for call in unknown_strings(code, known)] == []


def test_no_translation_is_missing_or_fuzzy(catalogue):
    assert [message.id for message in unfinished(catalogue)] == []


def test_the_french_keeps_every_placeholder_and_adds_none(messages):
    faults = []
    for message in messages:
        offered = set(MARKUP.findall(" ".join(forms(message.id))))
        for english, french in pairs([message]):
            if not set(MARKUP.findall(english)) <= set(MARKUP.findall(french)) <= offered:
                faults.append((english, french))
    assert faults == []


def test_a_plural_has_two_forms_and_zero_takes_the_first(catalogue, messages):
    assert catalogue.plural_forms == "nplurals=2; plural=(n > 1);"
    # Babel's reader drops a third form in silence.
    written = re.findall(r"^msgstr\[(\d+)\]", FRENCH.read_text(encoding="utf-8"), re.MULTILINE)
    assert written == ["0", "1"] * sum(message.pluralizable for message in messages)
    with translation.override("fr"):
        said = [Words("lougawou").say(Phrase("deck.too_few_cards", number=n)) for n in range(3)]
    assert said == ["Il manque 0 carte.", "Il manque 1 carte.", "Il manque 2 cartes."]


@pytest.mark.parametrize("slip", SLIPS)
def test_the_french_follows_its_conventions(messages, slip):
    assert [french for _, french in pairs(messages) if re.search(SLIPS[slip], french)] == []


def test_lougawous_card_names_stay_as_they_are(messages):
    names = [BOOKS["lougawou"][f"card.{key}.name"] for key in engine.RULE_SETS["lougawou"].cards]
    fixed = [name for name in names if isinstance(name, str)]
    assert "Le Béké" in fixed
    assert [fr for en, fr in pairs(messages) for n in fixed if n in en and n not in fr] == []


@pytest.mark.parametrize("rules", BOOKS)
@pytest.mark.parametrize("who", [(0,), (0, 1, 2)])
def test_every_phrase_is_said_in_french(messages, rules, who):
    words, card = Words(rules, NAMES), next(iter(engine.RULE_SETS[rules].cards))

    def said(language):
        """Each phrase in that language, and what fills its blanks there."""
        values = {"by": 3, "who": who, "card": card, "number": len(who), "term": "side.nobody"}
        with translation.override(language):
            return {key: words.say(Phrase(key, **values)) for key in BOOKS[rules]}, {
                "by": "Éloi",
                "who": words.who(who),
                "card": words.term(f"card.{card}.name"),
                "number": len(who),
                "term": words.term("side.nobody"),
            }

    (english, english_blanks), (french, french_blanks) = said("en"), said("fr")
    assert french_blanks["who"] in {"Ana", "Ana, Ben et Chloé"}
    expected = set()
    for en, fr in pairs(messages):
        if set(re.findall(r"%\((\w+)\)", en)) <= english_blanks.keys():
            expected.add((en % english_blanks, fr % french_blanks))
    # A plain string is a name, which no language changes.
    expected |= {(name, name) for name in BOOKS[rules].values() if isinstance(name, str)}
    assert [french[key] for key in french if (english[key], french[key]) not in expected] == []


def test_updating_keeps_the_french_and_follows_the_sources(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "templates").mkdir()
    (tmp_path / "games" / "new.py").write_text(
        '_("The pack"), _("The pack goes to sleep."), pgettext_lazy("fruit", "Zq")'
    )
    (tmp_path / "templates" / "new.html").write_text(
        "    <p>\n  {% blocktranslate count n=1 trimmed %}\n{{ n }}%\n"
        "{% plural %}{{ n }}%!{% endblocktranslate %}\n"
    )
    copy = tmp_path / "django.po"
    shutil.copy(FRENCH, copy)

    update(tmp_path, copy)
    first = copy.read_bytes()
    assert {(m.context, m.id): (m.string, m.fuzzy) for m in read(copy) if m.id} == {
        (None, "The pack"): ("La meute", False),
        (None, "The pack goes to sleep."): ("La meute se rendort.", True),
        ("fruit", "Zq"): ("", False),
        (None, ("%(n)s%%", "%(n)s%%!")): (("", ""), False),
    }
    assert len(unfinished(update(tmp_path, copy))) == 3
    assert copy.read_bytes() == first
