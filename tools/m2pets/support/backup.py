"""`m2pets backup` and `m2pets restore`."""
import argparse
import contextlib
import datetime
import gzip
import json
import os
import shutil
import subprocess
import tempfile
import zlib
from pathlib import Path
from typing import Any

from m2pets.errors import Failure
from m2pets.server.folder import DataFolder
from m2pets.support.program import Add, finish, printable, reachable_mysql, start

CHUNK_BYTES = 1 << 20
WRITTEN_WITH_DAMAGE = 3  # an exit status of m2pets-support


def back_up(options: argparse.Namespace) -> None:
    file = Path(options.file)
    if options.file.endswith("/"):
        file.mkdir(mode=0o700, parents=True, exist_ok=True)
    if file.is_dir():
        file /= datetime.datetime.now().strftime("m2pets-%Y%m%d-%H%M%S.sql.gz")
    if file.exists():
        raise Failure(f"{file} exists, and a backup is never written over. Name another file, or a folder.")
    # The file gets its name only once it is whole. It holds every pet's key, so it is for its owner's eyes only.
    damage = None
    with reachable_mysql(options) as folder, tempfile.TemporaryDirectory(dir=file.parent, prefix=".m2pets-") as drafts:
        with tempfile.NamedTemporaryFile(dir=drafts, delete=False) as draft:
            with start(folder, "backup", stdin=subprocess.DEVNULL) as process:
                assert process.stdout
                with gzip.GzipFile("", "wb", compresslevel=1, fileobj=draft) as packed:
                    shutil.copyfileobj(process.stdout, packed, CHUNK_BYTES)
                try:
                    finish(process)
                except Failure as failure:
                    if process.returncode != WRITTEN_WITH_DAMAGE:
                        raise
                    damage = failure
            draft.flush()
            os.fsync(draft.fileno())
        os.replace(draft.name, file)
    if damage:
        raise Failure(f"Wrote {file} with the other pets, but keep your older backups. {damage}")
    print(f"Wrote {file}.")


def _check_whole(file: Path) -> None:
    """Its checksum comes last, which would be too late."""
    try:
        with gzip.open(file) as unpacked:
            while unpacked.read(CHUNK_BYTES):
                pass
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise Failure(f"{file} is damaged, or not from `m2pets backup`: {error}. Nothing was changed.") from None


def ask_with_backup(folder: DataFolder, file: Path, command: str, *arguments: str) -> dict[str, Any]:
    _check_whole(file)
    with start(folder, command, *arguments, stdin=subprocess.PIPE) as process:
        assert process.stdin
        with gzip.open(file) as unpacked, contextlib.suppress(BrokenPipeError):  # it will say why it left
            shutil.copyfileobj(unpacked, process.stdin, CHUNK_BYTES)
        answer: dict[str, Any] = json.loads(finish(process))
    return answer


def restore(options: argparse.Namespace) -> None:
    with reachable_mysql(options, may_create=True) as folder:
        heading = ask_with_backup(folder, options.file, "restore", *["--replace"] * options.replace)
    for loss in heading["losses"]:
        print(f"Before that backup was made, {printable(loss)}. Run `m2pets doctor`.")
    taken = datetime.datetime.fromtimestamp(heading["taken_at_s"], datetime.timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    print(f"Restored the pets ({heading['pets']}) as they were at {taken}.")


def add_commands(commands: Any, add: Add) -> None:
    add(commands, "backup", back_up, "save all pets to a file, also while the server runs", "backups/").add_argument(
        "file", metavar="FILE", help="a new file, or a FOLDER/ for one that is named after the time")
    parser = add(commands, "restore", restore, "put all pets back as they were in a backup", "pets.sql.gz --replace")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--replace", action="store_true", help="even if the database holds pets, which are lost")
