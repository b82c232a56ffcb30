"""The cutover of docs/import.md, played through on the real db and game processes.

Their world has item tables of its own, so rows are carried between those and the old server's.
"""
from driver import Console, m2pets
from old_site import BOX, DAY, MONKEY, NOW, RAZADOR, slot, told


def start(site):
    done = m2pets("up", "--data", site.folder.path)
    assert done.returncode == 0, done.stderr


def stop(site):
    assert m2pets("down", "--data", site.folder.path).returncode == 0


def make_characters(site):
    """Alice is 1, and a GM; Bob is 2."""
    start(site)
    with Console("--data", site.folder.path) as console:
        console.ok("as Alice", "logout", "as Bob", "logout")
    assert m2pets("grant-gm", "--data", site.folder.path, "Alice").returncode == 0
    site.our_sql("UPDATE world_characters SET level = 85")


def hand(site, character, *items):
    site.our_sql(f"""INSERT INTO world_items SELECT {character}, id % 80, vnum, 1, socket0, socket1, socket2
                     FROM {site.old}.item WHERE id IN ({", ".join(map(str, items))})""")


def test_from_a_gm_only_trial_to_opening_and_back(make_site):
    site = make_site("public")
    site.pet(1, name="Żółw".encode("cp1250"), seal=RAZADOR, level=110, evolution=3, bonus0=123, bonus2=250, skill0=6,
             skill0lv=20, skill1=0)
    site.pet(2, name="Stored", window="SAFEBOX", owner=900)
    site.row(3, name="Boxed")
    site.item(3, BOX, 3, owner_id=2, attrvalue0=30)
    site.pet(4, name="Resting", owner=2)
    site.item(5, BOX, 3)
    site.prepare(skill_values_6="20", bonuses_bonus2="ATTBONUS_MONSTER")
    make_characters(site)
    assert "m2pets-db is running" in site.refused("run", "--apply")
    stop(site)
    before = site.old_data()
    site.run("--apply")
    hand(site, 1, 1, 5)
    hand(site, 2, 2, 3, 4)

    start(site)
    with Console("--data", site.folder.path) as console:
        console.ok("as Bob")
        assert console.error("summon Resting") == "pets_switched_off"
        console.ok("as Alice")
        bare_hp = console.me()["max_hp"]
        console.ok("summon Żółw")
        pet = console.pet("Żółw")
        assert [pet[field] for field in ("species", "level", "stage", "slots")] == ["razador", 110, "heroic", 2]
        assert (pet["bonuses"]["hp"], pet["bonuses"]["old_attbonus_monster"]) == (123, 250)
        assert pet["skills"] == [{"key": "berserker", "level": 20, "value": 20}]
        assert console.me()["max_hp"] == bare_hp + bare_hp * 123 // 1000
        console.ok("/kill 1000")

        settings = site.path / "imported/settings.toml"
        settings.write_text(settings.read_text().replace("gm_only = true", ""))
        assert m2pets("rules", "reload", "--data", site.folder.path).returncode == 0
        console.ok("as Bob", "unbox Stored", "unbox Boxed")
        assert [console.pet(name)["species"] for name in ("Stored", "Boxed")] == ["monkey", "razador"]
        assert console.pet("Resting")["life_s"] == 600 * 60
        console.ok("summon Resting", "summon Stored")
    stop(site)
    assert site.our_sql("SELECT * FROM m2pets_report") == []

    converted = site.old_data()
    assert "played with" in site.refused("undo", "--apply")
    assert site.old_data() == converted
    assert {line["name"]: line["outcome"] for line in site.report("undo-report.csv")} == {
        "'Żółw": "loses its progress", "'Stored": "stays in m2pets", "'Boxed": "stays in m2pets"}
    site.ok("undo", "--apply", "--discard-progress")
    assert [row[0] for row in site.old_data()["item"] if row in before["item"]] == ["1", "4", "5"]
    assert site.our_sql("SELECT name FROM m2pets_pet ORDER BY id") == [["Stored"], ["Boxed"]]
    again = site.run("--apply")
    told(again[2], "set_aside", "an earlier import made it pet 2")
    assert (again[1]["pet_id"], site.void) == ("5", {})


def test_an_old_seal_that_turns_up_later_converts_once(make_site):
    site = make_site("growth_pet")
    site.row(40, name="Late", level=81, evolution=4, skill_level=slot(21, 5) + bytes(14))
    site.prepare()
    (site.path / "imported/settings.toml").write_text(
        (site.path / "imported/settings.toml").read_text().replace("gm_only = true", ""))
    told(site.run("--apply")[40], "set_aside")
    make_characters(site)
    site.item(41, MONKEY, NOW + DAY, 2 * DAY, 40)
    site.old_sql()
    hand(site, 1, 41)
    hand(site, 2, 41)
    with Console("--data", site.folder.path) as console:
        console.ok("as Bob", "show me", "summon Late")
        pet = console.pet("Late")
        assert (pet["level"], pet["skills"][0]["key"]) == (81, "life_drain")
        assert pet["bonuses"] == {"hp": 30, "def": 20, "sp": 25}
        console.ok("as Alice")
        assert console.error("summon Late") == "no_such_pet"
    stop(site)
    assert site.our_sql("SELECT owner_id, place FROM m2pets_pet") == [["2", "sealed"]]
    assert site.our_sql("SELECT character_id, trouble FROM m2pets_report") == [["1", "inert_item"]]
