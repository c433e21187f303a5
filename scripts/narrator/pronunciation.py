"""The phonemes of a sentence: eSpeak NG's, but for the words that it gets wrong.

These are model-written, and no Creole or French speaker has checked them.
"""

import re
from functools import cache

from kokoro_onnx.tokenizer import Tokenizer

ACCENTS = {"en": "en-gb", "fr": "fr-fr"}
#: By a regular expression for whole words, which has no group.
BY_HAND = {
    "en": {
        "Lougawou": "lˌuːɡɑːwˈuː",
        "La Diablesse": "lɑː djɑːblˈɛs",
        "Manman Dlo": "mˌɑːnmɑːn dlˈəʊ",
        "Le Quimboiseur": "lə kˌambwɑːzˈɜː",
        "Doktè Fèy": "dˌɒkteɪ fˈeɪ",
        "Le Harponneur": "lə ˌɑːpɒnˈɜː",
        "Ti Fi": "tˌiː fˈiː",
        "La Business Woman": "lɑː bˈɪznəs wˌʊmən",
        "La Potomitan": "lɑː pˌɒtəʊmiːtˈɑːn",
        "Le Béké": "lə beɪkˈeɪ",
        "La Tanbouyè": "lɑː tˌɑːnbuːjˈeɪ",
        "Yé krik": "jˈeɪ kɹˈiːk",
        "Yé krak": "jˈeɪ kɹˈak",
        "Yé mistikrik": "jˈeɪ mˌiːstiːkɹˈiːk",
        "bèlè": "bɛlˈeɪ",
        "Pelée": "pəlˈeɪ",
        "Saint-Pierre": "sˌan piˈeə",
        "Rue Victor-Hugo": "ɹˈuː vˈɪktə hjˈuːɡəʊ",
        "Place Bertin": "plˈas beətˈan",
        "Roxelane": "ɹˌɒksəlˈɑːn",
        "Antilles": "antˈɪliːz",
        "1902": "nˌaɪntˈiːn ˌəʊ tˈuː",
        "shutters close": "ʃˈʌtəz klˈəʊz",
        "close your": "klˈəʊz jɔːɹ",
        "wind the": "wˈaɪnd ðə",
        "lives alone": "lˈɪvz ɐlˈəʊn",
        "Use it": "jˈuːz ɪt",
        "seconded": "sˈɛkəndɪd",
    },
    "fr": {
        "Lougawou": "luɡawˈu",
        "Manman Dlo": "mɑ̃mˌɑ̃ dlˈo",
        "Doktè Fèy": "dɔktˌɛ fˈɛj",
        "Tanbouyè": "tɑ̃bujˈɛ",
        "Business Woman": "biznˌɛs wumˈan",
        "Roxelane": "ʁɔksəlˈan",
        "roulent": "ʁˈul",
        "s'éteignent": "setˈɛɲ",
        # eSpeak would make a liaison that French forbids.
        "(?<=[sx] )et": "e",
        "(?<=[sx] )ont": "ɔ̃",
        "(?<=s )(?<!vous )[aà]": "a",
        "(?<=rit )au": "o",
    },
}
#: eSpeak reads this word in place of each of those, so that the rest keeps its links and stresses.
STAND_IN, ITS_PHONEMES = "bob", re.compile("b[ˈˌ]?[ɒɔ]b")


@cache
def tokenizer() -> Tokenizer:
    return Tokenizer()


def phonemes_of(sentence: str, language: str) -> str:
    by_hand = BY_HAND[language]
    words = re.compile("|".join(rf"\b({each})\b" for each in by_hand))
    text = re.sub("«\xa0?|\xa0?»", "", sentence.replace("’", "'"))
    text = re.sub(r"\s([:;!?])", r"\1", text if text[-1] in ".!?" else f"{text}.")
    read = tokenizer().phonemize(words.sub(STAND_IN, text), ACCENTS[language])
    *before, last = ITS_PHONEMES.split(read)
    ours = [[*by_hand.values()][(word.lastindex or 0) - 1] for word in words.finditer(text)]
    return "".join(part + word for part, word in zip(before, ours, strict=True)) + last
