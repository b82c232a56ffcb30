"""Finds files in an owner's folders, whatever their layout and letter case."""
import os
import re
from pathlib import Path
from typing import Iterator, Optional

from m2pets.errors import Failure
from m2pets.merge.record import RECORD_NAME

# Compiled quests: tens of thousands of files, and none of them a source.
_SKIPPED = {"object", "pre_qc"}
_BACKUP = re.compile(r"(?i)back_?up|(?<![a-z])(bak|bkp?|old|orig|original|copy|kopie|kopia|copia|copie|yedek)(?![a-z])")


def is_backup(path: Path) -> bool:
    return bool(_BACKUP.search(str(path)))


def folders_under(top: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder once, with its files' names. Links are followed last, so that a folder goes by its own name."""
    seen = set()
    starts = [top]
    for start in starts:
        for folder, subfolders, names in os.walk(start):
            real = os.path.realpath(folder)
            if real in seen:
                subfolders.clear()
                continue
            seen.add(real)
            subfolders[:] = sorted(name for name in subfolders if not name.startswith(".") and name not in _SKIPPED)
            links = (Path(folder, name) for name in subfolders if os.path.islink(os.path.join(folder, name)))
            starts += [link for link in links if link.resolve() not in top.resolve().parents]
            yield Path(folder), sorted(names)


def folder_in_use(tree: Path, what: str, completeness: dict[Path, int]) -> Optional[Path]:
    """Of several, the one that is merged already, or else the most complete: the others are patches and backups.

    A backup may be as complete, and merged too. Only its name tells it apart.
    """
    ranks = {}
    for folder, score in completeness.items():
        backup_words = len(_BACKUP.findall(os.path.relpath(folder, tree)))
        is_merged = (folder / RECORD_NAME).exists()
        ranks[folder] = (is_merged and not backup_words, score, -backup_words, is_merged)
    best = [folder for folder, rank in ranks.items() if rank == max(ranks.values())]
    if len(best) > 1:
        raise Failure(f"{tree} holds several {what}. Name one of them:" + "".join(f"\n  {one}" for one in best))
    return best[0] if best else None


def file_named(folder: Path, name: str) -> Optional[Path]:
    if (folder / name).is_file():
        return folder / name
    return next((file for file in sorted(folder.iterdir()) if file.name.lower() == name.lower() and file.is_file()),
                None)
