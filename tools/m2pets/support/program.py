"""Running m2pets-support on a data folder."""
import argparse
import contextlib
import getpass
import json
import os
import subprocess
from pathlib import Path
from typing import Any, Callable, ContextManager, Iterator

from m2pets.errors import Failure
from m2pets.server.folder import DataFolder
from m2pets.server.handle import joined_server

PROGRAM = "m2pets-support"
NAME_BYTES_MAX = 48
# cli.py's way to add a subcommand: its group, name, function, summary and example.
Add = Callable[[Any, str, Callable[[argparse.Namespace], None], str, str], argparse.ArgumentParser]


@contextlib.contextmanager
def reachable(options: argparse.Namespace, sql_only: bool = False, may_create: bool = False) -> Iterator[DataFolder]:
    """A server with a private MariaDB is started for the while, if it is down. Any other is not ours to start."""
    folder = DataFolder(options.data)
    is_private = folder.config["mysql"]["is_private"]
    if is_private and not may_create and not Path(folder.config["mysql"]["socket"]).parent.exists():
        raise Failure(f"{folder.path} has no database yet. `m2pets up` makes one; or name your MySQL under [mysql].")
    with joined_server(options.data, sql_only) if is_private else contextlib.nullcontext():
        yield folder


def reachable_mysql(options: argparse.Namespace, may_create: bool = False) -> ContextManager[DataFolder]:
    """For what must work when m2pets-db refuses to start."""
    return reachable(options, sql_only=True, may_create=may_create)


def start(folder: DataFolder, command: str, *arguments: str, **streams: Any) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(folder.command_line(PROGRAM, command, *arguments), cwd=folder.path,
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE, **streams)


def finish(process: "subprocess.Popen[bytes]") -> bytes:
    printed, complaint = process.communicate()
    if process.returncode != 0:
        lines = complaint.decode(errors="replace").strip().split("\n")
        raise Failure("\n".join(map(printable, lines)) or f"{PROGRAM} was killed.")
    return printed


def ask(folder: DataFolder, command: str, *arguments: str) -> dict[str, Any]:
    answer: dict[str, Any] = json.loads(finish(start(folder, command, *arguments, stdin=subprocess.DEVNULL)))
    return answer


def printable(words: str) -> str:
    """For a terminal, where a control character in a name would be a command."""
    return "".join(letter if letter.isprintable() or letter in "\u200c\u200d" else "?" for letter in words)


def whole_number(most: int) -> Callable[[str], str]:
    def read(word: str) -> str:
        if not (word.isascii() and word.isdecimal() and 1 <= int(word) <= most):
            raise argparse.ArgumentTypeError(f"expected a whole number from 1 to {most}")
        return str(int(word))
    return read


def _author(word: str) -> str:
    if not word or printable(word) != word or len(word.encode()) > NAME_BYTES_MAX:
        raise argparse.ArgumentTypeError(f"expected a name of up to {NAME_BYTES_MAX} bytes")
    return word


def add_author(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--by", type=_author, metavar="NAME", help="who does it, for the record (default: your login)")


def author(options: argparse.Namespace) -> str:
    return f"--by={getattr(options, 'by', None) or os.environ.get('SUDO_USER') or getpass.getuser()}"


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def add_limit(parser: argparse.ArgumentParser, default: int) -> None:
    parser.add_argument("--limit", type=whole_number(1000), default=str(default), metavar="N",
                        help="rows at most (default: %(default)s)")
