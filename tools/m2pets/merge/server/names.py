"""A proto with its names files. Players see the name from those, and the proto's own name where they lack one."""
import re
import unicodedata
from pathlib import Path
from typing import Union

from m2pets.merge.draft import Draft
from m2pets.merge.rules import Item, Mob
from m2pets.merge.table import Row, Table


def own_name(vnum: int) -> bytes:
    """For the proto's own name column, which drop tables refer to."""
    return f"m2pets_{vnum}".encode()


def _letters(name: bytes) -> bytes:
    return re.sub(rb"[\s'_-]", b"", name.lower())


class Proto:
    def __init__(self, draft: Draft, rows: Table, names: list[Table]) -> None:
        self.rows = rows
        self.names = names  # one for each language
        self._draft = draft
        self._wanted: dict[int, Union[str, Row]] = {}  # a name from the rules, or the row whose name is shared

    def is_same_thing(self, row: Row, thing: Union[Item, Mob]) -> bool:
        rows = [row, *filter(None, (table.row(thing.vnum) for table in self.names))]
        return row.cell(1) == own_name(thing.vnum) or any(
            _letters(named.cell(1)) == _letters(thing.name.encode()) for named in rows)

    def describe(self, row: Row, vnum: int) -> str:
        named = next(filter(None, (table.row(vnum) for table in self.names)), row)
        return f"{named.cell(1).decode(errors='replace')} ({self.rows.place_of(row)})"

    def name(self, vnum: int, name: Union[str, Row]) -> None:
        """With a row, it gets that row's name in each language."""
        self._wanted[vnum] = name

    def write_names(self, usual_file: Path) -> None:
        """Call it once, when all is named. Without any names file it makes `usual_file`."""
        lines = []
        for vnum, name in sorted(self._wanted.items()):
            for table in self.names:
                if table.row(vnum) is None:
                    table.add(vnum, [self._encoded(name, table)])
            if not self.names:
                lines.append(b"%d\t%s\n" % (vnum, self._encoded(name, self.rows)))
        if lines:
            self._draft.add_file(usual_file, b"VNUM\tLOCALE_NAME\n" + b"".join(lines))

    def _encoded(self, name: Union[str, Row], table: Table) -> bytes:
        if isinstance(name, Row):
            translated = table.row(name.first_vnum)
            return (translated and translated.cell(1)) or name.cell(1) or b"?"
        name = " ".join(name.replace('"', "'").split())
        if not name.isascii() and (table.content.isascii() or "\ufffd" in table.content.decode(errors="replace")):
            self._note(f"{table.file} is not known to be UTF-8, so its new names are in plain ASCII. You may edit "
                       "them.")
            name = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().strip() or "?"
        # The server would cut it in the middle of a letter, and DumpProto would leave it without its end.
        fitting = name.encode()[:self._draft.name_bytes_max].decode(errors="ignore").strip()
        if fitting != name:
            self._note(f'"{name}" is longer than the {self._draft.name_bytes_max} bytes that a proto holds, so it '
                       f'becomes "{fitting}". Give it a shorter name in the rules, or in the names files.')
        return fitting.encode()

    def _note(self, text: str) -> None:
        if text not in self._draft.notes:
            self._draft.notes.append(text)
