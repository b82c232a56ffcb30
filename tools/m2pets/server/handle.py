"""A running server, as the console and `up` and `down` see it."""
import contextlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any, Iterator, Optional

from m2pets.errors import Failure
from m2pets.layout import BIN
from m2pets.server.folder import DataFolder
from m2pets.server.process import STOP_TIMEOUT_S
from m2pets.waiting import attempts

CRASH_KINDS = ["game", "db", "sql", "all"]


class Supervisor:
    """Our end of the supervisor's pipes."""

    def __init__(self) -> None:
        # In a session of its own, so that Ctrl-C and a closed terminal reach only us and cannot spoil the order.
        self._child = subprocess.Popen(
            [sys.executable, str(BIN / "m2pets"), "supervise"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, start_new_session=True)
        self._detached = False

    def ask(self, **order: Any) -> Any:
        assert self._child.stdin and self._child.stdout
        with contextlib.suppress(BrokenPipeError):
            os.write(self._child.stdin.fileno(), json.dumps(order).encode() + b"\n")
        line = self._child.stdout.readline()
        if not line.startswith(b"{"):
            last_words = (line + self._child.stdout.read()).decode(errors="replace")
            raise Failure(f"The server's supervisor has ended.\n{last_words}".strip())
        report = json.loads(line)
        if "failure" in report:
            raise Failure(report["failure"])
        return report

    def detach(self) -> None:
        """The server now runs until `stop_server`."""
        self.ask(detach=True)
        self._detached = True

    def close(self) -> None:
        if not self._detached:
            self._child.terminate()
            self._child.communicate()


class Server:
    def __init__(self, folder: DataFolder, supervisor: Optional[Supervisor] = None, is_fresh: bool = False) -> None:
        self.folder = folder
        self.supervisor = supervisor  # None for a server that someone else started
        self.is_fresh = is_fresh


@contextlib.contextmanager
def started_server(data: Optional[Path], rules: Optional[Path] = None, seed: Optional[int] = None,
                   sql_only: bool = False) -> Iterator[Server]:
    """Runs the server of a data folder, or with None a throwaway one."""
    with contextlib.closing(Supervisor()) as supervisor:
        report = supervisor.ask(data=data and str(data.absolute()), rules=rules and str(rules.absolute()), seed=seed,
                                sql_only=sql_only)
        yield Server(DataFolder(Path(report["folder"])), supervisor, is_fresh=data is None)


def joined_server(data: Path, sql_only: bool = False) -> contextlib.AbstractContextManager[Server]:
    """The folder's server. If that is not up, it runs for as long as the block."""
    folder = DataFolder(data)
    if folder.supervisor_pid():
        return contextlib.nullcontext(Server(folder))
    return started_server(data, sql_only=sql_only)


def stop_server(folder: DataFolder) -> bool:
    """False if none was running."""
    pid = folder.supervisor_pid()
    if not pid:
        return False
    os.kill(pid, signal.SIGTERM)
    if not any(folder.supervisor_pid() != pid for _ in attempts(4 * STOP_TIMEOUT_S)):
        raise Failure(f"The server's supervisor, process {pid}, does not stop.")
    return True
