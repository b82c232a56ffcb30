"""Installs the build that the other tests use. Nothing is compiled here."""
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from m2pets.layout import BIN

CHECKOUT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(CHECKOUT / "tests/merge"))
import small_trees  # noqa: E402


def run(*words, script="", **environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "PYTHON"))}
    return subprocess.run(words, input=script, capture_output=True, text=True, env=inherited | environment, cwd="/")


def ok(*words, **more):
    done = run(*words, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installer(prefix):
    return "cmake", "--install", BIN.parent, "--prefix", prefix


def files_under(folder):
    return {file.relative_to(folder).as_posix(): file.stat().st_mtime_ns
            for file in folder.rglob("*") if not file.is_dir()}


@pytest.fixture
def prefix(tmp_path):
    """Staged below DESTDIR, then moved, so that no path of its past can be of use to it."""
    ok(*installer("/opt/pets"), DESTDIR=str(tmp_path / "stage"))
    yield (tmp_path / "stage/opt/pets").rename(tmp_path / "my pets")
    shutil.rmtree(tmp_path / "my pets")  # pytest would keep the programs, which are large


def test_a_moved_installation_plays_merges_and_writes_nothing_into_itself(prefix, tmp_path):
    before = files_under(prefix)
    for file in prefix.rglob("*"):
        assert not file.is_symlink() and file.stat().st_mode & 0o004
    assert str(CHECKOUT) not in (prefix / "bin/m2pets").read_text()
    link = tmp_path / "m2pets"
    link.symlink_to(prefix / "bin/m2pets")

    script = "as Alice\n/gold 100000\n/item monkey_egg\nhatch monkey_egg Bongo\n"
    assert "Bongo" in ok(link, "play", "--fresh", script=script, HOME=str(tmp_path))
    assert f"on {tmp_path}/.local/state/m2pets." in ok(link, "down", HOME=str(tmp_path))
    assert "The rules are good" in ok(link, "rules", "check", HOME=str(tmp_path))

    # Every source that the checkout would merge.
    trees = [small_trees.Tree(tmp_path / name) for name in ("by-installation", "by-checkout")]
    ok(link, "merge", "apply", trees[0].top)
    trees[1].run("apply")
    assert set(files_under(trees[0].top)) == set(files_under(trees[1].top))
    assert files_under(prefix) == before


def test_an_upgrade_loses_no_edit_and_leaves_no_file_of_the_old_release(prefix):
    share = prefix / "share/m2pets"
    (share / "game/pets/gone.cpp").touch()
    with open(share / "installed.txt", "a") as listed:
        listed.write("0 0 share/m2pets/game/pets/gone.cpp\n")
    (share / "rules/items.add.csv").write_text("mine")
    (share / "rules/levels.csv").write_text("edited")
    before = files_under(prefix)

    for refused in (run(*installer(prefix)), run("sh", share / "uninstall.sh")):
        assert refused.returncode != 0 and f"{share}/rules/levels.csv" in refused.stderr
    assert files_under(prefix) == before

    (share / "rules/levels.csv").unlink()
    ok(*installer(prefix))
    assert set(files_under(prefix)) == set(before) - {"share/m2pets/game/pets/gone.cpp"}
    ok("make", "-C", CHECKOUT, "uninstall", f"PREFIX={prefix}")
    assert set(files_under(prefix)) == {"share/m2pets/rules/items.add.csv"}
