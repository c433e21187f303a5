"""Renames models and one field. Their tables and columns keep the names that they had."""

import django.db.models.deletion
from django.db import migrations, models

RENAMED = {
    "Announcement": "OtherEvent",
    "Award": "GivenDistinction",
    "Card": "CardEvent",
    "Death": "DeathEvent",
    "Fact": "RecordRow",
    "NightAction": "ChoiceEvent",
    "Vote": "HandEvent",
}


class Migration(migrations.Migration):
    dependencies = [("games", "0004_games_in_progress")]

    operations = [
        *(migrations.AlterModelTable(old, f"games_{old.lower()}") for old in RENAMED),
        *(migrations.RenameModel(old, new) for old, new in RENAMED.items()),
        *(
            migrations.AlterModelOptions(new, {"default_permissions": ()})
            for new in RENAMED.values()
        ),
        migrations.AlterField(
            "game", "options", models.JSONField(db_column="options", default=dict)
        ),
        migrations.RenameField("game", "options", "settings"),
        migrations.AlterField(
            "givendistinction",
            "seat",
            models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="distinctions",
                to="games.seat",
            ),
        ),
        migrations.AlterField(
            "recordrow",
            "game",
            models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="records", to="games.game"
            ),
        ),
    ]
