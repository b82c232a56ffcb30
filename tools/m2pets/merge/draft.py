"""A merge into one folder, before anything is written.

A recipe reads the owner's files as they are without our earlier additions, and says what it wants added. Applying,
upgrading and reverting are then one calculation: a revert is a draft that wants nothing.
"""
import collections
import os
from pathlib import Path
from typing import Any, Iterable, Optional

from m2pets.merge import edits
from m2pets.merge.edits import Addition, Insertion
from m2pets.merge.record import RECORD_NAME, Record, digest, load_record
from m2pets.merge.transaction import Change, read_if_present

STOCK_NAME_BYTES = 24


class Draft:
    def __init__(self, root: Path, kind: str, release: str, accepted: Iterable[str] = ()) -> None:
        self.root = root
        self.before = load_record(root)
        self.accepted = {*self.before.choices.get("accepted", ()), *accepted}
        self.choices: dict[str, Any] = {}
        self.facts: list[str] = []
        self.problems: list[str] = []  # each stops `apply`
        self.notes: list[str] = []
        self.steps: list[str] = []
        self.generated: set[Path] = set()  # files of ours that differ from tree to tree
        self.twins: dict[int, int] = {}  # by monster, of the mob protos in this folder
        self.name_bytes_max: int = self.before.choices.get("name_bytes_max", STOCK_NAME_BYTES)  # of an item or mob
        self._kind = kind
        self._release = release
        self._insertions: dict[str, dict[Insertion, None]] = collections.defaultdict(dict)  # in order, each once
        self._files: dict[str, bytes] = {}
        self._stripped: dict[str, tuple[bytes, list[Addition]]] = {}

    def name(self, file: Path) -> str:
        return Path(os.path.relpath(file, self.root)).as_posix()

    def read(self, file: Path) -> bytes:
        """The offsets of insertions count in this."""
        return self._strip(self.name(file))[0]

    def insert(self, file: Path, insertion: Insertion) -> None:
        self._insertions[self.name(file)][insertion] = None

    def watch(self, file: Path) -> None:
        """A revert is to name the lines of this file that mention m2pets, though none may be ours."""
        self._insertions.setdefault(self.name(file), {})

    def append(self, file: Path, line: bytes) -> None:
        self.insert(file, Insertion(len(self.read(file)), Addition(line)))

    def add_file(self, file: Path, content: bytes) -> None:
        name, present = self.name(file), read_if_present(file)
        if name not in self.before.files and present is not None and digest(present) != digest(content):
            self.problems.append(f"Clash: {file} exists and is not from this merge. Rename or remove it.")
        self._files[name] = content

    def clash(self, key: str, text: str) -> None:
        """Stops `apply` unless the owner accepts it, now or at an earlier merge."""
        if key in self.accepted:
            self.choices["accepted"] = sorted({*self.choices.get("accepted", ()), key})
        else:
            self.problems.append(f"Clash: {text} [{key}]")

    def changes(self) -> list[Change]:
        """What must be written. Call it once, when the recipe is done."""
        record = Record(self._kind, self._release, choices=self.choices)
        contents: dict[str, Optional[bytes]] = {}
        for name in sorted({*self.before.additions, *self._insertions}):
            if (self.root / name).exists():
                contents[name] = self._edited(name, record)
        for name in sorted({*self.before.files, *self._files}):
            contents.update(self._own_file(name, record))
        contents[RECORD_NAME] = record.encode() if self._release else None
        changes = (Change(Path(os.path.normpath(self.root / name)), read_if_present(self.root / name), new)
                   for name, new in contents.items())
        return [change for change in changes if change.old != change.new]

    def _strip(self, name: str) -> tuple[bytes, list[Addition]]:
        if name not in self._stripped:
            content, recorded = (self.root / name).read_bytes(), self.before.additions.get(name)
            self._stripped[name] = edits.remove(content, recorded) if recorded else (content, [])
        return self._stripped[name]

    def _edited(self, name: str, record: Record) -> bytes:
        base, found = self._strip(name)
        wanted = [Addition(text.strip(), is_inline) for _, (text, is_inline) in self._insertions.get(name, ())]
        changed_by_owner = set(self.before.additions.get(name, ())) - set(found) - set(wanted)
        if name in self._insertions or changed_by_owner:
            record.additions[name] = sorted({*wanted, *changed_by_owner})
        if not self._release:
            self._note_what_stays(name, base, len(changed_by_owner))
        if self.before.release == self._release and sorted(wanted) == sorted(found):
            return (self.root / name).read_bytes()  # the owner may have moved our lines, and they stay there
        return edits.insert(base, self._insertions.get(name, ()))

    def _note_what_stays(self, name: str, base: bytes, changed_count: int) -> None:
        numbers = [str(number) for number, line in enumerate(edits.split_lines(base), 1) if b"m2pets" in line]
        if numbers:
            self.notes.append(f"{self.root / name}, line {', '.join(numbers)}: you wrote or changed this, so it stays. "
                              "It names m2pets: remove it by hand.")
        elif changed_count:
            self.notes.append(f"{self.root / name}: you changed or removed {changed_count} of our lines. That stays.")

    def _own_file(self, name: str, record: Record) -> dict[str, Optional[bytes]]:
        present, wanted = read_if_present(self.root / name), self._files.get(name)
        recorded = self.before.files.get(name)
        if wanted is not None:
            record.files[name] = digest(wanted)
            if present is not None and digest(wanted) in (recorded, digest(present)):
                return {}
        if present is None or recorded in (None, digest(present)):
            return {name: wanted}
        kept = f"{name}.yours"
        while (self.root / kept).exists():
            kept += ".new"
        self.notes.append(f"You changed {self.root / name}. Your version is kept as {self.root / kept}.")
        return {name: wanted, kept: present}
