"""Makes a regular of each person. Only one name on one phone is taken for one regular.

The roster's page suggests the merges that this cannot be sure of.
"""

import re
import unicodedata
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Subquery

# A copy of how names were keyed at this point, so that no later change alters this migration.
UNSEEN = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u1ab0-\u1aff\u1dc0-\u1dff\u17b4\u17b5\u180b-\u180f"
    "\ufe00-\ufe0f\U000e0100-\U000e01ef\u200c\u200d\U000e0020-\U000e007f]|\\s"
)
LINKS = re.compile("[-\u2010-\u2014\u2212'._]")


def search_key(name: str) -> str:
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    plain = UNSEEN.sub("", letters).translate(str.maketrans("’‘ʼ`øłđħı", "''''oldhi"))
    return LINKS.sub("", plain.replace("œ", "oe").replace("æ", "ae")) or plain


def fill_in(apps: Apps, schema_editor: object) -> None:
    people, regulars, phones, seats = (
        apps.get_model("games", name).objects
        for name in ("Person", "Regular", "KnownPhone", "Seat")
    )
    known: dict[tuple[int, str, str], Any] = {}
    owners: dict[tuple[int, str], Any] = {}
    # The latest come first, so that a phone belongs to the last who used it.
    for person in people.select_related("table").order_by("-table__active_at", "-pk"):
        table, device = person.table, person.device
        practice = table.purpose != "play"
        on_a_phone = bool(device) and not practice
        regular = known.get((table.host_id, device, person.name)) if on_a_phone else None
        if regular is None:
            regular = regulars.create(
                host_id=table.host_id,
                name=person.name,
                search_key=search_key(person.name),
                practice=practice,
                seen_at=table.active_at,
            )
            if on_a_phone:
                known[table.host_id, device, person.name] = regular
                own = owners.setdefault((table.host_id, device), regular) is regular
                phones.create(regular=regular, device=device, own=own)
        people.filter(pk=person.pk).update(regular=regular)
        if device and not (on_a_phone and owners[table.host_id, device] is regular):
            # That phone could read these games, and still can.
            seats.filter(person=person).update(borrowed_device=device)
    seats.update(regular=Subquery(people.filter(pk=OuterRef("person")).values("regular")))


class Migration(migrations.Migration):
    dependencies = [("games", "0009_regulars")]

    operations = [migrations.RunPython(fill_in)]
