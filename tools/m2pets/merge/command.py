"""`m2pets merge check|apply|revert TREE`: finds the folders, drafts a merge for each, and commits them as one."""
import argparse
import contextlib
import functools
import os
from pathlib import Path
from typing import NamedTuple, Optional

from m2pets.errors import Failure
from m2pets.merge import report, transaction
from m2pets.merge.client import folders, packs
from m2pets.merge.client.folders import ClientFolder, find_client_folders
from m2pets.merge.client.source import merge_client_source
from m2pets.merge.draft import Draft
from m2pets.merge.record import RECORD_NAME, load_record
from m2pets.merge.release import RELEASE
from m2pets.merge.rules import Rules, find_db_program, load_rules
from m2pets.merge.search import folders_under
from m2pets.merge.server.data import merge_data
from m2pets.merge.server.dialect import Headers
from m2pets.merge.server.source import find_source, merge_source

SUMMARY = "merge the pets into a Metin2 server and client, or take them out"
_SOURCE, _DATA = "server-source", "server-data"
_PACK_RECIPES = {folders.ROOT: packs.merge_root, folders.LOCALES: packs.merge_locales,
                 folders.PROTOS: packs.merge_protos}
_cached_rules = functools.lru_cache(maxsize=None)(load_rules)


class _Parts(NamedTuple):
    source: Optional[Path]
    data: Optional[Path]
    client: list[ClientFolder]

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.source, self.data, *(folder.path for folder in self.client)) if path]


def _folder(word: str) -> Path:
    if not Path(word).is_dir():
        raise argparse.ArgumentTypeError(f"{word} is not a folder")
    return Path(word).resolve()


