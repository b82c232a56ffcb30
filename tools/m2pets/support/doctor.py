"""`m2pets doctor`: what is wrong, and what to do about it."""
import argparse
import datetime
import json
import sys
from typing import Any, Iterator, NamedTuple

from m2pets.errors import Failure
from m2pets.server.folder import DataFolder
from m2pets.support.program import Add, add_author, add_json, add_limit, ask, author, printable, reachable_mysql

HEALTHY, NEEDS_A_GM, BROKEN = 0, 1, 2

CHECK_REMEDIES = {
    "config": "Mend that, and restart m2pets-db if you changed the file.",
    "link": "Start m2pets-db, or read its log. [db] in the config must name its address and key.",
    "rules": "Run `m2pets rules check` until it finds nothing, then `m2pets rules reload`.",
    "mysql": "Start MySQL, or mend [mysql] in the config. m2pets-db makes the database at its first start.",
    "players": "Set player_table under [support] to the host's table, and let our MySQL user SELECT its id and name.",
    "schema": "Start the newest m2pets-db that has used this database: it upgrades the tables.",
    "tables": "If MySQL cannot read a table, run `m2pets restore FILE --replace`.",
    "records": "Cure the tables first.",
}


class Trouble(NamedTuple):
    meaning: str
    remedy: str
    needs_attention: bool = True


TROUBLES = {
    "unsettled": Trouble(
        "A payment has been open for over five minutes, and its player can pay for nothing else.",
        "Start a game process. It settles this within a minute if it can read the host's quest table."),
    "payment_damaged": Trouble(
        "The record of an open payment is damaged, so it is never settled. Its player may have paid for nothing.",
        "Ask him, and give the result with `m2pets pet set` or `grant`."),
    "pet_damaged": Trouble(
        "A pet's record in our table is damaged, so its seal opens nothing. That is no fault of its player.",
        "Run `m2pets pet restore PET_ID`, which takes it from its history, or add `--backup FILE`."),
    "pet_missing": Trouble(
        "A pet's row was deleted from our table, so its seal opens nothing.",
        "Unless you meant that, run `m2pets pet restore PET_ID`, or add `--backup FILE`."),
    "yang_unpaid": Trouble(
        "The host rolled a payment's Yang back, and it could not be charged again.",
        "Take that Yang from him with the host's own tools, or let him keep it."),
    "items_unsettled": Trouble(
        "A payment has its result, but its items may not all have been taken or given.",
        "Compare his bag with `m2pets pet history PET_ID`. For a missing box, run `m2pets pet reissue PET_ID`."),
    "paid_for_nothing": Trouble(
        "He paid for an action that has no result.",
        "Refund him with the host's own tools, or give him the result with `m2pets pet set` or `grant`."),
    "journal_behind": Trouble(
        "What he did with his pets after the backup was lost in a restore.",
        "Ask him what is missing, and give it with `m2pets pet grant` and `set`."),
    "inert_item": Trouble(
        "A seal or box of his opens nothing: a copy, one newer than a restore, or a voided one of another's pet.",
        "If `m2pets pet history PET_ID` has a reissue or a move, it is taken by itself; ask whether he paid for it. "
        "Otherwise find out how he got it, and delete it with the host's own tools."),
    "pet_set_aside": Trouble(
        "The rules no longer know a pet's species, stage, type, level or a skill, so it cannot be used.",
        "Put that back into the rules, and run `m2pets rules reload`."),
    "in_transit": Trouble(
        "A move was cut short, and nobody has the pet.", "Run `m2pets pet move PET_ID CHARACTER` again."),
    "orphan": Trouble(
        "Its character was deleted or wiped. It is his again if the host restores him.",
        "If its player asks, run `m2pets pet bring-back PET_ID CHARACTER`.", needs_attention=False),
    "box_expired": Trouble(
        "Its box has run out, or was lost.",
        "If its owner asks, run `m2pets pet reissue PET_ID CHARACTER`.", needs_attention=False),
}


