"""`m2pets setup SERVER_FOLDER`: shows its plan, carries it out, and ends with the doctor."""
import argparse
import contextlib
import getpass
import os
import shlex
import sys
from pathlib import Path

from m2pets.errors import Failure
from m2pets.layout import languages
from m2pets.server.folder import DataFolder
from m2pets.setup import sql
from m2pets.setup.files import Record, give_to
from m2pets.setup.plan import HOME_NAME, Plan, ask, make_plan, owner_of
from m2pets.setup.services import SERVICES
from m2pets.support import doctor
from m2pets.support.program import whole_number
from m2pets.waiting import attempts

SUMMARY = "set up m2pets-db and the cores' config for a merged server"
START_TIMEOUT_S = 60
ACCESS_DENIED = (1045, 1698)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = f"{SUMMARY[0].upper()}{SUMMARY[1:]}. It shows what it will do, and is safe to run again."
    parser.epilog = "Example: m2pets setup /usr/metin2"
    parser.add_argument("server", type=lambda word: Path(word).resolve(), metavar="SERVER_FOLDER",
                        help="a folder above the cores and their CONFIG files")
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask whether to go on")
    parser.add_argument("--undo", action="store_true", help="stop m2pets-db and take the set-up away; the pets stay")
    parser.add_argument("--code-page", metavar="NAME", help="of your clients' text (default: by the server's locale)")
    parser.add_argument("--language", choices=languages(), help="of chat lines (default: by the server's locale)")
    parser.add_argument("--database", metavar="NAME", help="for the pets (default: m2pets)")
    parser.add_argument("--port", type=whole_number(65535), help="of m2pets-db (default: a free one from 15100)")
    parser.add_argument("--service", choices=list(SERVICES), help="default: the system's own for root, else none")
    parser.add_argument("--sql-admin", default="root", metavar="USER",
                        help="who may grant the game's login its right (default: root). The password, if there is "
                             "one, is asked for or taken from MYSQL_PWD")
    parser.add_argument("--sql-socket", metavar="PATH", help="reach MySQL by this socket")
    parser.set_defaults(run=lambda options: (_undo if options.undo else _set_up)(options))


def _confirm(options: argparse.Namespace, steps: list[str]) -> None:
    print("\nThis will:", *(f"  {step}" for step in steps), "", sep="\n")
    if not options.yes and ask("Go on? [y/N]", "--yes").lower() not in ("y", "yes"):
        raise Failure("Nothing was changed.")


def _grant(options: argparse.Namespace, plan: Plan, statement: str) -> None:
    login = plan.host.player_sql
    admin = login._replace(user=options.sql_admin, password=os.environ.get("MYSQL_PWD", ""))
    # An administrator often has no password, and is known by the socket alone.
    socket = sql.query(login, "SELECT @@socket")[0][0]
    if not login.socket and login.host in ("localhost", "127.0.0.1", "::1") and Path(socket).is_socket():
        admin = admin._replace(socket=socket)
    try:
        try:
            sql.query(admin, statement)
        except sql.SqlError as error:
            if error.code not in ACCESS_DENIED or not sys.stdin.isatty():
                raise
            sql.query(admin._replace(password=getpass.getpass(f"Password of MySQL's {admin.user}: ")), statement)
    except sql.SqlError as error:
        raise Failure(f"{error}\nNothing was changed. Run this as MySQL's administrator, and then this command again:"
                      f"\n\n    {statement};\n") from None


def _wait_until_it_serves(plan: Plan, database: str) -> None:
    for _ in attempts(START_TIMEOUT_S):
        with contextlib.suppress(Failure):
            plan.folder.run("m2pets-db", "ping")
            return
        if plan.service.has_ended():
            break
    raise Failure(f"m2pets-db does not serve. {plan.service.log_hint()}\nIf its login lacks a right, run this as "
                  f"MySQL's administrator:\n\n    {sql.grant_statement(plan.host.player_sql, database)};\n")


def _set_up(options: argparse.Namespace) -> None:
    record = Record(options.server / HOME_NAME)
    service_before = record.choices.get("service")
    plan = make_plan(options, record)
    choices, login = record.choices, plan.host.player_sql
    print(f"Cores:   {', '.join(core.name for core in plan.host.cores)}\n"
          f"MySQL:   {login.user} at {login.socket or f'{login.host} port {login.port}'}\n"
          f"Locale:  {plan.locale_name or 'none'}; code page {choices['code_page']}, language {choices['language']}")
    verbs = {file.path: verb for file in plan.files if (verb := record.verb_for(file))}
    must_restart = verbs.get(plan.folder.config_file) == "Update" or service_before not in (None, choices["service"])
    _confirm(options, [*([f"Run as MySQL's {options.sql_admin}: {plan.grant}"] if plan.grant else []),
                       f"Keep the pets in the database {choices['database']}, which is made if it is missing",
                       *(f"{verb} {path}" for path, verb in verbs.items()),
                       *(["Stop m2pets-db"] if must_restart else []), plan.service.plan()])
    if plan.grant:
        _grant(options, plan, plan.grant)
    for folder in (plan.folder.path, plan.folder.path / "rules"):
        folder.mkdir(mode=0o700, exist_ok=True)
        give_to(folder, plan.owner)
    if must_restart and service_before:
        SERVICES[service_before](plan.folder, plan.owner).stop()
    record.write(plan.files, plan.owner)
    plan.service.start()
    _wait_until_it_serves(plan, choices["database"])
    is_sound = doctor.show_set_up(plan.folder)
    print(f"\nRestart your cores, log in as a GM and type /pet selftest. To check it all again:\n\n"
          f"    m2pets doctor --data {shlex.quote(str(plan.folder.path))}")
    sys.exit(0 if is_sound else doctor.BROKEN)


def _undo(options: argparse.Namespace) -> None:
    folder = DataFolder(options.server / HOME_NAME)
    record = Record(folder.path)
    if not record.choices:
        raise Failure(f"`m2pets setup` has set up nothing in {options.server}.")
    ours = [path for path in record.paths if record.is_untouched(path)]
    ours += [path for path in (folder.path / "link.key", folder.path / "m2pets-db.log") if path.exists()]
    edited = [path for path in record.paths if path.exists() and path not in ours]
    _confirm(options, ["Stop m2pets-db", *(f"Remove {path}" for path in ours),
                       *(f"Keep your {path} as {path.name}.bak" for path in edited)])
    SERVICES[record.choices["service"]](folder, owner_of(folder.path)).stop()
    for path in edited:
        path.replace(f"{path}.bak")
    for path in (*ours, record.file):
        path.unlink()
    for emptied in (folder.path / "rules", folder.path):
        with contextlib.suppress(OSError):  # what else the owner keeps there stays
            emptied.rmdir()
    print(f"Done. The pets stay in the database {record.choices['database']}. Restart your cores.")
