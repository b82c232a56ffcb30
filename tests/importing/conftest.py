"""One database server for all tests here. Each test has two databases on it: an old server's, and ours."""
import contextlib
import itertools
import sys
from pathlib import Path

import pytest

from m2pets.server.handle import stop_server
from m2pets.server.ports import reserved_ports

sys.path.append(str(Path(__file__).parents[1] / "e2e"))
pytest.register_assert_rewrite("old_site")
from old_site import Site  # noqa: E402
from sql_server import SqlServer  # noqa: E402

site_numbers = itertools.count(1)


@pytest.fixture(scope="package")
def database_server(tmp_path_factory):
    with contextlib.closing(SqlServer(tmp_path_factory.mktemp("import"))) as server:
        yield server.start()


@pytest.fixture
def make_site(database_server, tmp_path):
    sites = []
    with reserved_ports(6) as port:
        def make(kind, **options):
            number = next(site_numbers)
            sites.append(Site(database_server, tmp_path / str(number), number, port + 3 * len(sites), kind, **options))
            return sites[-1]

        yield make
        for site in sites:
            stop_server(site.folder)
