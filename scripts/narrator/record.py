"""Brings the clips in line with the wording, and lists those that are heard as something else."""

import re
from argparse import ArgumentParser
from collections.abc import Callable
from functools import cache
from pathlib import Path

import django
from django.conf import settings

from games.wording.narration import LANGUAGES, recorded
from lougawou_site.config.translations import compile_translations

from . import takes
from .hearing import Listener
from .pronunciation import phonemes_of
from .speaking import Speaker
from .takes import CLIPS, ROOT, Take

Tools = Callable[[], tuple[Speaker, Listener]]


def update(language: str, tools: Tools) -> dict[str, Take]:
    """It can be stopped at any point, and goes on from there."""
    wanted, folder = recorded(language), CLIPS / language
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob("*.mp3"):
        if path.stem not in wanted:
            path.unlink()
    made = {name: take for name, take in takes.read(language).items() if name in wanted}
    takes.write(language, made)
    for name, sentence in wanted.items():
        phonemes, path = phonemes_of(sentence, language), folder / f"{name}.mp3"
        if name in made and made[name].phonemes == phonemes and path.exists():
            continue
        speaker, listener = tools()
        clip = speaker.say(phonemes, language)
        made[name] = Take(sentence, phonemes, listener.hear(clip, language))
        path.write_bytes(clip)
        takes.write(language, made)
        print(f"Recorded {language}/{name}: {sentence}", flush=True)
    return made


def letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())


def sounds(text: str, language: str) -> str:
    """The same for two spellings of one sound, such as « le Maire » and « le mère »."""
    return re.sub(r"[\Wˈˌː]", "", phonemes_of(text, language)) if letters(text) else ""


def report(language: str, made: dict[str, Take]) -> str:
    """Prints the clips that differ, and returns the figures."""
    misspelt = {
        n: each for n, each in made.items() if letters(each.heard) != letters(each.sentence)
    }
    differing = {
        name: take
        for name, take in misspelt.items()
        if sounds(take.heard, language) != sounds(take.sentence, language)
    }
    for name, take in differing.items():
        print(f"{language}/{name}  {take.sentence}\n{'heard':>11}  {take.heard}")
    size = sum(path.stat().st_size for path in (CLIPS / language).glob("*.mp3"))
    return (
        f"{language}: {len(made)} clips, {size / 1e6:.2f} MB. {len(made) - len(misspelt)} heard "
        f"word for word, {len(misspelt) - len(differing)} more with the same sounds, "
        f"{len(differing)} differ."
    )


def main() -> None:
    parser = ArgumentParser(prog="scripts/record-narrator", description=__doc__)
    parser.add_argument("--voices", type=Path, required=True, help="the archive of kokoro-js")
    parser.add_argument("--threads", type=int, default=1)
    given = parser.parse_args()
    compile_translations(ROOT / "locale")
    settings.configure(LOCALE_PATHS=[ROOT / "locale"])
    django.setup()
    tools = cache(lambda: (Speaker(given.voices, given.threads), Listener(given.threads)))
    made = {language: update(language, tools) for language in LANGUAGES}
    print("\n".join([report(language, each) for language, each in made.items()]))


if __name__ == "__main__":
    main()
