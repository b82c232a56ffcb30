"""How fast a mob runs. The server reads that from the RUN motion in its folder under data/monster."""
import functools
import os
import re
from pathlib import Path
from typing import Iterable, Optional

# In units a second. The core runs a pet at up to 250% of this, which keeps up with a player whose speed is 150.
# game/metin2/tree/bodies.h has the same figure.
RUN_SPEED_MIN = 270

_LIST = "motlist.txt"
_NUMBER = rb"([-+]?(?:\d+\.?\d*|\.\d+))"
_DURATION = re.compile(rb"^\s*MotionDuration\s+" + _NUMBER, re.IGNORECASE | re.MULTILINE)
_DISTANCE = re.compile(rb"^\s*Accumulation\s+\S+\s+" + _NUMBER, re.IGNORECASE | re.MULTILINE)


def _read(file: Path) -> bytes:
    return file.read_bytes() if os.path.isfile(file) else b""


def _run_speed(folder: Path) -> float:
    """A line of the list is: mode, motion, file, percent. Forward is minus y."""
    lines = (line.split() for line in _read(folder / _LIST).splitlines())
    file = next((words[2] for words in lines if len(words) > 3 and words[1].upper() == b"RUN"), None)
    motion = _read(folder / os.fsdecode(file)) if file else b""
    seconds, distance = _DURATION.search(motion), _DISTANCE.search(motion)
    return -float(distance[1]) / float(seconds[1]) if seconds and distance and float(seconds[1]) > 0 else 0


class Motions:
    def __init__(self, monster_folder: Path) -> None:
        self.path = monster_folder
        self.run_speed = functools.lru_cache(maxsize=None)(lambda name: _run_speed(self.path / os.fsdecode(name)))

    def keeps_up(self, name: bytes) -> bool:
        return self.run_speed(name) >= RUN_SPEED_MIN

    def spare_folder(self) -> Optional[bytes]:
        """The slowest that keeps up. A client moves a pet by its own model, whose speed is not known here, and the
        slower the folder, the higher the percentage that the core tells the client."""
        names = [name for child in sorted(self.path.iterdir()) if self.keeps_up(name := os.fsencode(child.name))]
        return min(names, key=self.run_speed) if names else None


def find_motions(folders: Iterable[tuple[Path, list[str]]], proto: Path) -> Optional[Motions]:
    """Of several, the one nearest to the proto."""
    found = [folder for folder, _ in folders if folder.name == "monster" and any(folder.glob(f"*/{_LIST}"))]
    nearest = max(found, key=lambda folder: len(Path(os.path.commonpath([folder, proto])).parts), default=None)
    return Motions(nearest) if nearest else None
