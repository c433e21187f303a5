from django.apps.registry import Apps
from django.db import migrations

#: For each part, its fields and the table's columns that held them.
PARTS = {
    "Draft": {
        "rules": "rules",
        "picks": "picks",
        "settings": "options",
        "themes_left_out": "themes_left_out",
    },
    "Network": {"address": "address", "addresses": "addresses"},
    "Console": {
        "device": "console_device",
        "lent": "console_lent",
        "handover_token": "handover_token",
        "handover_until": "handover_until",
        "languages": "console_languages",
    },
    "Sound": {"source": "sound_from", "device": "sound_device"},
}


def fill_in(apps: Apps, schema_editor: object) -> None:
    tables = list(apps.get_model("games", "Table").objects.all())
    for name, columns in PARTS.items():
        part = apps.get_model("games", name)
        rows = (
            part(table=table, **{new: getattr(table, old) for new, old in columns.items()})
            for table in tables
        )
        part.objects.bulk_create(rows, batch_size=100)
    requests = apps.get_model("games", "SeatRequest").objects
    for table in tables:
        for device, asked in table.requests.items():
            if person := table.people.filter(pk=asked["person"], removed=False).first():
                requests.create(
                    table=table, person=person, device=device, language=asked["language"]
                )


class Migration(migrations.Migration):
    dependencies = [("games", "0006_table_parts")]

    operations = [migrations.RunPython(fill_in)]
