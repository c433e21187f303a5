"""What each release's engine stored, and the program that was written against it."""

import json
import lzma
import runpy
from pathlib import Path

from games import engine
from games.engine.basics.phrases import Phrase
from games.engine.basics.records import Record
from games.engine.basics.stored import dumps, loads, stored_fields
from games.engine.commands import Command
from tests.releases.files import of_each_release

LINES_ADDED_SINCE = {"coach.for_the_game"}


def keys_of(kind):
    return {key for key, _, _ in stored_fields(kind)}


def as_the_host_sees_it(game):
    host = engine.host_view(game)
    lines = host.prompt.script if host.prompt else ()
    script = [line.phrase for line in lines if line.phrase.name not in LINES_ADDED_SINCE]

    def listed(phrases):
        return [[each.name, each.by, list(each.who), each.card] for each in phrases]

    return {
        "step": host.prompt and host.prompt.step,
        "script": listed(script),
        "faces": [[face.status, face.card, list(face.badges)] for face in host.faces],
        "log": listed(event.phrase for event in host.log),
    }


@of_each_release("program.py")
def test_its_program_runs(path):
    runpy.run_path(str(path), run_name="__main__")


@of_each_release("history_keys.json")
def test_the_keys_in_its_history_are_still_known(path):
    released = json.loads(path.read_text())
    for rules, titles in released["titles"].items():
        assert set(titles) <= {title.key for title in engine.RULE_SETS[rules].titles}
    records = {key: keys_of(kind) for key, kind in Record.kinds().items()}
    for kind, keys in released["records"].items():
        assert set(keys) <= records[kind]
    assert set(released["phrase"]) <= keys_of(Phrase)


@of_each_release("saved_games.json.xz")
def test_its_games_in_progress_open_and_play_on_as_they_did(path):
    """The release saved these at each kind of step, then played ten commands, undo among them."""
    cases = json.loads(lzma.decompress(path.read_bytes()))
    assert len(cases) > 50
    for case in cases:
        game = engine.load(case["saved"])
        assert as_the_host_sees_it(game) == case["opened"]
        for text, now in case["commands"]:
            command = loads(text, Command)
            assert dumps(command) == text, "the journal knows a repeated command by its text"
            engine.apply(game, command, now)
            game = engine.load(engine.save(game))
        assert as_the_host_sees_it(game) == case["played_on"]


def test_an_option_that_the_first_lougawou_ignored_turns_no_house_rule_on():
    path = Path(__file__).with_name("0.1.0") / "saved_games.json.xz"
    games = [
        json.loads(case["saved"][2:]) for case in json.loads(lzma.decompress(path.read_bytes()))
    ]
    of_lougawou = [each for each in games if each["rules"]["$"] == "rules.lougawou"]
    assert of_lougawou
    for game in of_lougawou:
        game["options"]["$dict"] |= {"hidden_cards": 1, "dead_watch": 1}
        assert engine.load(f"1:{json.dumps(game)}").settings.house_rules == ()
