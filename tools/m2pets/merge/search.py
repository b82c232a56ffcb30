"""Finds files in an owner's folders, whatever their layout and letter case."""
import os
from pathlib import Path
from typing import Iterator, Optional

# Compiled quests: tens of thousands of files, and none of them a source.
_SKIPPED = {"object", "pre_qc"}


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


def file_named(folder: Path, name: str) -> Optional[Path]:
    if (folder / name).is_file():
        return folder / name
    return next((file for file in sorted(folder.iterdir()) if file.name.lower() == name.lower() and file.is_file()),
                None)
