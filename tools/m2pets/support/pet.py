"""`m2pets pet`: the GM's commands about anyone's pets."""
import argparse
import datetime
import json
import sys
import time
from pathlib import Path
from typing import Any, Callable, Optional

from m2pets.errors import Failure
from m2pets.layout import SHARE
from m2pets.support.backup import ask_with_backup
from m2pets.support.program import Add, add_author, add_json, add_limit, ask, author, printable, reachable, whole_number
from m2pets_text import Translator, read_sentences

CHARACTER_HELP = "a name or an id; write @123 for a name that is all digits"
# Where the sentence for players would mislead here.
SENTENCES = {"command_usage": "A field is unknown, or a name or value is empty, too long or not UTF-8. Usage: {0}",
             "lookup_failed": "The search failed: {0}. `m2pets doctor` says what to mend.",
             "too_many_pets": "That character already has as many pets as the rules allow: {0}.",
             "has_companion": "That character already has a companion: {0}."}
NO_OWNER = "Its last owner is deleted or unknown. Give it to a character: `m2pets pet {} PET_ID CHARACTER`."


def _sentence(notice: dict[str, Any], options: argparse.Namespace) -> str:
    if notice["key"] == "no_such_character" and hasattr(options, "pet") and not getattr(options, "character", None):
        return NO_OWNER.format(getattr(options, "chore", "reissue").replace("_", "-"))
    sentences = read_sentences((SHARE / "client_patch/m2pets_en.txt").read_text("utf-8").splitlines())
    return Translator({**sentences, **SENTENCES}, {}, escape=str).sentence(notice)


def _run(options: argparse.Namespace, command: str, *arguments: str, backup: Optional[Path] = None) -> None:
    try:
        with reachable(options) as folder:
            words = (command, author(options), *arguments)
            answer = ask_with_backup(folder, backup, *words) if backup else ask(folder, *words)
    except Failure as failure:
        answer = {"ok": False, "error": "not_restored" if command == "restore-pet" else "no_server",
                  "message": str(failure)}
    if notice := answer.pop("refusal", None):
        answer.update(error=notice["key"], message=_sentence(notice, options))
    lines = answer.pop("lines", [])
    if options.json:
        print(json.dumps(answer))
        sys.exit(0 if answer["ok"] else 1)
    if not answer["ok"]:
        raise Failure(printable(answer["message"]))
    print(*map(printable, lines), sep="\n")


def _errand(options: argparse.Namespace, *words: Optional[str]) -> None:
    _run(options, "errand", f"--limit={getattr(options, 'limit', 1)}", "--",
         *(word for word in words if word is not None))


def _find(options: argparse.Namespace) -> None:
    if options.id:
        return _errand(options, "show", options.id)
    _errand(options, *(("find", options.name) if options.owner is None else ("owner", options.owner)))


def _moment(word: str) -> int:
    try:
        return int(datetime.datetime.fromisoformat(word.replace("Z", "+00:00")).timestamp())
    except (ValueError, OverflowError):
        raise argparse.ArgumentTypeError("expected a time such as '2026-03-01 14:30' or 2026-03-01T14:30Z") from None


def _give_life(options: argparse.Namespace) -> None:
    if not 0 < options.start < options.end <= time.time():
        raise Failure("The downtime must end after it starts, and be over by now.")
    _run(options, "give-life", str(options.start), str(options.end))


def _restore(options: argparse.Namespace) -> None:
    source = ["--backup"] if options.backup else [] if options.before is None else [f"--before={options.before or -1}"]
    _run(options, "restore-pet", *source, options.pet, backup=options.backup)


def add_commands(commands: Any, add: Add) -> None:
    group = commands.add_parser("pet", help="find, change and restore any player's pets",
                                epilog="Example: m2pets pet find --owner Alice").add_subparsers(
        required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], None], summary: str, example: str,
                changes: bool = True) -> argparse.ArgumentParser:
        parser = add(group, name, run, summary, example)
        add_json(parser)
        if changes:
            add_author(parser)
        if example[0].isdigit():  # the example starts with a pet's id
            parser.add_argument("pet", type=whole_number(2 ** 31 - 1), metavar="PET_ID")
        return parser

    find = command("find", _find, "list pets by owner, name or id", "--name 'Bon*'", changes=False)
    choice = find.add_mutually_exclusive_group(required=True)
    choice.add_argument("--owner", metavar="CHARACTER", help=CHARACTER_HELP)
    choice.add_argument("--name", help="in any letter case; a * at the end stands for anything")
    choice.add_argument("--id", type=whole_number(2 ** 31 - 1), metavar="PET_ID")
    add_limit(find, 100)
    command("show", lambda given: _errand(given, "show", given.pet), "show a pet", "12", changes=False)
    add_limit(command("history", lambda given: _errand(given, "history", given.pet),
                      "list a pet's payments, trades and GM actions", "12", changes=False), 100)

    change = command("set", lambda given: _errand(given, "set", given.pet, given.field, given.value),
                     "change one field of a pet", "12 level 40")
    change.add_argument("field", metavar="FIELD", help="name, or any field of `/pet FIELD VALUE`, such as life_s")
    change.add_argument("value", metavar="VALUE")
    grant = command("grant", lambda given: _errand(given, "grant_to", given.character, given.species, given.name),
                    "give a character a new pet", "Alice monkey Bongo")
    grant.add_argument("character", metavar="CHARACTER", help=CHARACTER_HELP)
    grant.add_argument("species", metavar="SPECIES", help="its key in the rules")
    grant.add_argument("name", nargs="?", metavar="NAME", help="default: the species' name")
    for chore, summary, needed in (
            ("move", "take a pet from its owner or box, and give it to a character", True),
            ("reissue", "replace a lost seal or box with a new seal, and void the old one", False),
            ("bring_back", "return a pet that was eaten or ran away, or whose character was deleted", False)):
        parser = command(chore.replace("_", "-"), lambda given: _errand(given, given.chore, given.pet, given.character),
                         summary, "12 Alice")
        parser.set_defaults(chore=chore)
        if needed:
            parser.add_argument("character", metavar="CHARACTER", help=CHARACTER_HELP)
        else:
            parser.add_argument("character", nargs="?", metavar="CHARACTER",
                                help=f"{CHARACTER_HELP} (default: whoever had it last)")

    source = command("restore", _restore, "mend a damaged pet from its history, or put any pet back as it was",
                     "12").add_mutually_exclusive_group()
    source.add_argument("--before", type=_moment, metavar="TIME",
                        help="take its last history entry before this time, such as 2026-03-01T14:30:02Z")
    source.add_argument("--backup", type=Path, metavar="FILE", help="take it from this backup")

    life = command("give-life", _give_life, "give every pet back the life that it lost while nobody could log in",
                   "--from '2026-03-01 02:00' --to '2026-03-01 09:30'")
    life.add_argument("--from", dest="start", type=_moment, required=True, metavar="TIME",
                      help="in this machine's time zone, unless it names one")
    life.add_argument("--to", dest="end", type=_moment, required=True, metavar="TIME")
