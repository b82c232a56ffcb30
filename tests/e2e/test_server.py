"""Starting and stopping: nothing is lost, nothing is left behind, and each mistake has a clear message."""
import os
import secrets
import signal
import socket
import stat
import subprocess
from pathlib import Path

import pytest

from driver import Console, eventually, m2pets, processes_in
from m2pets.server.ports import probe, reserved_ports

EVERYONE = {"supervisor", "mariadbd", "m2pets-db", "channel-1", "channel-2"}


def failure_of(*arguments):
    done = m2pets(*arguments)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    return done.stderr


def set_mysql(folder, **settings):
    lines = "".join(f"{key} = {value!r}\n" for key, value in settings.items())
    others = folder.config_file.read_text().partition("[db]")[2]
    folder.config_file.write_text(f"[mysql]\n{lines}[db]{others}")


def test_a_clean_stop_loses_nothing_and_the_console_finds_its_way_back(running, gm):
    gm.ok("/item ball 5", "/kill 100")
    before = gm.belongings()
    assert set(processes_in(running.path)) == EVERYONE
    assert m2pets("down", "--data", running.path).stdout == "Stopped.\n"
    assert eventually(lambda: not processes_in(running.path))
    assert gm.error("show me") == "server_unreachable"
    assert m2pets("down", "--data", running.path).stdout.startswith("No server is running")
    assert m2pets("up", "--data", running.path).returncode == 0
    assert gm.belongings() == before


def test_play_starts_and_stops_the_server_of_a_deep_and_oddly_named_folder(make_folder, tmp_path):
    folder = make_folder(tmp_path / "Şaşkın's \"pets\" $HOME" / ("deep" * 30))
    for _ in range(2):
        with Console("--data", folder.path) as console:
            console.ok("as Alice")
        assert processes_in(tmp_path) == {}
    modes = {"accounts.jsonl": 0o600, "m2pets.toml": 0o600, "link.key": 0o600, "game.key": 0o600, "mysql": 0o700}
    assert {name: stat.S_IMODE((folder.path / name).stat().st_mode) for name in modes} == modes


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL], ids=str)
def test_a_signal_to_the_console_leaves_no_process_and_no_folder(number, tmp_path):
    with Console("--fresh", env={**os.environ, "TMPDIR": str(tmp_path)}, stderr=subprocess.PIPE) as console:
        console.ok("as Alice")
        assert set(processes_in(tmp_path)) == EVERYONE
        console.process.send_signal(number)
        console.process.wait(120)
        assert console.process.communicate() == ("", "")
    if number == signal.SIGKILL:
        eventually(lambda: not processes_in(tmp_path))
    assert (processes_in(tmp_path), list(tmp_path.iterdir())) == ({}, [])


def test_a_killed_supervisor_leaves_no_orphan(running):
    os.kill(running.supervisor_pid(), signal.SIGKILL)
    assert eventually(lambda: not processes_in(running.path))


def test_a_second_copy_is_told_so_and_the_first_goes_on(running):
    processes = processes_in(running.path)
    for command in ("up", "tour"):
        assert f"already running on {running.path} (process {processes['supervisor']})" in failure_of(
            command, "--data", running.path)
    with Console("--data", running.path) as console:
        console.ok("as Alice")
    assert processes_in(running.path) == processes


@pytest.mark.parametrize("offset, setting", [(0, "`port` under [db]"), (2, "`first_port` under [game]")])
def test_a_taken_port_is_named_with_its_setting(offset, setting, folder):
    port = folder.config["db"]["port"] + offset
    with socket.create_server(("127.0.0.1", port)):
        message = failure_of("up", "--data", folder.path)
    assert f"port {port}: Address already in use" in message and setting in message
    assert processes_in(folder.path) == {}


def test_a_mistake_in_the_config_is_named_with_its_line(folder):
    set_mysql(folder, hots="db.example")
    assert "m2pets.toml:2: unknown key hots" in failure_of("play", "--data", folder.path)


@pytest.mark.parametrize("table, line, cause", [
    ("mysql", 'host = "10.0.0.1, 10.0.0.2"', "A list looks like"),
    ("mysql", 'host = ["10.0.0.1:99999"]', "is not one HOST or HOST:PORT"),
    ("db", 'servers = ["db.example"]', "is not an IP address"),
    ("db", "servers = [15100]", "text in quotes"),
    ("mysql", "password = trusecret", "in single quotes"),
    ("mysql", r'password = "tru\secret"', "in single quotes")])
def test_a_bad_list_or_password_is_named_and_no_password_is_quoted(table, line, cause, folder):
    folder.config_file.write_text(f"[{table}]\n{line}\n")
    message = failure_of("up", "--data", folder.path).partition("m2pets.toml:2: ")[2]
    assert cause in message and "tru" not in message


@pytest.fixture
def own_mariadb(tmp_path):
    """An owner's server: on TCP, with a user who has a password and rights to one database."""
    password = secrets.token_hex(8) + " #;%"
    home = tmp_path / "owners"
    options = ["--no-defaults", f"--datadir={home}", "--tmpdir=.", "--innodb-log-file-size=8M", "--skip-name-resolve"]
    subprocess.run(["mariadb-install-db", *options, "--skip-test-db"], check=True, capture_output=True)
    (home / "init.sql").write_text(f"CREATE USER pets@'127.0.0.1' IDENTIFIED BY '{password}';\n"
                                   "GRANT ALL ON petdata.* TO pets@'127.0.0.1';\n")
    with reserved_ports(1) as port, subprocess.Popen(
            ["/usr/sbin/mariadbd", *options, f"--port={port}", "--bind-address=127.0.0.1", "--socket=socket",
             f"--init-file={home}/init.sql", *["--user=root"] * (os.geteuid() == 0)], stderr=subprocess.PIPE) as server:
        try:
            assert any(b"ready for connections" in line for line in server.stderr)
            yield {"host": "127.0.0.1", "port": port, "user": "pets", "password": password, "database": "petdata"}
        finally:
            server.terminate()
            server.communicate()


def test_an_existing_server_is_used_in_place_of_the_private_one(folder, own_mariadb):
    set_mysql(folder, **{**own_mariadb, "password": "mistyped-secret"})
    message = failure_of("up", "--data", folder.path)
    assert "Access denied" in message and "mistyped-secret" not in message

    set_mysql(folder, **own_mariadb)
    assert m2pets("tour", "--data", folder.path).returncode == 0
    with Console("--data", folder.path) as console:
        assert console.ok("as Keeper1", "show pet Bongo")["stage"] == "heroic"
        shown = [Path(f"/proc/{pid}/cmdline").read_text() for pid in processes_in(folder.path).values()]
    probe(("127.0.0.1", own_mariadb["port"]))
    assert not (folder.path / "mysql").exists()
    shown += [folder.run("m2pets-db", "show-config"), *(log.read_text() for log in folder.path.glob("logs/*"))]
    for secret in (own_mariadb["password"], (folder.path / "link.key").read_text().strip()):
        assert secret not in "".join(shown)


def test_an_unreachable_database_is_named(folder):
    with reserved_ports(1) as port:
        set_mysql(folder, host="127.0.0.1", port=port)
        assert f"Cannot reach MySQL at 127.0.0.1 port {port}" in failure_of("up", "--data", folder.path)
