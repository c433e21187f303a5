"""Upgrades the JSON of a game in format 1, which release 0.1.0 saved, to format 2.

Format 1 has untyped settings, marks that are numbers, and one field for each power of the night.
"""

import json
from typing import Any

from games.engine.basics.stored import SHARED, decode, dumps
from games.engine.state import RuleSet

Data = dict[str, Any]

#: Format 1 kept the options of Werewolves that a game of Lougawou was given, and ignored them.
IGNORED = {"lougawou": ("hidden_cards", "dead_watch")}


def upgrade(game: Data, rules: RuleSet) -> None:
    """Changes it in place, undo's snapshots included."""
    chosen = decode(game.pop("options"), SHARED)
    for key in IGNORED.get(rules.key, ()):
        chosen.pop(key, None)
    game["settings"] = json.loads(dumps(rules.default_settings.salvaged(chosen)))
    phrases = (event["phrase"] for event in game["log"]["$list"])
    # Only the log says which of two partners chose the other.
    chooser = next((each["by"] for each in phrases if each["name"] == "night.partner"), None)
    _upgrade_board(game["board"], chooser)
    for point in game["history"]["$list"]:
        snapshot = json.loads(point["before"])
        _upgrade_board(snapshot["board"], chooser)
        point["before"] = json.dumps(snapshot, separators=(",", ":"))


def _upgrade_board(board: Data, chooser: int | None) -> None:
    for number, seat in enumerate(board["seats"]["$list"]):
        marks = seat["marks"]["$dict"]
        for key, value in marks.items():
            fields: dict[str, Data] = {
                "partner": {"other": value, "chose": number == chooser},
                "lover": {"other": value},
                "ash": {"night": value},
            }
            marks[key] = {"$": f"mark.{key}", **fields.get(key, {})}
    notes = board["notes"]["$dict"]
    for key, split in (("night", _lougawou_night), ("village_night", _werewolves_night)):
        if key in notes:
            notes |= {each["$"]: each for each in split(notes.pop(key))}


def _lougawou_night(night: Data) -> list[Data]:
    attacks = [(seat, "attack") for seat in night.get("quarries", ())]
    protections = [
        (night.get("protected"), "leaves"),
        (night.get("transformed"), "transformation"),
        (night.get("saved"), "bottle"),
    ]
    return [
        _tonight([*attacks, (night.get("poisoned"), "bottle")], protections),
        {"$": "peeking", "caught": night.get("caught", False)},
        {"$": "dawn_request", "made": night.get("ending", False)},
    ]


def _werewolves_night(night: Data) -> list[Data]:
    dog_out = night.get("dog_out", False)
    attacks = [
        (night.get("prey"), "devoured"),
        (night.get("bitten") if dog_out else None, "bitten"),
    ]
    return [
        _tonight(attacks, [(night.get("healed"), "care")]),
        {"$": "kennel", "shut": not dog_out},
        {"$": "vengeance", "taken": night.get("avenged", False)},
    ]


def _tonight(attacks: list[tuple[Any, str]], protections: list[tuple[Any, str]]) -> Data:
    return {
        "$": "tonight",
        "attacks": [
            {"$": "attack", "target": seat, "cause": cause}
            for seat, cause in attacks
            if seat is not None
        ],
        "protections": [
            {"$": f"protection.{key}", "target": seat}
            for seat, key in protections
            if seat is not None
        ],
    }
