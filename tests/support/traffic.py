"""What passes between the two ends of a proxied connection."""

import select


def traffic(client, upstream):
    """Yields what either end sends, with the end that it is meant for, until one closes."""
    other = {client: upstream, upstream: client}
    while True:
        for end in select.select(list(other), [], [])[0]:
            if not (data := end.recv(65536)):
                return
            yield data, other[end]
