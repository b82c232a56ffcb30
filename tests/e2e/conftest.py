"""Every server here has its own folder and ports, so the tests can run side by side."""
import contextlib
import itertools

import pytest

from m2pets.server.folder import DataFolder
from m2pets.server.handle import stop_server
from m2pets.server.ports import reserved_ports

pytest.register_assert_rewrite("driver")
from driver import Console, m2pets  # noqa: E402 (only now are its assertions explained when they fail)
from db_process import DbProcess  # noqa: E402
from sql_server import MYSQLD, SqlServer  # noqa: E402

character_numbers = itertools.count(1)


@pytest.fixture(scope="session")
def shared_console():
    with Console("--fresh", "--seed", 1) as console:
        yield console


@pytest.fixture
def player(shared_console):
    """A new, rich character of level 105, on a throwaway server that tests share."""
    name = f"Player{next(character_numbers)}"
    shared_console.start(name)
    yield shared_console
    shared_console.ok(f"as {name}", "logout")


@pytest.fixture
def keeper(player):
    """The same, with the newborn Bongo summoned."""
    player.hatch_and_summon()
    return player


@pytest.fixture
def make_folder():
    """Makes data folders that have a config and no server yet, and stops whatever the test left running."""
    folders = []
    with reserved_ports(6) as first_port:
        def make(path):
            path.mkdir(parents=True)
            port = first_port + 3 * len(folders)
            folders.append(DataFolder(path))
            folders[-1].write_config(port, port + 1)
            return folders[-1]

        yield make
        for folder in folders:
            stop_server(folder)


@pytest.fixture
def folder(make_folder, tmp_path):
    folder = make_folder(tmp_path / "var")
    if not MYSQLD:
        yield folder
        return
    config = folder.config_file.read_text()
    folder.config_file.write_text(config.replace("[mysql]\n", '[mysql]\nsocket = "mysql/socket"\n', 1))
    with contextlib.closing(SqlServer(folder.path)) as server:
        server.start()
        yield folder
        stop_server(folder)


@pytest.fixture
def sql_server(tmp_path):
    with contextlib.closing(SqlServer(tmp_path)) as server:
        yield server.start()


@pytest.fixture
def make_db(sql_server):
    """Makes db processes on `sql_server`, which are yet to be started."""
    with contextlib.ExitStack() as cleanup:
        yield lambda **options: cleanup.enter_context(contextlib.closing(DbProcess(sql_server.path, **options)))


@pytest.fixture
def running(folder):
    """A kept server that is up."""
    done = m2pets("up", "--data", folder.path)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def gm(running):
    """A console on the kept server, as a GM with Bongo summoned."""
    with Console("--data", running.path) as console:
        console.ok("as Alice", "logout")
        assert m2pets("grant-gm", "--data", running.path, "Alice").returncode == 0
        console.start("Alice")
        console.hatch_and_summon()
        yield console
