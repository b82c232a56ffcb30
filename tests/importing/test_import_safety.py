"""An import that is killed, repeated, or run beside a server."""
import contextlib
import subprocess

from driver import eventually
from old_site import NOW
from sql_server import client_line

PETS = "SELECT COUNT(*), BIT_XOR(CRC32(CONCAT_WS(',', id, owner_id, place, HEX(record)))) FROM m2pets_pet"


@contextlib.contextmanager
def connected(site, statement="DO 1"):
    with subprocess.Popen(client_line(site.old), cwd=site.server.path, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as client:
        print(f"{statement}; SELECT 'ready';", file=client.stdin, flush=True)
        assert "ready\n" in client.stdout
        yield


def kill_when_held_up(site, lock, step, *options):
    """Runs a step until it waits for the lock."""
    line = site.folder.command_line("m2pets-import", step, "--apply", "--ignore-connections", "--report=cut.csv",
                                    *options)
    waiting = "SELECT id FROM information_schema.processlist WHERE state LIKE '%lock%'"
    with connected(site, lock), subprocess.Popen(line, cwd=site.path, stdout=subprocess.DEVNULL) as process:
        try:
            assert eventually(lambda: site.old_sql(waiting))
        finally:
            process.kill()


def first_words_of_db(site):
    line = site.folder.command_line("m2pets-db", "serve")
    with subprocess.Popen(line, cwd=site.folder.path, stderr=subprocess.PIPE, text=True) as db:
        said = next(line for line in db.stderr if "loaded the rules" not in line and "applying" not in line)
        db.terminate()
    return said


def test_a_run_that_is_killed_at_each_stage_ends_like_one_that_is_not(make_site):
    whole, cut = sites = make_site("public"), make_site("public")
    for site in sites:
        site.fill(9000)
        site.old_sql("INSERT INTO affect VALUES (1, 559, 1, 300)")
        site.prepare()
    before = cut.checksums()
    report = whole.run("--apply")
    assert len(report) == 9000

    # The second page of pets waits for a lock, so the first is stored.
    assert "serving" in first_words_of_db(cut)
    # Records are in pet time, and each site's clock began when its tables were made.
    cut.our_sql(f"UPDATE m2pets_clock SET time_ms = {whole.our_sql('SELECT time_ms FROM m2pets_clock')[0][0]}")
    list_keys = ("SELECT index_name, column_name FROM information_schema.statistics "
                 "WHERE table_schema = DATABASE() AND table_name = 'm2pets_pet' ORDER BY 1, seq_in_index")
    keys = cut.our_sql(list_keys)
    cut.our_sql("""DELIMITER //
        CREATE TRIGGER slow BEFORE INSERT ON m2pets_pet FOR EACH ROW
            IF NEW.id = 8500 THEN DO GET_LOCK('page', 60), RELEASE_LOCK('page'); END IF//""")
    kill_when_held_up(cut, "DO GET_LOCK('page', 0)", "run", f"--stopped-at={NOW}")
    assert (cut.our_sql(PETS)[0][0], cut.checksums()) == ("8192", before)
    assert "m2pets import" in first_words_of_db(cut)
    cut.our_sql("ALTER TABLE m2pets_pet ADD KEY by_box (place, box_expires_at_s)")  # as an upgrade's migration would
    kill_when_held_up(cut, "LOCK TABLES item READ", "run")
    assert cut.our_sql("SELECT state FROM m2pets_import") == [["items"]]
    kill_when_held_up(cut, "LOCK TABLES affect READ", "run")
    assert "Imported: " in cut.ok("run", "--apply")

    assert (cut.our_sql(PETS), cut.checksums()) == (whole.our_sql(PETS), whole.checksums())
    assert cut.our_sql(list_keys) == keys and ["by_owner", "owner_id"] in keys
    assert (cut.path / "cut.csv").read_bytes() == (whole.path / "import-report.csv").read_bytes()
    assert "Imported already" in cut.ok("run", "--apply")
    assert (cut.our_sql(PETS), cut.checksums()) == (whole.our_sql(PETS), whole.checksums())

    kill_when_held_up(cut, "LOCK TABLES item READ", "undo")
    assert "undo was cut off" in cut.refused("run", "--apply")
    cut.ok("undo", "--apply")
    assert (cut.our_sql(PETS)[0][0], cut.checksums()) == ("0", before)


def test_an_old_server_that_still_runs_is_noticed(make_site):
    site = make_site("public", engine="InnoDB")
    site.pet(1)
    site.prepare()
    with connected(site):
        site.run()
        assert "other connections" in site.refused("run", "--apply")
    kill_when_held_up(site, "LOCK TABLES item READ", "run")
    site.old_sql("UPDATE item SET socket0 = 0, socket1 = 11, socket2 = 0")
    assert "the old server has run meanwhile" in site.refused("run", "--apply", "--ignore-connections")
    site.ok("undo", "--apply", "--ignore-connections")
    assert site.run("--apply", "--ignore-connections")[1]["result"] == "kept"
    assert site.our_sql(PETS)[0][0] == "1"


def test_no_restore_loses_the_record_of_an_import(make_site):
    def support(*words, given=""):
        line = site.folder.command_line("m2pets-support", *words)
        return subprocess.run(line, cwd=site.folder.path, input=given, capture_output=True, text=True)

    site = make_site("public")
    site.pet(1)
    site.prepare()
    assert "serving" in first_words_of_db(site)
    before = support("backup").stdout
    kill_when_held_up(site, "LOCK TABLES item READ", "run")
    assert "unfinished" in support("backup").stderr
    assert "unfinished" in support("restore", "--replace", given=before).stderr
    site.ok("run", "--apply")
    assert "before the import" in support("restore", "--replace", given=before).stderr
    assert support("restore", "--replace", given=support("backup").stdout).returncode == 0
    assert site.our_sql(PETS)[0][0] == "1"
    site.ok("undo", "--apply")
    assert support("restore", "--replace", given=before).returncode == 0


def test_an_add_ons_table_is_found_and_may_name_its_columns(make_site):
    site = make_site("pet")
    site.row(1)
    site.old_sql(f"""CREATE TABLE shop (Item_ID INT, item_vnum INT, socket0 BIGINT, socket1 INT, socket2 INT);
        INSERT INTO shop VALUES (77, 55701, {NOW + 60}, 0, 1), (78, 19, -1, 0, 1)""")
    site.answer()
    assert 'has no column "id"' in site.refused("run")
    site.mapping.write_text(site.mapping.read_text() + '[columns.shop]\nid = "Item_ID"\nvnum = "item_vnum"\n')
    before = site.old_data()
    assert site.run("--apply")[1]["table"] == "shop"
    assert site.old_sql("SELECT item_vnum, socket0, socket2 FROM shop") == [["55002", "1", "0"], ["19", "-1", "1"]]
    site.ok("undo", "--apply")
    assert site.old_data() == before
