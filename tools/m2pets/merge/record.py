"""What a merge added to one folder, kept in that folder so that it can be upgraded or taken out."""
import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from m2pets.errors import Failure
from m2pets.merge.edits import Addition

RECORD_NAME = "m2pets-merge.json"
_FORMAT = 1


def digest(content: bytes) -> str:
    """Blind to line ends, which git and FTP change unasked."""
    return hashlib.sha256(content.replace(b"\r", b"")).hexdigest()[:16]


@dataclass
class Record:
    """Files are named from the record's folder, with forward slashes."""
    kind: str = ""
    release: str = ""
    additions: dict[str, list[Addition]] = field(default_factory=dict)  # in the owner's files
    files: dict[str, str] = field(default_factory=dict)  # the digests of our own
    choices: dict[str, Any] = field(default_factory=dict)  # what the next merge must choose alike

    def encode(self) -> bytes:
        additions = {name: [{"inline" if is_inline else "line": text.decode("latin-1")} for text, is_inline in added]
                     for name, added in self.additions.items()}
        document = {"format": _FORMAT, **vars(self), "additions": additions}
        return json.dumps(document, indent=1, sort_keys=True).encode() + b"\n"


def load_record(folder: Path) -> Record:
    """An empty one where nothing has been merged."""
    file = folder / RECORD_NAME
    if not file.exists():
        return Record()
    try:
        document = json.loads(file.read_bytes())
        if document["format"] != _FORMAT:
            raise Failure(f"{file} was written by a newer m2pets. Use that release.")
        additions = {name: [Addition(text.encode("latin-1"), shape == "inline")
                            for entry in entries for shape, text in entry.items()]
                     for name, entries in document["additions"].items()}
        record = Record(document["kind"], document["release"], additions, dict(document["files"]),
                        dict(document["choices"]))
        for name in record.files:
            if PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts:
                raise ValueError(f"{name} is outside the folder")
        return record
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise Failure(f"{file} is damaged ({error}). Restore it from your backup or version control.") from error
