"""What each clip was recorded from, and what was heard in it."""

import csv
from dataclasses import astuple, dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
CLIPS = ROOT / "static" / "narrator"


@dataclass(frozen=True)
class Take:
    sentence: str
    phonemes: str
    heard: str


def _path(language: str) -> Path:
    return Path(__file__).with_name(f"takes.{language}.tsv")


def read(language: str) -> dict[str, Take]:
    """By the name of the clip."""
    if not _path(language).exists():
        return {}
    with _path(language).open(encoding="utf-8", newline="") as file:
        return {name: Take(*rest) for name, *rest in csv.reader(file, "excel-tab")}


def write(language: str, takes: dict[str, Take]) -> None:
    rows = sorted(takes.items(), key=lambda each: each[1].sentence)
    with _path(language).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, "excel-tab", lineterminator="\n")
        writer.writerows((name, *astuple(take)) for name, take in rows)
