from django.apps.registry import Apps
from django.db import migrations


def fill_in(apps: Apps, schema_editor: object) -> None:
    tables = apps.get_model("games", "Table").objects
    # Long overdue, so that the first look at each game notes its true deadline.
    tables.filter(game__isnull=False, game__finished_at=None).update(wake_at=0)
    # Nothing says how such a device got the console, and it may be running a game with it.
    tables.exclude(console_device="").update(console_lent=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_deadlines_and_loans")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
