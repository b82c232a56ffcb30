import pytest

import m2pets.window  # noqa: F401 (puts the stand-in's modules on the path)
from m2pets.server.handle import started_server


@pytest.fixture(scope="session")
def server():
    with started_server(None, seed=1) as running:
        yield running
