"""What a merge prints. The owner's text is shown, never obeyed by the terminal."""
import difflib
import re
import sys
from typing import TextIO

from m2pets.merge.draft import Draft
from m2pets.merge.edits import split_lines
from m2pets.merge.record import RECORD_NAME
from m2pets.merge.transaction import Change


def say(text: str, stream: "TextIO | None" = None) -> None:
    stream = stream or sys.stdout
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)
    print(text.encode(stream.encoding, "replace").decode(stream.encoding), file=stream)


def _is_ours(draft: Draft, change: Change) -> bool:
    return change.old is None or change.file.name == RECORD_NAME or draft.name(change.file) in draft.before.files


def show_diff(draft: Draft, changes: list[Change]) -> None:
    """Files that are copied whole are only named."""
    for change in changes:
        if _is_ours(draft, change) and change.file not in draft.generated:
            say(f"{'new' if change.old is None else 'removed' if change.new is None else 'updated'}: {change.file}")
    for change in changes:
        if not _is_ours(draft, change) or change.file in draft.generated:
            old, new = ([line.rstrip(b"\r\n").decode(errors="replace") for line in split_lines(content or b"")]
                        for content in (change.old, change.new))
            say("\n".join(difflib.unified_diff(old, new, str(change.file), str(change.file), n=2, lineterm="")))


def count(draft: Draft, changes: list[Change]) -> str:
    ours = sum(_is_ours(draft, change) for change in changes)
    return f"{len(changes) - ours} of your files and {ours} of ours in {draft.root}"


def show_steps(steps: list[str]) -> None:
    say("\nSteps left:")
    for number, step in enumerate(steps, 1):
        say(f"  {number}. {step}")
