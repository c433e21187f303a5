"""On a server's PYTHONPATH, it leaves Python what it has on Windows: select(), for 512 sockets."""

import select

_select = select.select


def _limited(*arguments):
    if max(map(len, arguments[:3])) > 512:
        raise ValueError("too many file descriptors in select()")
    return _select(*arguments)


# A plain function would become a method in the class that `selectors` keeps it in.
select.select = staticmethod(_limited)
del select.epoll, select.poll
