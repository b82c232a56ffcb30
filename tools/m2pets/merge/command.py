"""`m2pets merge check|apply|revert TREE`: finds the folders, drafts a merge for each, and commits them as one."""
import argparse
import contextlib
import os
from pathlib import Path
from typing import Optional

from m2pets.errors import Failure
from m2pets.merge import report, transaction
from m2pets.merge.draft import Draft
from m2pets.merge.record import RECORD_NAME, load_record
from m2pets.merge.release import RELEASE
from m2pets.merge.rules import load_rules
from m2pets.merge.search import folders_under
from m2pets.merge.server.data import merge_data
from m2pets.merge.server.dialect import Headers
from m2pets.merge.server.source import find_source, merge_source

SUMMARY = "merge the pets into a Metin2 server's source and data, or take them out"
_SOURCE, _DATA = "server-source", "server-data"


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
    parser.description = f"{SUMMARY[0].upper()}{SUMMARY[1:]}. docs/merging.md is the guide."
    parser.add_argument("action", choices=("check", "apply", "revert"),
                        help="check shows the diff and every clash, and changes nothing; apply also upgrades")
    parser.add_argument("tree", type=_folder, metavar="TREE", help="any folder above the game source")
    parser.add_argument("--data", type=_folder, metavar="DIR",
                        help="a folder above the server's protos, quests and maps; needs m2pets-db built")
    parser.add_argument("--rules", type=_folder, metavar="DIR", help="the rules for --data (default: rules/)")
    parser.add_argument("--headers", type=_headers, metavar="UP,DOWN", help="packet headers (default: free ones)")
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
    # A copy of a merged tree still names the original's data folder, but that does not name the copy.
    data = _partner(source) if source else None
    if data and _partner(data) != source:
        report.say(f"Note: the data folder {data} is left alone: it has moved, or is another tree's. Use --data.")
        return None
    return data


def _draft_all(options: argparse.Namespace, version: str, source: Optional[Path], data: Optional[Path]) -> list[Draft]:
    if options.action == "revert":
        return [Draft(folder, "", release="") for folder in (source, data) if folder]
    drafts = []
    if source:
        drafts.append(Draft(source, _SOURCE, version, options.accept))
        merge_source(drafts[0], options.headers)
    if data:
        drafts.append(draft := Draft(data, _DATA, version, options.accept))
        rules = options.rules or draft.before.choices.get("rules")
        if rules:
            draft.choices["rules"] = str(rules)
        merge_data(draft, load_rules(Path(rules or RELEASE / "rules")))
    for draft in drafts:
        partner = next((os.path.relpath(other.root, draft.root) for other in drafts if other is not draft),
                       draft.before.choices.get("partner"))
        if partner:
            draft.choices["partner"] = partner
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


def _steps(drafts: list[Draft], has_data: bool) -> list[str]:
    steps = [step for draft in drafts for step in draft.steps]
    if not has_data:
        steps.append("Add the items, mobs and quests: run this again with --data and your server's data folder.")
    return [*steps, "Build and start m2pets-db, as docs/merging.md says.",
            f"Copy {RELEASE / 'game/metin2/m2pets.example.conf'} to m2pets.conf beside your cores, and fill it in.",
            "Restart the server, log in as a GM and type /pet selftest."]


def _carry_out(action: str, home: Path, drafts: list[Draft], has_data: bool) -> None:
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
        transaction.commit(home, [change for _, changed in changes for change in changed])
        report.say(f"{'Reverted' if action == 'revert' else 'Merged'}: {counts}.")
        report.show_steps(_steps(drafts, has_data) if action == "apply" else
                          ["Rebuild the game from clean, and compile the quests. The pets stay in their database."])


def _run(options: argparse.Namespace, version: str) -> None:
    source = find_source(options.tree)
    source = source and source.resolve()
    home = source or (_merged_data(options.data) if options.data == options.tree else None)
    if home is None:
        raise Failure(f"found no game source (char.cpp, char_battle.cpp, input_main.cpp) under {options.tree}.")
    with contextlib.ExitStack() as locks:
        locks.enter_context(transaction.locked(home))
        _finish_interrupted(options.action, home)
        data = _find_data(options, source)
        if data == source:
            raise Failure("--data names the game source. Name the folder above the protos and quests.")
        if options.rules and not data:
            raise Failure("--rules needs --data.")
        if data and data != home:
            locks.enter_context(transaction.locked(data))
        _carry_out(options.action, home, _draft_all(options, version, source, data), data is not None)
