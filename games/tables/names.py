"""Players' names: any script, but nothing that looks blank or like someone else's."""

import re
import unicodedata

from django.utils.translation import gettext as _

from games.models import Regular

from .refusals import Refusal

LONGEST_NAME = 30

#: Letters and symbols, to Unicode, that draw nothing.
BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159")
#: The format characters that scripts and emoji need: the two joiners, and the tags of flags.
JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
#: Marks that leave a letter the same letter. Those of Indic scripts, Thai or kana do not.
ACCENTS = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u1ab0-\u1aff\u1dc0-\u1dff\u17b4\u17b5"
    "\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
LOOKALIKES = str.maketrans("’‘ʼ`øłđħı", "''''oldhi")
LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
#: What joins the parts of a name, and is typed one way or another.
HYPHENS = "-\u2010\u2011\u2012\u2013\u2014\u2212"
LINKS = re.compile(f"[{HYPHENS}'._]")


def tidy(typed: str) -> str:
    """One line of text, without control or invisible characters or stray spaces."""
    kept = (
        char
        for char in " ".join(typed.split())
        if char not in BLANKS
        and (unicodedata.category(char) not in ("Cc", "Cf", "Cs") or JOINERS.match(char))
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def clean_name(typed: str) -> str:
    """The name as it is stored. Raises `Refusal` for one that is blank or too long."""
    name = tidy(typed)
    if not any(unicodedata.category(char)[0] in "LNSP" or _is_new_emoji(char) for char in name):
        raise Refusal(_("Type a name that the others can see and say."))
    if len(name) > LONGEST_NAME:
        raise Refusal(
            _("That name is too long: %(number)s characters at most.") % {"number": LONGEST_NAME}
        )
    return name


def likeness(name: str) -> str:
    """Equal for names that differ only by case, accents or spacing."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return "".join(JOINERS.sub("", ACCENTS.sub("", letters)).split()).translate(LOOKALIKES)


def letters_of(text: str) -> str:
    """Without its case, accents, spaces, hyphens, apostrophes and full stops."""
    return LINKS.sub("", likeness(text).translate(LIGATURES))


def search_key(name: str) -> str:
    """Equal for namesakes, and part of a name's key for part of that name."""
    return letters_of(name) or likeness(name)


def give_name(regular: Regular, name: str) -> None:
    """Set it together with its search key. Nothing is saved."""
    regular.name, regular.search_key = name, search_key(name)


def split_names(pasted: str) -> list[str]:
    """Names given one a line, or with commas."""
    return [part for part in re.split("[\n\r\t,;，、]", pasted) if part.strip()]


def _is_new_emoji(char: str) -> bool:
    """Phones know emoji that this Python's tables do not."""
    return "\U0001f300" <= char <= "\U0001faff"
