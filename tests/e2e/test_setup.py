"""`m2pets setup`, on a server folder whose MySQL login has only the rights that stock servers give it."""
import contextlib
import os
import stat
import subprocess

import pytest

from driver import m2pets
from m2pets.layout import BIN, SHARE
from m2pets.server.folder import DataFolder
from m2pets.server.ports import reserved_ports
from m2pets.setup.files import Owner
from m2pets.setup.services import Background, FreeBsd, Systemd
from sql_server import sql

PASSWORD = "pa$$'\\word#"
SQL_LINES = f"PLAYER_SQL: localhost mt2 {PASSWORD} player\r\ncommon_sql:\tlocalhost mt2 {PASSWORD} common 3306\r\n"
HOST_SQL = r"""
CREATE DATABASE player; CREATE DATABASE common;
CREATE TABLE player.player (id INT PRIMARY KEY, name VARCHAR(24), account_id INT);
CREATE TABLE common.locale (mKey VARCHAR(255), mValue VARCHAR(255));
INSERT INTO common.locale VALUES ('LOCALE', 'turkey');
CREATE USER mt2@localhost IDENTIFIED BY 'pa$$''\\word#';
GRANT SELECT, INSERT, UPDATE, DELETE ON player.* TO mt2@localhost;
GRANT SELECT, INSERT, UPDATE, DELETE ON common.* TO mt2@localhost;
"""


class Site:
    def __init__(self, sql_server, port):
        self.sql_server, self.port = sql_server, port
        self.path = sql_server.path / "my server"
        self.home = self.path / "m2pets"
        self.write("cores/auth/CONFIG", "CHANNEL: 1\nPORT: 11900\nAUTH_SERVER: master\nPLAYER_SQL: a b c account\n")
        self.write("cores/ch1/CONFIG", f"CHANNEL: 1\r\nPORT: 13900\r\n{SQL_LINES}")
        self.write("cores/a/b/c/ch2/CONFIG", f"\ufeffCHANNEL: 2\nPORT : 13910\n{SQL_LINES}")

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text, "utf-8")

    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.path.rglob("*")}

    def setup(self, *options, status=0):
        done = m2pets("setup", self.path, "--service=none", f"--port={self.port}",
                      f"--sql-socket={self.sql_server.path}/mysql/socket", *options)
        assert done.returncode == status and "Traceback" not in done.stderr, done.stdout + done.stderr
        return done.stdout + done.stderr


@pytest.fixture
def site(sql_server):
    sql(sql_server, HOST_SQL, database=None)
    with reserved_ports(1) as port:
        made = Site(sql_server, port)
        yield made
        with contextlib.suppress(FileNotFoundError):
            Background(DataFolder(made.home), Owner(0, 0)).stop()


def test_one_command_sets_all_up_and_it_can_be_repeated_and_undone(site):
    before = site.files()
    assert "GRANT ALL ON `m2pets`.* TO `mt2`@`localhost`" in site.setup(status=1)
    assert site.files() == before

    said = site.setup("--yes")
    assert "channel-1-port-13900" in said and "FAILED" not in said and PASSWORD not in said
    assert "CODE_PAGE: CP1254\n" in (site.path / "m2pets.conf").read_text()
    assert "KEY_FILE: ../../../../../m2pets/link.key\n" in (site.path / "cores/a/b/c/ch2/m2pets.conf").read_text()
    assert (site.home / "texts.txt").read_bytes() == (SHARE / "client_patch/m2pets_tr.txt").read_bytes()
    assert [stat.S_IMODE((site.home / name).stat().st_mode) for name in ("m2pets.toml", "link.key")] == [0o600] * 2

    pid = (site.home / "m2pets-db.pid").read_text()
    with open(site.path / "m2pets.conf", "a") as config:
        config.write("GM_LEVEL: 5\n")
    said = site.setup("--yes", "--language=de")
    assert "Keep your" in said and "Update" in said and "GRANT" not in said
    assert (site.home / "m2pets-db.pid").read_text() == pid

    site.setup("--undo", "--yes")
    assert "GM_LEVEL: 5" in (site.path / "m2pets.conf.bak").read_text()
    (site.path / "m2pets.conf.bak").unlink()
    assert site.files() == before
    assert sql(site.sql_server, "SELECT COUNT(*) FROM m2pets_pet") == [["0"]]
    assert "FAILED" not in site.setup("--yes")


def test_without_an_administrator_it_prints_the_sql_and_that_sql_works(site):
    before = site.files()
    said = site.setup("--yes", "--sql-admin=nobody", "--database=my_pets", status=1)
    assert site.files() == before
    sql(site.sql_server, said.strip().splitlines()[-1], database=None)
    site.write("cores/ch1/conf/game.txt", "")
    site.write("cores/a/b/c/ch2/conf/game.txt", "")
    assert "code page UTF-8" in site.setup("--yes", "--sql-admin=nobody", "--database=my_pets")


def test_what_it_cannot_know_or_must_not_touch_is_named(site):
    sql(site.sql_server, "UPDATE locale SET mValue = 'atlantis'", database="common")
    assert "--code-page" in site.setup("--yes", status=1)
    assert "no code page" in site.setup("--yes", "--code-page=CP9", status=1)
    site.write("cores/ch3/CONFIG", "CHANNEL: 3\nPORT: 1\n" + SQL_LINES.replace(" player", " player2"))
    assert "several servers" in site.setup("--yes", status=1)
    site.write("cores/ch3/CONFIG", "CHANNEL: 3\nPORT: 1\n")
    assert "ch3/CONFIG needs the line PLAYER_SQL" in site.setup("--yes", status=1)
    (site.path / "cores/ch3/CONFIG").unlink()
    site.write("share/conf/m2pets.conf", "")
    assert "set up already" in site.setup("--yes", status=1)
    assert not site.home.exists()


def test_the_service_files_name_this_server_and_its_user(tmp_path):
    folder, owner = DataFolder(tmp_path / "100% pets"), Owner(os.getuid(), os.getgid())
    unit = Systemd(folder, owner).files()[0].content.decode()
    assert f'ExecStart="{BIN}/m2pets-db" serve --config "{tmp_path}/100%% pets/m2pets.toml"\n' in unit
    assert f"User={owner.uid}\n" in unit and "/etc/m2pets" not in unit and "StateDirectory" not in unit
    settings = FreeBsd(folder, owner).files()[1].content.decode()
    assert subprocess.check_output(["sh", "-c", f'{settings}echo "$m2pets_db_config"'], text=True) == (
        f"{folder.config_file}\n")
