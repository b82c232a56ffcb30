"""Works out all that `setup` will do, and changes nothing."""
import argparse
import codecs
import itertools
import os
import sys
from pathlib import Path
from typing import NamedTuple, Optional

from m2pets.errors import Failure
from m2pets.layout import SHARE
from m2pets.server.folder import DataFolder
from m2pets.server.ports import require_free
from m2pets.setup import sql
from m2pets.setup.files import File, Owner, Record
from m2pets.setup.host_config import HostConfig, Login, read_host_config
from m2pets.setup.locales import LOCALES
from m2pets.setup.services import SERVICES, Background, usual_service

HOME_NAME = "m2pets"
CORE_CONFIG = "m2pets.conf"
FOLDERS_ABOVE_MAX = 3  # in which a core looks for its config
FIRST_PORT = 15100
# Where a game looks for a server called "localhost".
SOCKETS = ("/tmp/mysql.sock", "/var/run/mysql/mysql.sock", "/run/mysqld/mysqld.sock", "/var/lib/mysql/mysql.sock")


class Plan(NamedTuple):
    folder: DataFolder
    owner: Owner
    host: HostConfig
    locale_name: str
    grant: Optional[str]  # the SQL that an administrator must run first
    files: list[File]
    service: Background


def owner_of(path: Path) -> Owner:
    return Owner(path.stat().st_uid, path.stat().st_gid)


def ask(question: str, option: str) -> str:
    if not sys.stdin.isatty():
        raise Failure(f"{question} Answer with {option}.")
    return input(f"{question} ").strip()


def _with_socket(login: Login, given: str) -> Login:
    found = next((path for path in SOCKETS if login.host == "localhost" and Path(path).is_socket()), "")
    return login._replace(socket=given or found)


def _free_port() -> int:
    for port in range(FIRST_PORT, FIRST_PORT + 100, 2):  # the next one is for metrics
        try:
            require_free(("127.0.0.1", port), "")
            return port
        except Failure:
            continue
    raise Failure(f"No port from {FIRST_PORT} on is free. Name one with --port.")


def _places_of_config(core: Path) -> list[Path]:
    """In the order in which the core tries them."""
    above = itertools.islice((core.resolve(), *core.resolve().parents), FOLDERS_ABOVE_MAX + 1)
    return [folder / inner / CORE_CONFIG for folder in above for inner in ("", "conf", "share/conf")]


def _core_configs(server: Path, host: HostConfig, record: Record) -> list[Path]:
    """One for all the cores, but for those that lie too deep to find it."""
    wanted = []
    for core in host.cores:
        places = _places_of_config(core.folder)
        wanted.append(server / CORE_CONFIG if server / CORE_CONFIG in places else places[0])
        present = next((place for place in places if place.exists()), None)
        if present and present not in record.paths:
            raise Failure(f"This server is set up already, by {present}. `m2pets doctor` checks it. To set it up anew, "
                          "stop its m2pets-db and remove that file; name its database with --database.")
    return list(dict.fromkeys(wanted))


def _choose(options: argparse.Namespace, host: HostConfig, locale_name: str, choices: dict[str, str]) -> None:
    """An option comes before the last run's choice, and that before what the server says."""
    choices |= {key: str(value) for key in ("code_page", "language", "database", "port", "service", "sql_socket")
                if (value := getattr(options, key))}
    locale = LOCALES.get(locale_name)
    if "code_page" not in choices:
        choices["code_page"] = "UTF-8" if host.is_utf8 else locale.code_page if locale else ask(
            f"The locale {locale_name!r} is no stock one. Which code page do your clients use, such as CP1252?",
            "--code-page")
    try:
        codecs.lookup(choices["code_page"])
    except LookupError:
        raise Failure(f"There is no code page {choices['code_page']!r}. Usual ones are UTF-8, CP1250 and CP1252."
                      ) from None
    choices.setdefault("language", locale.language if locale else "en")
    # Two servers on one MySQL must not share their pets.
    players = host.player_sql.database + host.table_postfix
    choices.setdefault("database", "m2pets" if players == "player" else f"m2pets_{players}")
    choices.setdefault("service", usual_service())
    if "port" not in choices:
        choices["port"] = str(_free_port())


def _home_files(folder: DataFolder, host: HostConfig, choices: dict[str, str], owner: Owner) -> list[File]:
    config = (
        "# Written by `m2pets setup`. Changes apply at the next start of m2pets-db.\n\n"
        + sql.mysql_section(host.player_sql._replace(database=choices["database"]))
        + f'\n[db]\nport = {choices["port"]}\nrules = "rules"\n\n[support]\n'
        + f"player_table = {sql.in_quotes(f'{host.player_sql.database}.player{host.table_postfix}')}\n")
    rules = ("# Your changes to the rules go here, where no upgrade touches them. docs/rule-files.md says how.\n"
             f"base = {sql.in_quotes(str(SHARE / 'rules'))}\n")
    texts = (SHARE / f"client_patch/m2pets_{choices['language']}.txt").read_bytes()
    return [File(folder.config_file, os.fsencode(config), owner, 0o600),
            File(folder.path / "rules/settings.toml", os.fsencode(rules), owner),
            File(folder.path / "texts.txt", texts, owner)]


def _core_config(file: Path, folder: DataFolder, choices: dict[str, str], owner: Owner) -> File:
    home = os.path.relpath(folder.path, file.parent)
    text = ("# Written by `m2pets setup`. Changes apply when a core starts. docs/real-servers.md has the other keys.\n"
            f"DB_PORT: {choices['port']}\nKEY_FILE: {home}/link.key\nTEXT_FILE: {home}/texts.txt\n"
            f"CODE_PAGE: {choices['code_page']}\n")
    return File(file, os.fsencode(text), owner)


def make_plan(options: argparse.Namespace, record: Record) -> Plan:
    host = read_host_config(options.server)
    core_configs = _core_configs(options.server, host, record)
    socket = options.sql_socket or record.choices.get("sql_socket", "")
    host = host._replace(player_sql=_with_socket(host.player_sql, socket),
                         common_sql=_with_socket(host.common_sql, socket))
    rows = sql.query(host.common_sql, "SELECT mValue FROM locale WHERE mKey = 'LOCALE'")
    locale_name = rows[0][0].lower() if rows else ""
    choices = record.choices
    _choose(options, host, locale_name, choices)
    has_right = sql.may_use_database(host.player_sql._replace(database=choices["database"]))
    # The cores must read the key, so all belongs to the user whose files they are.
    owner = owner_of(host.cores[0].folder)
    folder = DataFolder(options.server / HOME_NAME)
    service = SERVICES[choices["service"]](folder, owner)
    for file in service.files():
        if file.path.exists() and file.path not in record.paths:
            raise Failure(f"{file.path} is another m2pets-db's service. Remove it, or give --service none.")
    files = _home_files(folder, host, choices, owner) + service.files()
    files += [_core_config(file, folder, choices, owner) for file in core_configs]
    return Plan(folder, owner, host, locale_name,
                None if has_right else sql.grant_statement(host.player_sql, choices["database"]), files, service)
