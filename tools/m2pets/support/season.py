"""`m2pets new-season`: everybody starts without pets, and the old ones are kept in a backup."""
import argparse
import datetime
import os
import subprocess
from pathlib import Path
from typing import Any

from m2pets.errors import Failure
from m2pets.server.folder import DataFolder
from m2pets.support.backup import back_up, restore
from m2pets.support.program import Add, ask, finish, reachable_mysql, start

NOT_APPLIED = "Nothing was changed. Add --apply to do it."


def _back_up(options: argparse.Namespace, file: Path) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    back_up(argparse.Namespace(data=options.data, file=str(file)))


def _start(options: argparse.Namespace, folder: DataFolder, season: dict[str, Any], file: Path) -> None:
    print(f"A new season saves all pets ({season['pets']}, of {season['characters']} characters) with their history to "
          f"{file},\nand then removes them from the server. Old seals, boxes and tokens open nothing afterwards.\n"
          "The host's own tables are not touched.")
    if not options.apply:
        print(NOT_APPLIED)
        return
    # No pet can change between the backup and the removal, and without the file's name nothing is removed.
    with start(folder, "start-season", stdin=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        if process.stdout.readline():
            _back_up(options, file)
            os.write(process.stdin.fileno(), os.fsencode(file) + b"\n")
        finish(process)
    print("The new season has begun. To take it back: m2pets new-season --undo")


def _undo(options: argparse.Namespace, season: dict[str, Any], file: Path) -> None:
    if season["last_backup"] is None:
        raise Failure("No new season has been started on this database, so there is nothing to undo.")
    before = Path(season["last_backup"])
    if not before.is_file():
        raise Failure(f"The last season's pets were saved to {before}, which is not there. Put it back first.")
    print(f"The undo saves this season's pets ({season['pets']}) to {file},\nand puts back those of {before}.")
    if not options.apply:
        print(NOT_APPLIED)
        return
    _back_up(options, file)
    restore(argparse.Namespace(data=options.data, file=before, replace=True))


def _new_season(options: argparse.Namespace) -> None:
    with reachable_mysql(options) as folder:
        season = ask(folder, "season")
        name = f"{'undone' if options.undo else 'ended'}-{datetime.datetime.now():%Y%m%d-%H%M%S}.sql.gz"
        file = (options.backups or folder.path / "seasons").absolute() / name
        if options.undo:
            _undo(options, season, file)
        else:
            _start(options, folder, season, file)


def add_commands(commands: Any, add: Add) -> None:
    parser = add(commands, "new-season", _new_season, "put all pets into a backup, and start without any", "--apply")
    parser.add_argument("--apply", action="store_true", help="do it; without this it only says what it would do")
    parser.add_argument("--undo", action="store_true", help="go back to the pets of the season before")
    parser.add_argument("--backups", type=Path, metavar="FOLDER",
                        help="where the backup goes (default: seasons/ in the data folder)")
