"""Waiting for what only another process can bring about."""
import signal
import sys
import time
from typing import Iterator

LEAVING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def attempts(timeout_s: float) -> Iterator[None]:
    """Yields at once, then at growing intervals until the time is up."""
    deadline = time.monotonic() + timeout_s
    pause_s = 0.005
    yield
    while time.monotonic() < deadline:
        time.sleep(pause_s)
        pause_s = min(1.5 * pause_s, 0.05)
        yield


def exit_on_signals() -> None:
    """Turns the signals that mean "leave" into SystemExit, so that every `with` block cleans up."""
    for number in LEAVING_SIGNALS:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
