"""tools/need.sh, with stand-ins for the package manager."""
import subprocess

import pytest

from m2pets.layout import SHARE

CORE = " mariadb-server-core=installed "
DEBIAN = {"apt-get": 'echo "apt-get $* $DEBIAN_FRONTEND"', "dpkg-query": f"echo '{CORE}'", "id": "echo 0",
          "env": 'exec /usr/bin/env "$@"'}


@pytest.fixture
def need_mariadb(tmp_path):
    def run(programs):
        for name, script in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o700)
        return subprocess.run(["/bin/sh", SHARE / "tools/need.sh", "mariadb"], env={"PATH": str(tmp_path)},
                              capture_output=True, text=True)
    return run


def test_nothing_happens_when_nothing_is_missing(need_mariadb):
    done = need_mariadb({**DEBIAN, "dpkg-query": f"echo '{CORE} mariadb-client-core=installed '"})
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize("user", [{}, {"id": "echo 1000", "sudo": 'printf "sudo "; "$@"'}])
def test_only_what_is_missing_is_installed_without_questions_or_removals(user, need_mariadb):
    last = need_mariadb({**DEBIAN, **user}).stdout.splitlines()[-1]
    assert last.endswith("install -y --no-install-recommends --no-remove mariadb-client-core noninteractive")
    assert last.startswith("sudo") == bool(user)


@pytest.mark.parametrize("programs, status", [({}, 0), ({**DEBIAN, "id": "echo 1000"}, 1)])
def test_where_it_cannot_install_it_names_the_packages(programs, status, need_mariadb):
    done = need_mariadb(programs)
    assert done.returncode == status and "mariadb-client-core" in done.stderr
