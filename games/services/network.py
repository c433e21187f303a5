"""The address in a table's QR code."""

from django.utils.translation import gettext as _

from games.models import Table
from games.tables.loading import LoadedTable
from games.tables.refusals import Refusal
from lougawou_common.network import is_virtual

from .changes import changing


def offer_addresses(table: Table, addresses: dict[str, str]) -> None:
    """Note where the server can be reached, the likeliest first."""
    # They are stored as pairs, since PostgreSQL does not keep the order of an object's keys.
    pairs = [list(pair) for pair in addresses.items()]
    if pairs == table.network.addresses:
        return
    with changing(table.pk, keeps_open=False) as loaded:
        network = loaded.table.network
        if not (network.address in addresses and _is_settled(loaded)):
            network.address = next(iter(addresses), "")
        network.addresses = pairs
        network.save()


def _is_settled(loaded: LoadedTable) -> bool:
    """Whether the address stands though a likelier one has come: it was chosen, or is in use."""
    network = loaded.table.network
    likeliest, name = next(iter(network.addresses), ("", ""))
    if network.address != likeliest:
        return True
    return not is_virtual(name) and any(person.device for person in loaded.people)


def follow_networks(table_id: int, own: dict[str, str]) -> None:
    """These are now the laptop's own addresses. Any other that the console was opened by stays."""
    table = Table.objects.select_related("network").get(pk=table_id)
    before = dict(table.network.addresses)
    others = {origin: name for origin, name in before.items() if not name}
    if before != others | own:
        first = next(iter(before), "") in others
        offer_addresses(table, others | own if first else own | others)


def choose_address(table_id: int, address: str) -> None:
    with changing(table_id) as loaded:
        network = loaded.table.network
        if address not in dict(network.addresses):
            raise Refusal(_("That network is no longer there. Reload this page."))
        network.address = address
        network.save()
