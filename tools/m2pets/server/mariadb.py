"""A private MariaDB in mysql/ of the current folder.

Its root has no password, so it has no TCP port, and its socket is in a folder that only the user can enter.
"""
import os
import shutil
import subprocess
from pathlib import Path

from m2pets.errors import Failure
from m2pets.server.ports import probe
from m2pets.server.process import Process

HOME = Path("mysql")
# A server that starts deletes the temporary tables in its tmpdir, so each needs its own.
TUNING = ["--tmpdir=.", "--innodb-log-file-size=16M"]


def _program(name: str) -> str:
    found = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if not found:
        raise Failure(f"{name} is not installed. Install MariaDB, or point [mysql] in m2pets.toml at a server.")
    return found


def private_mariadb() -> Process:
    HOME.mkdir(exist_ok=True)
    HOME.chmod(0o700)
    if not (HOME / "data").exists():
        _install()
    # The server works in its data folder, and a relative path keeps the socket's short.
    command_line = [
        _program("mariadbd"), "--no-defaults", f"--datadir={(HOME / 'data').absolute()}", *TUNING, "--skip-networking",
        "--socket=../socket", "--pid-file=../pid", "--innodb-flush-log-at-trx-commit=1"]
    if os.geteuid() == 0:
        command_line.append("--user=root")
    return Process("mariadb", command_line, lambda: probe(str(HOME / "socket")))


def _install() -> None:
    """Fills another folder first, so that an interrupted run leaves no half-made database."""
    draft = HOME / "new"
    shutil.rmtree(draft, ignore_errors=True)
    done = subprocess.run(
        [_program("mariadb-install-db"), "--no-defaults", f"--datadir=./{draft}", *TUNING, "--skip-test-db",
         "--skip-name-resolve", "--auth-root-authentication-method=normal"],
        stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode != 0:
        raise Failure(f"MariaDB could not make its database:\n{done.stderr}")
    draft.rename(HOME / "data")
