"""Drops the columns that 0007 has copied.

Games are saved in format 2 from here on. An earlier release does not know this migration, and so
refuses the database rather than failing on one of them.
"""

from django.db import migrations

MOVED = (
    "address",
    "addresses",
    "console_device",
    "console_languages",
    "console_lent",
    "handover_token",
    "handover_until",
    "options",
    "picks",
    "requests",
    "rules",
    "sound_device",
    "sound_from",
    "themes_left_out",
)


class Migration(migrations.Migration):
    dependencies = [("games", "0007_fill_table_parts")]

    operations = [migrations.RemoveField("table", name) for name in MOVED]
