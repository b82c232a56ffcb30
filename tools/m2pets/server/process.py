"""One supervised process, with its log."""
import ctypes
import signal
import subprocess
from pathlib import Path
from typing import Callable, Optional

from m2pets.errors import Failure
from m2pets.waiting import attempts

START_TIMEOUT_S = 60
STOP_TIMEOUT_S = 30
PR_SET_PDEATHSIG = 1
LIBC = ctypes.CDLL(None)


def _end_with_parent() -> None:
    LIBC.prctl(PR_SET_PDEATHSIG, int(signal.SIGTERM))


class Process:
    """It runs in the current folder. `check_ready` raises OSError or Failure until it serves."""

    def __init__(self, name: str, command_line: list[str], check_ready: Callable[[], object]) -> None:
        self.name = name
        self._command_line = command_line
        self._check_ready = check_ready
        self._log_file = Path("logs", f"{name}.log").absolute()
        self.starts = 0
        self._log_start = 0
        self._child: Optional[subprocess.Popen[bytes]] = None

    def start(self, *options: str) -> None:
        self.starts += 1
        self._log_file.parent.mkdir(exist_ok=True)
        with open(self._log_file, "ab") as log:
            self._log_start = log.tell()
            self._child = subprocess.Popen(
                [*self._command_line, *options], stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                preexec_fn=_end_with_parent)

    @property
    def pid(self) -> Optional[int]:
        return self._child.pid if self._child else None

    def is_running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def wait_until_ready(self) -> None:
        for _ in attempts(START_TIMEOUT_S):
            if not self.is_running():
                raise Failure(f"{self.name} could not start:\n{self._log_tail()}")
            try:
                self._check_ready()
                return
            except (OSError, Failure):
                continue
        raise Failure(f"{self.name} was not ready after {START_TIMEOUT_S} s:\n{self._log_tail()}")

    def send_signal(self, number: int) -> None:
        if self._child:
            self._child.send_signal(number)

    def wait_until_gone(self) -> None:
        if not self._child:
            return
        try:
            self._child.wait(STOP_TIMEOUT_S)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()

    def _log_tail(self) -> str:
        with open(self._log_file, errors="replace") as log:
            log.seek(self._log_start)
            return "".join(log.readlines()[-40:]).rstrip()