def _examine(folder: DataFolder, limit: str) -> dict[str, Any]:
    try:
        result = ask(folder, "doctor", f"--limit={limit}")
    except (Failure, OSError) as failure:
        result = {"checks": [{"check": "config", "ok": False, "detail": str(failure)}], "troubles": []}
    for check in result["checks"]:
        check["remedy"] = None if check["ok"] else check.get("remedy") or CHECK_REMEDIES[check["check"]]
    for group in result["troubles"]:
        group.update(TROUBLES.get(group["trouble"], Trouble("From a newer m2pets.", "Upgrade this one."))._asdict())
    needs_a_gm = any(group["needs_attention"] for group in result["troubles"])
    is_broken = not all(check["ok"] for check in result["checks"])
    return {"status": BROKEN if is_broken else NEEDS_A_GM if needs_a_gm else HEALTHY, **result}


def _finding(finding: dict[str, Any]) -> str:
    character = finding["character"]
    parts = [character["id"] and f"{character['name'] or 'character'} ({character['id']})",
             finding["pet_id"] and f"pet {finding['pet_id']}", finding["serial"] and f"payment {finding['serial']}",
             finding["yang"] and f"{finding['yang']:,} Yang", finding["at_s"] and datetime.datetime.fromtimestamp(
                 finding["at_s"], datetime.timezone.utc).strftime("%Y-%m-%d %H:%M UTC")]
    return f"  {finding['key']}  {', '.join(filter(None, parts))}"


def _lines(result: dict[str, Any]) -> Iterator[str]:
    for check in result["checks"]:
        yield f"{'ok' if check['ok'] else 'FAILED':6}  {check['check']:7}  {check['detail']}"
        if check["remedy"]:
            yield f"{'':17}{check['remedy']}"
    for group in result["troubles"]:
        yield ""
        yield f"{group['trouble']} ({group['count']}): {group['meaning']}"
        yield from map(_finding, group["findings"])
        if group["count"] > len(group["findings"]):
            yield f"  and {group['count'] - len(group['findings'])} more"
        yield f"  Remedy: {group['remedy']}"
    if result["troubles"]:
        yield ""
        yield "`m2pets doctor --dealt-with KEY` takes one off this list; a trouble's name as KEY takes all of its own."


def show_set_up(folder: DataFolder) -> bool:
    """Prints the checks, and says whether they passed."""
    result = _examine(folder, "1")
    print("\n".join(map(printable, _lines(result))))
    return bool(result["status"] != BROKEN)


def _deal_with(options: argparse.Namespace) -> None:
    with reachable_mysql(options) as folder:
        result = ask(folder, "dealt-with", author(options), "--", options.dealt_with)
    if not result["marked"]:
        raise Failure(f"No open finding has the key {printable(options.dealt_with)}.")
    print(json.dumps(result) if options.json else f"Marked as dealt with: {result['marked']}.")


def _doctor(options: argparse.Namespace) -> None:
    if options.dealt_with is not None:
        return _deal_with(options)
    result = _examine(DataFolder(options.data), options.limit)
    if result["status"] != HEALTHY or not options.quiet:
        print(json.dumps(result) if options.json else "\n".join(map(printable, _lines(result))))
    sys.exit(result["status"])


def add_commands(commands: Any, add: Add) -> None:
    parser = add(commands, "doctor", _doctor, "check the server, and list what a GM should look at", "--quiet")
    parser.description = f"{parser.description} The exit status is 0 if all is well, 1 if a GM is needed, 2 if a " \
                         "check failed."
    parser.add_argument("--quiet", action="store_true", help="print nothing if all is well, as cron wants")
    parser.add_argument("--dealt-with", metavar="KEY", help="take a finding off the list, or all of one trouble")
    add_author(parser)
    add_limit(parser, 20)
    add_json(parser)
