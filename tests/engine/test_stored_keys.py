"""The keys and defaults of the saved format. Run this file to pin those of a new class."""

import json
from dataclasses import MISSING
from pathlib import Path

from games.engine.basics.stored import CLASSES, stored_fields

PINNED = Path(__file__).with_name("stored_keys.json")


def stored_keys():
    return {
        f"{owner}/{tag}".lstrip("/"): {
            key: "required" if default is MISSING else default
            for key, _, default in stored_fields(kind)
        }
        for tag, owners in sorted(CLASSES.items())
        for owner, kind in owners.items()
    }


def as_json(keys):
    return json.dumps(keys, default=sorted)


def test_no_stored_key_or_default_has_changed():
    """To rename a field, give it `stored_as`. Any other change needs a new format."""
    now = json.loads(as_json(stored_keys()))
    for tag, pinned in json.loads(PINNED.read_text()).items():
        assert {key: now[tag][key] for key in pinned} == pinned, tag
        added = [now[tag][key] for key in now[tag].keys() - pinned.keys()]
        assert "required" not in added, f"a field added to {tag} needs a default"


if __name__ == "__main__":
    lines = [f"{as_json(tag)}: {as_json(keys)}" for tag, keys in stored_keys().items()]
    PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
