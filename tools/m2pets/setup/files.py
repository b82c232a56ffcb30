"""The files that `setup` writes, and the record by which it can write them again or take them away."""
import json
import os
from pathlib import Path
from typing import NamedTuple, Optional

from m2pets.merge.record import digest
from m2pets.server.folder import private_opener

RECORD_NAME = "setup.json"


class Owner(NamedTuple):
    uid: int
    gid: int


class File(NamedTuple):
    path: Path
    content: bytes
    owner: Owner
    mode: int = 0o644


def give_to(path: Path, owner: Owner) -> None:
    if os.geteuid() == 0:
        os.chown(path, *owner, follow_symlinks=False)


def _write(file: File) -> None:
    draft = file.path.with_name(f".{file.path.name}.new")
    draft.unlink(missing_ok=True)
    with open(draft, "xb", opener=private_opener) as stream:
        stream.write(file.content)
        os.fchmod(stream.fileno(), file.mode)
    give_to(draft, file.owner)
    draft.replace(file.path)


class Record:
    def __init__(self, home: Path) -> None:
        self.file = home / RECORD_NAME
        stored = json.loads(self.file.read_bytes()) if self.file.exists() else {}
        self.choices: dict[str, str] = stored.get("choices", {})
        self._digests: dict[str, str] = stored.get("files", {})

    def _key(self, path: Path) -> str:
        return os.path.relpath(path, self.file.parent)

    @property
    def paths(self) -> list[Path]:
        return [Path(os.path.normpath(self.file.parent / key)) for key in self._digests]

    def is_untouched(self, path: Path) -> bool:
        """Whether it is as `setup` wrote it."""
        return path.is_file() and digest(path.read_bytes()) == self._digests.get(self._key(path))

    def verb_for(self, file: File) -> Optional[str]:
        """None if it is right as it is."""
        if not file.path.exists():
            return "Write"
        if file.path.read_bytes() == file.content:
            return None
        return "Update" if self.is_untouched(file.path) else "Keep your"

    def write(self, files: list[File], owner: Owner) -> None:
        for file in files:
            if self.verb_for(file) != "Keep your":
                _write(file)
                self._digests[self._key(file.path)] = digest(file.content)
        _write(File(self.file, json.dumps({"choices": self.choices, "files": self._digests}, indent=1).encode(), owner))