def _headers(word: str) -> Headers:
    try:
        up, down = (int(number, 0) for number in word.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError("expected two numbers, such as 188,189") from None
    return Headers(up, down)


def add_arguments(parser: argparse.ArgumentParser, version: str) -> None:
    parser.description = f"{SUMMARY[0].upper()}{SUMMARY[1:]}. The guides are docs/merging.md and client-patch.md."
    parser.add_argument("action", choices=("check", "apply", "revert"),
                        help="check shows the diff and every clash, and changes nothing; apply also upgrades")
    parser.add_argument("tree", type=_folder, metavar="TREE",
                        help="any folder above the game source, or above a client's source, root or locale")
    parser.add_argument("--data", type=_folder, metavar="DIR",
                        help="a folder above the server's protos, quests and maps; needs m2pets-db built")
    parser.add_argument("--rules", type=_folder, metavar="DIR", help="the rules for items and mobs (default: rules/)")
    parser.add_argument("--headers", type=_headers, metavar="UP,DOWN", help="packet headers (default: free ones)")
    parser.add_argument("--pet-size", action=argparse.BooleanOptionalAction,
                        help="make the client's source draw each pet at its own size (default: as last time, or no)")
    parser.add_argument("--accept", type=lambda word: word.split(","), action="extend", default=[], metavar="CLASH,...",
                        help="go ahead despite these clashes, named as in their [brackets]")
    parser.set_defaults(run=lambda options: _run(options, version))


def _merged_data(given: Path) -> Path:
    """An earlier merge may have been given a folder above or below this one."""
    below = (folder for folder, names in folders_under(given) if RECORD_NAME in names)
    return next((folder.resolve() for folder in (*given.parents, *below) if load_record(folder).kind == _DATA), given)


def _partner(folder: Path) -> Optional[Path]:
    path = load_record(folder).choices.get("partner")
    return (folder / path).resolve() if path else None


def _find_data(options: argparse.Namespace, source: Optional[Path]) -> Optional[Path]:
    if options.data:
        return _merged_data(options.data)
    if source is None and load_record(options.tree).kind == _DATA:
        return Path(options.tree)
    # A copy of a merged tree still names the original's data folder, but that does not name the copy.
    data = _partner(source) if source else None
    if data and _partner(data) != source:
        report.say(f"Note: the data folder {data} is left alone: it has moved, or is another tree's. Use --data.")
        return None
    return data


def _find_client(tree: Path, data: Optional[Path]) -> list[ClientFolder]:
    """Without the protos that a merge of the server's data takes care of."""
    found = []
    for folder in find_client_folders(tree):
        above = [folder.path, *folder.path.parents]
        if folder.kind != folders.PROTOS or not any(path == data or load_record(path).kind == _DATA for path in above):
            found.append(folder)
        elif load_record(folder.path).kind == folders.PROTOS:
            raise Failure(f"{folder.path} is merged as a client's protos. Revert it before --data takes it in.")
    return found


def _without_packs(parts: _Parts) -> _Parts:
    """Packs that merely lie beside a server's source must not make its merge need m2pets-db."""
    for folder in parts.client:
        if folder.kind in _PACK_RECIPES:
            report.say(f"Note: {folder.path} is left alone. Once m2pets-db is built, this merges it too.")
    return parts._replace(client=[folder for folder in parts.client if folder.kind not in _PACK_RECIPES])


def _rules(draft: Draft, options: argparse.Namespace) -> Rules:
    folder = options.rules or draft.before.choices.get("rules")
    if folder:
        draft.choices["rules"] = str(folder)
    return _cached_rules(Path(folder or RELEASE / "rules"))


def _draft_server(options: argparse.Namespace, version: str, parts: _Parts) -> list[Draft]:
    drafts = []
    if parts.source:
        drafts.append(Draft(parts.source, _SOURCE, version, options.accept))
        merge_source(drafts[0], options.headers)
    if parts.data:
        drafts.append(draft := Draft(parts.data, _DATA, version, options.accept))
        draft.name_bytes_max = draft.choices["name_bytes_max"] = drafts[0].name_bytes_max
        merge_data(draft, _rules(draft, options))
    for draft in drafts:
        partner = next((os.path.relpath(other.root, draft.root) for other in drafts if other is not draft),
                       draft.before.choices.get("partner"))
        if partner:
            draft.choices["partner"] = partner
    return drafts


def _draft_all(options: argparse.Namespace, version: str, parts: _Parts) -> list[Draft]:
    if options.action == "revert":
        return [Draft(folder, "", release="") for folder in parts.paths]
    drafts = _draft_server(options, version, parts)
    headers = Headers(*drafts[0].choices["headers"]) if parts.source else options.headers
    # Protos come first, since npclist.txt needs the twins that they get.
    for kind, path in sorted(parts.client, key=lambda folder: folder.kind != folders.PROTOS):
        twins: dict[int, int] = next((other.twins for other in drafts if other.twins), {})
        drafts.append(draft := Draft(path, kind, version, options.accept))
        draft.twins.update(twins)
        draft.name_bytes_max = drafts[0].name_bytes_max
        if kind == folders.SOURCE:
            merge_client_source(draft, headers, options.pet_size)
        else:
            _PACK_RECIPES[kind](draft, _rules(draft, options))
    return drafts


def _finish_interrupted(action: str, folder: Path) -> None:
    was_cut_short = (folder / transaction.JOURNAL_NAME).exists()
    if action == "check":
        if was_cut_short:
            raise Failure(f"a merge in {folder} was cut short. `apply` or `revert` first undoes it.")
        return
    for file in transaction.roll_back(folder):
        report.say(f"Note: {file} was edited after a merge was cut short. Look for lines that name m2pets.")
    if was_cut_short:
        report.say("Undid a merge that was cut short.")


def _steps(drafts: list[Draft], parts: _Parts) -> list[str]:
    steps = [step for draft in drafts for step in draft.steps]
    kinds = {folder.kind for folder in parts.client}
    steps += [f"Run this on your client's {name} folder too, as docs/client-patch.md says."
              for kind, name in ((folders.ROOT, "root"), (folders.LOCALES, "locale")) if kinds and kind not in kinds]
    if not (parts.source or parts.data):
        return steps
    if not parts.data:
        steps.append("Add the items, mobs and quests: run this again with --data and your server's data folder.")
    return [*steps, "Run `m2pets setup` on the folder above your cores. It starts m2pets-db, and tells them of it.",
            "Restart the server, log in as a GM and type /pet selftest."]


def _steps_after_revert(parts: _Parts) -> list[str]:
    steps = ["Rebuild the game from clean, and compile the quests. The pets stay in their database."]
    return steps * bool(parts.source or parts.data) + ["Rebuild and repack the client."] * bool(parts.client)


def _carry_out(action: str, drafts: list[Draft], parts: _Parts) -> None:
    changes = [(draft, draft.changes()) for draft in drafts]
    problems = [problem for draft in drafts for problem in dict.fromkeys(draft.problems)]
    for draft, changed in changes if action == "check" else ():
        report.show_diff(draft, changed)
    for line in (*(fact for draft in drafts for fact in draft.facts),
                 *(f"Note: {note}" for draft in drafts for note in draft.notes), *problems):
        report.say(line)
    if problems:
        hint = " --accept takes the names in [brackets]." if any(text.endswith("]") for text in problems) else ""
        raise Failure(f"{len(problems)} to settle before this can be merged. Nothing was changed.{hint}")
    counts = ", and ".join(report.count(draft, changed) for draft, changed in changes if changed)
    if not counts:
        report.say("Nothing of m2pets is merged here." if action == "revert" else "Up to date: nothing to change.")
    elif action == "check":
        report.say(f"No clash. `apply` would change {counts}.")
    else:
        transaction.commit(parts.paths[0], [change for _, changed in changes for change in changed])
        report.say(f"{'Reverted' if action == 'revert' else 'Merged'}: {counts}.")
        report.show_steps(_steps(drafts, parts) if action == "apply" else _steps_after_revert(parts))


def _check_options(options: argparse.Namespace, parts: _Parts) -> None:
    kinds = {folder.kind for folder in parts.client}
    if parts.data and parts.data in (parts.source, *(folder.path for folder in parts.client)):
        raise Failure(f"--data names the {'game source' if parts.data == parts.source else 'client'}. Name the folder "
                      "above the protos and quests.")
    if options.rules and not parts.data and not kinds & set(_PACK_RECIPES):
        raise Failure("--rules needs --data, or a client's root or locale folder.")
    if options.pet_size is not None and folders.SOURCE not in kinds:
        raise Failure("--pet-size needs a client's source.")


def _run(options: argparse.Namespace, version: str) -> None:
    source = find_source(options.tree)
    source = source and source.resolve()
    with contextlib.ExitStack() as locks:
        held: set[Path] = set()

        def hold(folder: Path) -> None:
            if folder not in held:
                held.add(folder)
                locks.enter_context(transaction.locked(folder))
                _finish_interrupted(options.action, folder)

        if source:  # first, since its record names the data folder
            hold(source)
        data = _find_data(options, source)
        parts = _Parts(source, data, _find_client(options.tree, data))
        if not (source or parts.client or options.tree in (options.data, data)):
            raise Failure("found no game source (char.cpp, char_battle.cpp, input_main.cpp), client source "
                          f"(PythonNetworkStream.cpp), root (game.py, ui.py) or locale folder under {options.tree}.")
        if source and not data and options.action != "revert" and not find_db_program():
            parts = _without_packs(parts)
        for folder in parts.paths:
            hold(folder)
        _check_options(options, parts)
        _carry_out(options.action, _draft_all(options, version, parts), parts)
