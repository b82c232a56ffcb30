"""What a Metin2 server's own config files say."""
import re
from pathlib import Path
from typing import NamedTuple

from m2pets.errors import Failure
from m2pets.merge.search import folders_under, is_backup

MYSQL_PORT = 3306


class Login(NamedTuple):
    host: str
    user: str
    password: str
    database: str
    port: int = MYSQL_PORT
    socket: str = ""  # if not empty, it is used in place of host and port


class Core(NamedTuple):
    folder: Path
    name: str  # as it calls itself to m2pets-db


class HostConfig(NamedTuple):
    cores: list[Core]
    player_sql: Login
    common_sql: Login
    table_postfix: str
    is_utf8: bool  # the m2dev family, whatever its locale


def _settings(file: Path) -> dict[str, str]:
    """As the game reads them: `KEY: value`, the key in any case, and the last one counts."""
    lines = file.read_text("utf-8-sig", "surrogateescape").splitlines()
    return {match[1].upper(): match[2].strip() for line in lines if (match := re.match(r"\s*(\w+)\s*:(.*)", line))}


def _login(file: Path, settings: dict[str, str], key: str) -> Login:
    words = [quoted or bare for quoted, bare in re.findall(r'"([^"]*)"|(\S+)', settings.get(key, ""))]
    if len(words) < 4:
        raise Failure(f"{file} needs the line {key}: HOST USER PASSWORD DATABASE")
    port = int(words[4]) if len(words) > 4 and words[4].isdecimal() else 0
    return Login(words[0], words[1], words[2], words[3], port or MYSQL_PORT)


def _core(file: Path) -> HostConfig:
    shared = file.parent / "conf/game.txt"
    settings = (_settings(shared) if shared.is_file() else {}) | _settings(file)
    if not settings.get("CHANNEL", "").isdecimal() or not settings.get("PORT", "").isdecimal():
        raise Failure(f"{file} needs a number for CHANNEL and for PORT.")
    core = Core(file.parent, f"channel-{int(settings['CHANNEL'])}-port-{int(settings['PORT'])}")
    return HostConfig([core], _login(file, settings, "PLAYER_SQL"), _login(file, settings, "COMMON_SQL"),
                      settings.get("TABLE_POSTFIX", ""), shared.is_file())


def read_host_config(server: Path) -> HostConfig:
    files = [folder / "CONFIG" for folder, names in folders_under(server)
             if "CONFIG" in names and not is_backup(folder.relative_to(server))]
    configs = [_core(file) for file in files if "AUTH_SERVER" not in _settings(file)]
    if not configs:
        raise Failure(f"Found no game core under {server}. Name the folder above your cores, each of which has a file "
                      "called CONFIG. If your server makes them with a script, run that first.")
    # One m2pets-db serves one table of characters.
    players = {(each.player_sql.host, each.player_sql.port, each.player_sql.database, each.table_postfix): each
               for each in configs}
    if len(players) > 1:
        raise Failure(f"The cores under {server} belong to several servers. Name the folder of one:" + "".join(
            f"\n  {each.cores[0].folder} uses {each.player_sql.database} on {each.player_sql.host}"
            for each in players.values()))
    return configs[0]._replace(cores=[each.cores[0] for each in configs])
