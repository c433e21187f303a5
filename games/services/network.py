"""The address in a table's QR code."""

from django.utils.translation import gettext as _

from games.models import Table
from games.tables.refusals import Refusal

from .changes import changing


def offer_addresses(table: Table, addresses: list[list[str]]) -> None:
    """Note where the server can be reached. The host's choice stands while that address does."""
    if addresses == table.network.addresses:
        return
    with changing(table.pk) as loaded:
        network, origins = loaded.table.network, [origin for origin, _name in addresses]
        network.addresses = addresses
        if network.address not in origins:
            network.address = next(iter(origins), "")
        network.save()


def choose_address(table_id: int, address: str) -> None:
    with changing(table_id) as loaded:
        network = loaded.table.network
        if address not in dict(network.addresses):
            raise Refusal(_("That network is no longer there. Reload this page."))
        network.address = address
        network.save()
