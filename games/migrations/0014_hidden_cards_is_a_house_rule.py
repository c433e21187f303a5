"""Hidden cards, a setting of Werewolves alone until now, is kept as its house rule."""

from typing import Any

from django.db import migrations


def file_it_under_werewolves(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    drafts, games = (
        apps.get_model("games", name).objects.using(database) for name in ("Draft", "Game")
    )
    for draft in drafts.filter(settings__has_key="hidden_cards"):
        draft.settings["werewolves.hidden_cards"] = draft.settings.pop("hidden_cards")
        draft.save(update_fields=["settings"])
    games.filter(rules="werewolves", settings__hidden_cards=1).update(house_rules=["hidden_cards"])


class Migration(migrations.Migration):
    dependencies = [("games", "0013_own_cards_and_presets")]

    operations = [migrations.RunPython(file_it_under_werewolves, migrations.RunPython.noop)]
