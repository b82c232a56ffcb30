"""Writes many files, all or none. A journal holds their old bytes until the last one is in place."""
import base64
import contextlib
import fcntl
import json
import os
import shutil
import signal
from pathlib import Path
from typing import Iterator, NamedTuple, Optional

from m2pets.errors import Failure
from m2pets.merge.record import digest

JOURNAL_NAME = "m2pets-merge.journal"


class Change(NamedTuple):
    """None stands for no file."""
    file: Path
    old: Optional[bytes]
    new: Optional[bytes]


def read_if_present(file: Path) -> Optional[bytes]:
    return file.read_bytes() if file.exists() else None


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Failure(f"another merge is at work in {folder}.") from None
        yield
    finally:
        os.close(descriptor)


def _staged(file: Path) -> Path:
    return file.with_name(f".{file.name}.m2pets")


def _stage(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    _staged(file).unlink(missing_ok=True)
    with open(_staged(file), "wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    if file.exists():
        with contextlib.suppress(PermissionError):  # only root may give a file away
            os.chown(_staged(file), file.stat().st_uid, file.stat().st_gid)
        shutil.copymode(file, _staged(file))


def _delete(file: Path) -> None:
    file.unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        os.removedirs(file.parent)  # those that are now empty, which only ours can be


def _write_journal(journal: Path, changes: list[Change]) -> None:
    entries = [{"file": os.path.relpath(change.file, journal.parent),
                "old": None if change.old is None else base64.b64encode(change.old).decode(),
                "new": None if change.new is None else digest(change.new)} for change in changes]
    _stage(journal, json.dumps(entries).encode())
    os.replace(_staged(journal), journal)


def roll_back(folder: Path) -> list[Path]:
    """Undoes the merge that was cut short in this folder. Gives the files that were edited since, which stay."""
    journal = folder.resolve() / JOURNAL_NAME
    edited = []
    for entry in reversed(json.loads(journal.read_bytes()) if journal.exists() else []):
        file = Path(os.path.normpath(journal.parent / entry["file"]))
        present = read_if_present(file)
        old = None if entry["old"] is None else base64.b64decode(entry["old"])
        if present != old:
            if present is not None and digest(present) != entry["new"]:
                edited.append(file)
            elif old is None:
                file.unlink()
            else:
                _stage(file, old)
                os.replace(_staged(file), file)
        with contextlib.suppress(OSError):  # what stopped the merge here left nothing to clear away
            _delete(_staged(file))
    _staged(journal).unlink(missing_ok=True)
    journal.unlink(missing_ok=True)
    return edited


def commit(folder: Path, changes: list[Change]) -> None:
    """`folder` holds the journal. After a kill or a power cut, `roll_back` finds it there."""
    if not changes:
        return
    journal = folder.resolve() / JOURNAL_NAME
    changes = [change._replace(file=change.file.resolve()) for change in changes]  # links stay links
    try:
        _write_journal(journal, changes)
        for file, _, new in changes:
            if new is not None:
                _stage(file, new)
        for file, old, _ in changes:
            if read_if_present(file) != old:
                raise Failure(f"{file} changed during the merge. Run it again.")
        for file, _, new in changes:
            if new is None:
                _delete(file)
            else:
                os.replace(_staged(file), file)
        journal.unlink()
    except BaseException:
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second Ctrl-C must not cut the repair short
        try:
            roll_back(folder)
        finally:
            signal.signal(signal.SIGINT, handler)
        raise
