"""A tab-separated file whose rows begin with a vnum: a proto or a names file. Cells stay bytes."""
import bisect
import codecs
import re
from pathlib import Path
from typing import Iterable, NamedTuple, Optional

from m2pets.errors import Failure
from m2pets.merge.draft import Draft
from m2pets.merge.edits import Addition, Insertion, line_number, split_lines

_VNUMS = re.compile(rb'[\s"]*\+?(\d{1,10})(?:\s*~\s*(\d{1,10}))?')


class Row(NamedTuple):
    first_vnum: int
    last_vnum: int  # a row such as 110000~110099 stands for many
    cells: list[bytes]
    start: int
    end: int

    def cell(self, column: int) -> bytes:
        return plain(self.cells[column]) if column < len(self.cells) else b""


def plain(cell: bytes) -> bytes:
    return cell.strip().strip(b'"').strip()


def nearest(rows: Iterable[Row], vnum: int) -> Row:
    return min(rows, key=lambda row: abs(row.first_vnum - vnum))


class Table:
    def __init__(self, draft: Draft, file: Path) -> None:
        self.file = file
        self.content = draft.read(file)
        self.heading: list[bytes] = []
        self.rows: list[Row] = []
        self._draft = draft
        if b"\0" in self.content:
            raise Failure(f"{file} is UTF-16 or not text, which the server cannot read. Save it as tab-separated text.")
        start = len(codecs.BOM_UTF8) if self.content.startswith(codecs.BOM_UTF8) else 0
        for line in split_lines(self.content[start:]):
            cells = line.rstrip(b"\r\n").split(b"\t")
            if vnums := _VNUMS.match(cells[0]):
                self.rows.append(Row(int(vnums[1]), int(vnums[2] or vnums[1]), cells, start, start + len(line)))
            elif not self.rows and len(cells) >= len(self.heading):
                self.heading = [plain(cell).upper() for cell in cells]
            start += len(line)
        if 2 * sum(len(row.cells) > 1 for row in self.rows) <= len(self.rows):
            raise Failure(f"{file} has no lines that begin with a vnum and a tab. Save it as tab-separated text, with "
                          "Windows or Unix line ends.")
        self._by_vnum = {row.first_vnum: row for row in self.rows}
        self._vnums = sorted(self._by_vnum)
        self._ranges = [row for row in self.rows if row.last_vnum > row.first_vnum]

    def column(self, usual: int, *headings: bytes) -> int:
        """By its heading. The server goes by position alone, so a file may have any headings, or none."""
        return next((index for index, heading in enumerate(self.heading) if heading in headings), usual)

    def row(self, vnum: int) -> Optional[Row]:
        return self._by_vnum.get(vnum) or next(
            (row for row in self._ranges if row.first_vnum <= vnum <= row.last_vnum), None)

    def place_of(self, row: Row) -> str:
        return f"{self.file}:{line_number(self.content, row.start)}"

    def add(self, vnum: int, cells: list[bytes]) -> None:
        """After the next lower vnum, so that a sorted file stays sorted. Add rows in rising order."""
        below = bisect.bisect_left(self._vnums, vnum)
        lower = self._by_vnum[self._vnums[below - 1]] if below else None
        line = b"\t".join([str(vnum).encode(), *cells])
        self._draft.insert(self.file, Insertion(lower.end if lower else self.rows[0].start, Addition(line)))
