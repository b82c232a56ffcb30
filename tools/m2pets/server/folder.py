"""A data folder: one server's config, keys, database, logs and accounts."""
import fcntl
import functools
import json
import os
import string
import struct
import subprocess
from pathlib import Path
from typing import Any, Optional

from m2pets.errors import Failure
from m2pets.layout import BIN

DEFAULT_CHANNELS = 2
DEFAULT_METRICS_PORT = 15101
FLOCK = struct.Struct("hhqqi4x")  # type, whence, start, length, pid


def private_opener(path: str, flags: int) -> int:
    """For `open`: a new file is for its owner's eyes only."""
    return os.open(path, flags, 0o600)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.config_file = self.path / "m2pets.toml"
        self._lock_file = self.path / "supervisor.lock"

    def write_config(self, db_port: int = 15100, first_port: int = 13100, rules: Optional[Path] = None,
                     metrics_port: Optional[int] = None) -> None:
        template = string.Template(Path(__file__).with_name("m2pets.toml.in").read_text("utf-8"))
        rules_line = f"rules = {json.dumps(str(rules), ensure_ascii=False)}" if rules else '# rules = "my-rules"'
        metrics_line = f"metrics_port = {metrics_port}" if metrics_port else f"# metrics_port = {DEFAULT_METRICS_PORT}"
        with open(self.config_file, "x", encoding="utf-8", opener=private_opener) as file:
            file.write(template.substitute(
                db_port=db_port, first_port=first_port, channels=DEFAULT_CHANNELS, rules_line=rules_line,
                metrics_line=metrics_line))

    @functools.cached_property
    def config(self) -> dict[str, Any]:
        config: dict[str, Any] = json.loads(self.run("m2pets-db", "show-config"))
        return config

    def channel_address(self, channel: int) -> tuple[str, int]:
        return self.config["game"]["address"], self.config["game"]["first_port"] + channel - 1

    def game_public_key(self) -> bytes:
        return bytes.fromhex(Path(self.config["game"]["key_file"] + ".pub").read_text())

    def command_line(self, program: str, command: str, *arguments: str) -> list[str]:
        """To be run in this folder, from where the private socket's path is short however deep the folder is."""
        if not self.config_file.exists():
            raise Failure(f"There is no {self.config_file}. Name the folder of your m2pets.toml with --data, or set up "
                          "a stand-alone server with `m2pets up`.")
        return [str(BIN / program), command, "--config", str(self.config_file), *arguments]

    def run(self, program: str, command: str, *arguments: str) -> str:
        done = subprocess.run(self.command_line(program, command, *arguments), cwd=self.path, capture_output=True,
                              stdin=subprocess.DEVNULL, encoding="utf-8", errors="replace")
        if done.returncode != 0:
            raise Failure((done.stdout + done.stderr).strip())
        return done.stdout

    def grant_gm(self, character: str) -> str:
        return self.run("m2pets-game", "grant-gm", "--", character)

    def claim(self) -> None:
        """Makes this process the folder's one supervisor, until it ends."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            fcntl.lockf(private_opener(str(self._lock_file), os.O_WRONLY | os.O_CREAT), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Failure(f"A server is already running on {self.path} (process {self.supervisor_pid()}). "
                          "Join it with `m2pets play`, or stop it with `m2pets down`.") from None

    def supervisor_pid(self) -> Optional[int]:
        """Asks the kernel who holds the lock, so the answer is never a stale number."""
        if not self._lock_file.exists():
            return None
        with open(self._lock_file) as file:
            state, _, _, _, pid = FLOCK.unpack(fcntl.fcntl(file, fcntl.F_GETLK, FLOCK.pack(fcntl.F_WRLCK, 0, 0, 0, 0)))
        return None if state == fcntl.F_UNLCK else int(pid)

    def move_clock(self, seconds: int) -> int:
        """Returns how far ahead a throwaway server's clock now is. A channel sees it at its next Login or Sync."""
        file = self.path / "clock_offset_s"
        offset_s = seconds + (int(file.read_text()) if file.exists() else 0)
        draft = file.with_suffix(".new")
        draft.write_text(f"{offset_s}\n")
        draft.replace(file)
        return offset_s
