"""Finds the parts of a client under a folder."""
import re
from pathlib import Path
from typing import NamedTuple

from m2pets.merge.client import source
from m2pets.merge.client.lists import LISTS
from m2pets.merge.client.packs import HOOKS, locales_in
from m2pets.merge.search import file_named, folder_in_use, folders_under

SOURCE, ROOT, LOCALES, PROTOS = "client-source", "client-root", "client-locales", "client-protos"

_LANDMARKS = {
    SOURCE: ({source.STREAM.lower(), source.MODULE.lower()}, {"pythonapplication.cpp", "stdafx.h", "packet.h"}),
    ROOT: ({"game.py", "ui.py"}, {*HOOKS, "system.py", "interfacemodule.py"}),
}
_PROTO_TOOL = re.compile(r"dump_?proto", re.IGNORECASE)


class ClientFolder(NamedTuple):
    kind: str
    path: Path


def _only_one(kind: str, tree: Path, folders: dict[Path, set[str]]) -> list[ClientFolder]:
    needed, usual = _LANDMARKS[kind]
    completeness = {folder: len(names & usual) for folder, names in folders.items() if needed <= names}
    best = folder_in_use(tree, f"of a {kind.replace('-', ' ')}", completeness)
    return [ClientFolder(kind, best)] if best else []


def _holds_locales(folder: Path) -> bool:
    return folder.name.lower() == "locale" and any(
        file_named(locale, name) for locale in locales_in(folder) for name in LISTS)


def _holds_client_protos(folder: Path, names: set[str]) -> bool:
    """Only their tool tells them from the server's, which are merged when --data asks for it."""
    return "item_proto.txt" in names and any(_PROTO_TOOL.search(word) for word in (*names, *folder.parts[-2:]))


def find_client_folders(tree: Path) -> list[ClientFolder]:
    folders = {folder.resolve(): {name.lower() for name in names} for folder, names in folders_under(tree)}
    protos = [folder for folder, names in folders.items() if _holds_client_protos(folder, names)]
    return [*_only_one(SOURCE, tree, folders), *_only_one(ROOT, tree, folders),
            *(ClientFolder(LOCALES, folder) for folder in folders if _holds_locales(folder)),
            *(ClientFolder(PROTOS, folder) for folder in protos if not set(protos) & set(folder.parents))]
