"""Finding, checking and probing the sockets that the processes listen on."""
import contextlib
import socket
from typing import Iterator, Union

from m2pets.errors import Failure

CONNECT_TIMEOUT_S = 3


@contextlib.contextmanager
def reserved_ports(count: int) -> Iterator[int]:
    """Yields the first of `count` loopback ports in a row. Nobody else is given them, even while a listener restarts.

    Binding without SO_REUSEADDR fails on a port that anyone holds. Setting it afterwards lets our listeners in.
    """
    for _ in range(100):
        with contextlib.ExitStack() as held:
            holders = [held.enter_context(socket.socket()) for _ in range(count)]
            holders[0].bind(("127.0.0.1", 0))
            first = holders[0].getsockname()[1]
            try:
                for offset, holder in enumerate(holders[1:], 1):
                    holder.bind(("127.0.0.1", first + offset))
            except (OSError, OverflowError):
                continue
            for holder in holders:
                holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            yield first
            return
    raise Failure(f"There are no {count} free ports in a row.")


def require_free(address: tuple[str, int], setting: str) -> None:
    try:
        socket.create_server(address, family=socket.AF_INET6 if ":" in address[0] else socket.AF_INET).close()
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise Failure(f"Cannot listen on {address[0]} port {address[1]}: {cause}. "
                      f"Stop what uses it, or change {setting}.") from None


def probe(address: Union[str, tuple[str, int]]) -> None:
    """Raises OSError unless something listens on this Unix socket or TCP port."""
    if isinstance(address, str):
        with socket.socket(socket.AF_UNIX) as unix:
            unix.settimeout(CONNECT_TIMEOUT_S)
            unix.connect(address)
    else:
        socket.create_connection(address, CONNECT_TIMEOUT_S).close()
