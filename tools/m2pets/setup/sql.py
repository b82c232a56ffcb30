"""Single statements on the server's MySQL, through m2pets-db's own connector."""
import json
import tempfile
from pathlib import Path

from m2pets.errors import Failure
from m2pets.server.folder import DataFolder
from m2pets.setup.host_config import Login

NO_RIGHT_TO_DATABASE, UNKNOWN_DATABASE = 1044, 1049


class SqlError(Failure):
    def __init__(self, login: Login, code: int, text: str) -> None:
        super().__init__(f"MySQL at {login.socket or f'{login.host} port {login.port}'}, as {login.user}: {text}")
        self.code = code


def in_quotes(text: str) -> str:
    """For TOML."""
    return json.dumps(text, ensure_ascii=False)


def mysql_section(login: Login) -> str:
    place = f"socket = {in_quotes(login.socket)}" if login.socket else (
        f"host = {in_quotes(login.host)}\nport = {login.port}")
    return (f"[mysql]\n{place}\nuser = {in_quotes(login.user)}\npassword = {in_quotes(login.password)}\n"
            f"database = {in_quotes(login.database)}\n")


def query(login: Login, statement: str) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as private:  # a password on a command line is for all to see
        folder = DataFolder(Path(private))
        folder.config_file.write_text(mysql_section(login), "utf-8", "surrogateescape")
        answer = json.loads(folder.run("m2pets-db", "query", "--", statement))
    if "error" in answer:
        raise SqlError(login, answer["code"], answer["error"])
    rows: list[list[str]] = answer["rows"]
    return rows


def may_use_database(login: Login) -> bool:
    try:
        query(login, "SELECT 1")
    except SqlError as error:
        if error.code not in (NO_RIGHT_TO_DATABASE, UNKNOWN_DATABASE):
            raise
        return error.code == UNKNOWN_DATABASE
    return True


def grant_statement(known: Login, database: str) -> str:
    """For the account that MySQL takes this login for. In a grant, _ and % would match other databases too."""
    user, _, host = query(known, "SELECT CURRENT_USER()")[0][0].replace("`", "``").rpartition("@")
    pattern = database.replace("`", "``").replace("_", r"\_").replace("%", r"\%")
    return f"GRANT ALL ON `{pattern}`.* TO `{user}`@`{host}`"
