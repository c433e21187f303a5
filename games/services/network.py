"""The address in a table's QR code."""

from django.utils.translation import gettext as _

from games.models import Table
from games.tables.refusals import Refusal

from .changes import changing


def offer_addresses(table: Table, addresses: dict[str, str]) -> None:
    """Note where the server can be reached. The host's choice stands while that address does."""
    # They are stored as pairs, since PostgreSQL does not keep the order of an object's keys.
    pairs = [list(pair) for pair in addresses.items()]
    if pairs == table.network.addresses:
        return
    with changing(table.pk) as loaded:
        network = loaded.table.network
        network.addresses = pairs
        if network.address not in addresses:
            network.address = next(iter(addresses), "")
        network.save()


def choose_address(table_id: int, address: str) -> None:
    with changing(table_id) as loaded:
        network = loaded.table.network
        if address not in dict(network.addresses):
            raise Refusal(_("That network is no longer there. Reload this page."))
        network.address = address
        network.save()
