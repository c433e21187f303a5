"""Drops the columns that 0010 has copied."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0010_fill_roster")]

    operations = [
        migrations.RemoveField("person", "name"),
        migrations.RemoveField("person", "search_key"),
        migrations.RemoveField("seat", "person"),
        migrations.AlterField(
            "person",
            "regular",
            models.ForeignKey("games.regular", models.CASCADE, related_name="places"),
        ),
        migrations.AlterField(
            "seat",
            "regular",
            models.ForeignKey(
                "games.regular", models.RESTRICT, related_name="seats", db_index=False
            ),
        ),
    ]
