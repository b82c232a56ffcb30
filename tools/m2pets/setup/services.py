"""The ways in which m2pets-db is kept running: by systemd, by FreeBSD's rc, or just in the background."""
import fcntl
import os
import pwd
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from typing import Optional

from m2pets.errors import Failure
from m2pets.layout import BIN, SHARE
from m2pets.server.folder import DataFolder, private_opener
from m2pets.setup.files import File, Owner, give_to
from m2pets.waiting import attempts

ROOT = Owner(0, 0)
STOP_TIMEOUT_S = 60


def _run(*words: str) -> None:
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        raise Failure(f"`{shlex.join(words)}` failed: {(done.stderr or done.stdout).strip()}")


class Background:
    """The process holds a lock on its pid file, so the number there is never a stale one."""
    name = "none"

    def __init__(self, folder: DataFolder, owner: Owner) -> None:
        self.folder, self.owner = folder, owner
        self._pid_file = folder.path / "m2pets-db.pid"
        self._log_file = folder.path / "m2pets-db.log"

    def files(self) -> list[File]:
        return []

    def plan(self) -> str:
        return "Start m2pets-db in the background. After a reboot, run this command again"

    def log_hint(self) -> str:
        return f"{self._log_file} ends:\n" + "\n".join(self._log_file.read_text(errors="replace").splitlines()[-5:])

    def _pid(self) -> Optional[int]:
        if not self._pid_file.exists():
            return None
        with open(self._pid_file) as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
                return None
            except BlockingIOError:
                return int(file.read())

    def has_ended(self) -> bool:
        return self._pid() is None

    def start(self) -> None:
        if self._pid():
            return
        with open(self._pid_file, "w", opener=private_opener) as pid_file, \
                open(self._log_file, "ab", opener=private_opener) as log:
            fcntl.flock(pid_file, fcntl.LOCK_EX)
            for file in (self._pid_file, self._log_file):
                give_to(file, self.owner)
            is_root = os.geteuid() == 0
            process = subprocess.Popen(
                self.folder.command_line("m2pets-db", "serve"), cwd=self.folder.path, stdin=subprocess.DEVNULL,
                stdout=log, stderr=log, pass_fds=[pid_file.fileno()], start_new_session=True,
                user=self.owner.uid if is_root else None, group=self.owner.gid if is_root else None,
                extra_groups=[] if is_root else None)
            print(process.pid, file=pid_file)

    def stop(self) -> None:
        if pid := self._pid():
            os.kill(pid, signal.SIGTERM)
        if not any(self.has_ended() for _ in attempts(STOP_TIMEOUT_S)):
            raise Failure(f"m2pets-db (process {pid}) has not stopped. {self.log_hint()}")
        self._pid_file.unlink(missing_ok=True)


class Systemd(Background):
    name = "systemd"
    unit = Path("/etc/systemd/system/m2pets-db.service")

    def files(self) -> list[File]:
        def word(path: Path) -> str:
            return '"' + re.sub(r'["\\]', r"\\\g<0>", str(path)).replace("%", "%%") + '"'

        lines = {"User": f"User={self.owner.uid}\nGroup={self.owner.gid}", "StateDirectoryMode": "",
                 "StateDirectory": f"ReadWritePaths={word(self.folder.path)}", "# Without a path": ""}
        for key, command in (("ExecStart", "serve"), ("ExecReload", "reload-rules")):
            lines[key] = f"{key}={word(BIN / 'm2pets-db')} {command} --config {word(self.folder.config_file)}"
        shipped = (SHARE / "service/m2pets-db.service").read_text().splitlines()
        ours = (lines.get(re.split("[=,]", line)[0], line) for line in shipped)
        return [File(self.unit, os.fsencode("\n".join(ours) + "\n"), ROOT)]

    def plan(self) -> str:
        return f"Start the service {self.unit.stem}, now and at each boot"

    def log_hint(self) -> str:
        return f"See `journalctl -u {self.unit.stem}`."

    def has_ended(self) -> bool:
        return False  # it is started again and again

    def start(self) -> None:
        _run("systemctl", "daemon-reload")
        _run("systemctl", "enable", "--now", self.unit.name)

    def stop(self) -> None:
        if self.unit.exists():
            _run("systemctl", "disable", "--now", self.unit.name)


class FreeBsd(Systemd):
    name = "rc"
    unit = Path("/usr/local/etc/rc.d/m2pets_db")
    settings = Path("/etc/rc.conf.d/m2pets_db")

    def files(self) -> list[File]:
        values = {"enable": "YES", "runas": pwd.getpwuid(self.owner.uid).pw_name,
                  "config": str(self.folder.config_file), "binary": str(BIN / "m2pets-db")}
        text = "".join(f"m2pets_db_{key}={shlex.quote(value)}\n" for key, value in values.items())
        return [File(self.unit, (SHARE / "service/m2pets_db").read_bytes(), ROOT, 0o755),
                File(self.settings, os.fsencode(text), ROOT)]

    def log_hint(self) -> str:
        return "See the lines of m2pets-db in /var/log/messages."

    def _is_running(self) -> bool:
        return subprocess.run(["service", self.unit.name, "status"], capture_output=True).returncode == 0

    def start(self) -> None:
        if not self._is_running():
            _run("service", self.unit.name, "start")

    def stop(self) -> None:
        if self._is_running():
            _run("service", self.unit.name, "stop")


SERVICES = {service.name: service for service in (Background, Systemd, FreeBsd)}


def usual_service() -> str:
    if os.geteuid() == 0 and sys.platform.startswith("freebsd"):
        return FreeBsd.name
    return Systemd.name if os.geteuid() == 0 and Path("/run/systemd/system").is_dir() else Background.name
