"""A damaged record is called damaged, and one pet is restored while the server runs."""
import datetime
import time

from driver import eventually, m2pets
from sql_server import sql
from test_store import forget_cache
from test_support import doctor, pet, refusal


def damage(folder, change):
    assert eventually(lambda: sql(folder, "SELECT id FROM m2pets_character WHERE holder <> ''") == [])
    sql(folder, change)
    forget_cache(folder)


def test_a_damaged_pet_is_named_and_comes_back_with_its_level_and_its_seal(running, gm, tmp_path):
    gm.ok("/pet max_life_s 86400", "/pet life_s 5000", "/kill 1000")
    gm.fill_bubbles()
    gm.ok("/kill 100", "dismiss")
    gm.hatch("Boxed")
    gm.use_new("transport_box", "Boxed")
    before = gm.belongings()
    assert before["pets"]["Bongo"]["level"] == 2
    gm.ok("logout")
    damage(running, "UPDATE m2pets_pet SET record = LEFT(record, 20)")
    gm.ok("as Alice")
    assert eventually(lambda: sql(running, "SELECT 1 FROM m2pets_report WHERE trouble = 'inert_item'"))

    status, failed, troubles = doctor(running)
    assert (status, failed, set(troubles), len(troubles["pet_damaged"])) == (1, [], {"pet_damaged"}, 2)
    assert refusal(running, "show", 1) == refusal(running, "set", 1, "level", 3) == "pet_damaged"
    assert "pet #1 is damaged. Run: m2pets pet restore 1" in gm.send("/pet show 1")["message"]
    assert pet(running, "find", "--owner", "Alice")["damaged"] == [1, 2]
    assert pet(running, "history", 1)["history"][0]["action"] == "hatch"
    saved = m2pets("backup", "--data", running.path, tmp_path / "pets.gz")
    assert saved.returncode == 1 and "keep your older backups" in saved.stderr and (tmp_path / "pets.gz").exists()
    assert "no sound pet #1" in pet(running, "restore", 1, "--backup", tmp_path / "pets.gz", ok=False)["message"]

    restored_at = time.monotonic()
    assert [pet(running, "restore", number)["pets"][0]["place"] for number in (1, 2)] == ["sealed", "boxed"]
    gm.ok("summon Bongo", "dismiss", "channel 2")
    assert gm.pet()["life_s"] > 5000 - (time.monotonic() - restored_at) - 1
    assert gm.belongings() == before
    assert doctor(running) == (0, [], {})
    assert pet(running, "history", 1)["history"][-1]["note"] == "restore"
    assert "not damaged" in pet(running, "restore", 1, ok=False)["message"]

    # While its owner plays, m2pets-db has something better than the history.
    gm.ok("summon Bongo", "/kill 100", "dismiss")
    before = gm.belongings()
    assert eventually(lambda: not pet(running, "show", 1)["pets"][0]["summoned"])
    sql(running, "DELETE FROM m2pets_pet WHERE id = 1; UPDATE m2pets_exp SET mob_exp = 0")
    assert set(doctor(running)[2]) == {"pet_missing"}
    pet(running, "restore", 1)
    gm.ok("logout")
    damage(running, "DO 0")
    gm.ok("as Alice")
    assert gm.belongings() == before


def test_a_pet_is_put_back_from_a_backup_or_an_earlier_time_for_whoever_has_it_now(running, gm, tmp_path):
    gm.ok("as Bob", "logout")
    assert m2pets("grant-gm", "--data", running.path, "Bob").returncode == 0
    gm.ok("as Bob", "/level 105", "as Alice", "/pet level 20", "/kill 100", "dismiss")
    gm.hatch("Other")
    then = gm.pet()
    assert eventually(lambda: sql(running, "SELECT mob_exp FROM m2pets_exp WHERE pet_id = 1") == [["70"]])
    assert m2pets("backup", "--data", running.path, tmp_path / "pets.gz").returncode == 0
    time.sleep(1)
    moment = datetime.datetime.now(datetime.timezone.utc).isoformat()
    gm.ok("/pet set 1 level 5", "/pet move 1 Bob", "logout", "as Bob")
    assert eventually(lambda: gm.send("summon Bongo")["ok"])

    assert pet(running, "restore", 1, "--before", moment)["pets"][0]["owner"]["name"] == "Bob"
    assert [gm.pet()[field] for field in ("level", "bonuses", "summoned")] == [20, then["bonuses"], True]
    pet(running, "set", 1, "level", 7)
    pet(running, "restore", 1, "--backup", tmp_path / "pets.gz")
    assert [gm.pet()[field] for field in ("level", "bonuses", "mob_exp")] == [20, then["bonuses"], 70]
    assert "no entry before" in pet(running, "restore", 1, "--before", "2020-01-01", ok=False)["message"]

    gm.ok("logout")
    damage(running, "UPDATE m2pets_pet SET record = '', level = 21 WHERE id = 1; DELETE FROM m2pets_history")
    assert "--backup" in pet(running, "restore", 1, ok=False)["message"]
    [restored] = pet(running, "restore", 1, "--backup", tmp_path / "pets.gz")["pets"]
    assert (restored["owner"]["name"], restored["level"], restored["mob_exp"]) == ("Bob", 21, 70)
    gm.ok("as Bob")
    assert eventually(lambda: gm.send("summon Bongo")["ok"])

    # Nothing says whose it is now.
    gm.ok("logout")
    damage(running, "DELETE FROM m2pets_pet WHERE id = 2")
    assert pet(running, "restore", 2, "--backup", tmp_path / "pets.gz")["pets"][0]["owner"] is None
    assert pet(running, "move", 2, "Alice")["pets"][0]["place"] == "sealed"
    assert refusal(running, "restore", 99) == "unknown_pet"
