"""The options of `m2pets import`, and running m2pets-import with them."""
import argparse
import contextlib
import datetime
import os
import signal
import subprocess
import time
from pathlib import Path
from typing import Iterator

from m2pets.layout import DEFAULT_DATA
from m2pets.server.folder import DataFolder
from m2pets.server.mariadb import private_mariadb

SUMMARY = "move pets in from another pet system"
EXAMPLE = ("Example: m2pets import draft player; answer each ? in import.toml; m2pets import rules imported-rules; "
           "m2pets import run; m2pets import run --apply")
SWITCHES = ["apply", "accept_weaker", "discard_progress", "ignore_connections"]
PATHS = ["mapping", "report", "connection"]
EARLIEST_S = 1_000_000_000  # below this, digits are a date or an hour


def _unix_time(text: str) -> int:
    try:
        moment = text.replace("Z", "+00:00")
        at_s = int(text) if text.isdecimal() else int(datetime.datetime.fromisoformat(moment).timestamp())
    except (ValueError, OverflowError):
        at_s = 0
    if at_s < EARLIEST_S:
        raise argparse.ArgumentTypeError('expected a time such as "2027-01-31 06:00", or a Unix time')
    if at_s > time.time():
        raise argparse.ArgumentTypeError(f"{text} is still to come; it is {time.strftime('%Y-%m-%d %H:%M %Z')} here")
    return at_s


@contextlib.contextmanager
def _database_of(folder: DataFolder) -> Iterator[None]:
    """A private MariaDB otherwise runs only together with m2pets-db, which an import must not meet."""
    if not folder.config["mysql"]["is_private"] or folder.supervisor_pid():
        yield
        return
    folder.claim()
    mariadb = private_mariadb()
    mariadb.start()
    try:
        mariadb.wait_until_ready()
        yield
    finally:
        mariadb.send_signal(signal.SIGTERM)
        mariadb.wait_until_gone()


def _words(options: argparse.Namespace) -> list[str]:
    given = {name: value for name, value in vars(options).items() if value}
    words = [f"--{name.replace('_', '-')}" for name in SWITCHES if name in given]
    words += [f"--{name}={given[name].absolute()}" for name in PATHS if name in given]
    words += [f"--{name.replace('_', '-')}={given[name]}" for name in ("table", "stopped_at") if name in given]
    if "database" in given:
        words += ["--", given["database"]]
    if "folder" in given:
        words.append(str(given["folder"].absolute()))
    return words


def _run(options: argparse.Namespace) -> None:
    folder = DataFolder(options.data)
    command_line = folder.command_line("m2pets-import", options.step, *_words(options))
    os.chdir(folder.path)
    with _database_of(folder):
        status = subprocess.run(command_line, stdin=subprocess.DEVNULL).returncode
    if status != 0:
        raise SystemExit(1)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "Move pets in from new_petsystem, growth_pet or pet. Nothing changes without --apply."
    parser.epilog = EXAMPLE
    steps = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        step = steps.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.",
                                epilog=f"Example: m2pets import {name} {example}")
        step.add_argument("--data", type=Path, default=DEFAULT_DATA, metavar="DIR",
                          help="the folder of your m2pets.toml (default: %(default)s)")
        step.add_argument("--mapping", type=Path, default=Path("import.toml"), metavar="FILE",
                          help="what you state about the old system (default: %(default)s)")
        step.set_defaults(run=_run, step=name)
        return step

    draft = add("draft", "find the old pet table, and draft the mapping", "player")
    draft.add_argument("database", metavar="DATABASE", help="the old server's player database")
    draft.add_argument("--table", metavar="NAME", help="the pet table, if there are several")
    draft.add_argument("--connection", type=Path, metavar="FILE",
                       help="a file with a [mysql] section, if that database is on another server than m2pets' own")
    add("rules", "draft rules under which no pet is weaker", "imported-rules").add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder")
    run = add("run", "report on every pet, or with --apply import them", "--apply")
    run.add_argument("--stopped-at", type=_unix_time, metavar="TIME",
                     help="when the old server stopped, so that pets lose no life since (default: now)")
    run.add_argument("--accept-weaker", action="store_true", help="go ahead though some pets come out weaker")
    undo = add("undo", "give the old system its pets back", "--apply")
    undo.add_argument("--discard-progress", action="store_true", help="go ahead though pets have been played with")
    for step, report in (run, "import-report.csv"), (undo, "undo-report.csv"):
        step.add_argument("--apply", action="store_true", help="do it; without this, nothing changes")
        step.add_argument("--report", type=Path, default=Path(report), metavar="FILE", help="default: %(default)s")
        step.add_argument("--ignore-connections", action="store_true",
                          help="go ahead though others are connected to the old database")
