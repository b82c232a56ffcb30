"""Nothing is guessed silently, and no pet is made weaker silently."""
import pytest

from driver import m2pets
from old_site import told

WITH_LEVELS = "".join(f"{level}\t{300 * level}\n" for level in range(1, 121))


def test_a_drafted_mapping_is_refused_until_every_question_is_answered(make_site):
    site = make_site("public")
    site.pet(1, seal=55711, skill0=6, skill0lv=1)
    site.old_sql("CREATE TABLE item_award LIKE item; CREATE TABLE offline_shop LIKE item")
    site.ok("draft", site.old)
    assert 'add_on_tables = ["? offline_shop"]' in site.mapping.read_text()
    site.mapping.write_text(site.mapping.read_text().replace('"? offline_shop"', ""))
    assert "still to come" in site.command("run", "--stopped-at", "2099-01-01 06:00").stderr
    for no_time in "0", "20270131", "6:00":
        assert "expected a time such as" in site.command("run", "--stopped-at", no_time).stderr
    assert "immortal: tenths of a second" in site.mapping.read_text()
    asked = site.refused("run")
    for question in ["code_page", "affect_types", "level_max", "level_exp", "evolves_at", "bonus2", "seal 55711",
                     "skill 6"]:
        assert f": {question}: " in asked
    assert "exists already" in site.refused("draft", site.old)


def test_mistakes_are_named(make_site):
    site = make_site("public")
    site.pet(1, skill0=6, skill0lv=1)
    site.answer()
    sound = site.mapping.read_text()
    for right, wrong, cause in [
            ("level_max =", "levl_max =", 'did you mean "level_max"'), ('"CP1250"', '"Polish"', "iconv does not know"),
            ('"berserker"', '"berserk"', "not a key in the rules' skills.csv"), ('"40, 60, 80"', '"40, 60"', "three"),
            ('level_exp = "ours"', 'level_exp = "1,200 1,500"', "plain digits"), ('"item"', '"items"', "no table"),
            ('6 = "ours"', '6 = "1, 2"', "one for each of 20"), (f'"{site.old}"', '"playr"', "no database"),
            ('"new_petsystem"', '"affect"', "it lacks"), ('"MAX_SP"', '"max_hp"', "another bonus"),
            ('"spider"', '"spyder"', 'did you mean "spider"'), ('"40, 60, 80"', '"40,60,80"', "space after each comma"),
            ('"559"', '["none", 559]', "plain digits"), ('level_exp = "ours"', "level_exp = []", "is empty"),
            ('level_exp = "ours"', "level_exp = 0", "none for level 1"),
            ('level_exp = "ours"', f'level_exp = """{WITH_LEVELS}"""', "falls from 300 to 2 at level 3"),
            ('level_exp = "ours"', f'level_exp = "{"800 1 500 " * 60}"', "falls from 800 to 1 at level 2"),
            ("[bonuses]", '[columns.item]\nattr_value0 = "attrvalue0"\n[bonuses]', "no column of the stock item table"),
            ("[bonuses]", '[columns.shop.items]\nvnum = "a"\n[bonuses]', "needs quotes")]:
        site.mapping.write_text(sound.replace(right, wrong))
        assert cause in site.refused("run", "--apply")
    assert ["playr"] not in site.old_sql("SHOW DATABASES")


def test_weaker_pets_stop_the_import_and_the_drafted_rules_cure_them(make_site):
    site = make_site("public")
    site.pet(1, level=110, evolution=3, skill0=6, skill0lv=20)
    site.pet(2, owner=3, level=50, evolution=1, exp=450)
    site.answer(bonuses_bonus1="ATT_GRADE_BONUS", bonuses_bonus2="ATTBONUS_MONSTER", skill_values_6="20",
                level_exp="0 " + "1000 " * 120)
    before = site.old_data()
    pets = site.run()
    told(pets[1], "weaker", "levels end at 105", "no bonus for its bonus2", "berserker gives 8 where it gave 20",
         "also run while it is not summoned")
    told(pets[2], "weaker", "takes more EXP", "cannot be summoned", "evolves later")
    assert "would come out weaker" in site.refused("run", "--apply")
    assert site.old_data() == before
    assert site.our_sql("SELECT COUNT(*) FROM m2pets_pet UNION ALL SELECT COUNT(*) FROM m2pets_import") == [["0"]] * 2

    site.use_drafted_rules()
    assert m2pets("rules", "check", site.path / "imported").returncode == 0
    assert [line["result"] for line in site.run("--apply").values()] == ["kept", "kept"]


def test_a_later_level_that_takes_more_exp_is_weaker_too(make_site):
    site = make_site("pet")
    site.pet(1, pet_level=10)
    site.pet(2, pet_level=51, pet_nick="Past")
    site.answer(level_exp="1000000 " * 50 + "9000000000 " * 55)
    pets = site.run()
    told(pets[1], "weaker", "level 50 takes more EXP")
    told(pets[2], "kept")


def test_rules_are_drafted_again_over_the_same_base_and_a_failed_draft_leaves_nothing(make_site):
    site = make_site("public")
    site.pet(1, skill0=6, skill0lv=20)
    site.prepare(bonuses_bonus2="ATTBONUS_MONSTER", skill_values_6="20")
    first = site.mapping.read_text()
    site.mapping.write_text(first.replace('"ATTBONUS_MONSTER"', '"ATT_GRADE_BONSU"'))
    assert 'did you mean "ATT_GRADE_BONUS"' in site.refused("rules", "again")
    site.mapping.write_text(first.replace('"ATTBONUS_MONSTER"', '"ATT_GRADE_BONUS"'))
    assert "is an earlier draft" in site.ok("rules", "again")
    bases = [(site.path / name / "settings.toml").read_text().splitlines()[1] for name in ("imported", "again")]
    assert bases[0] == bases[1]
    assert [row["id"] for row in site.report("again/bonuses.add.csv")] == ["4"]


@pytest.mark.parametrize("gates", ["40, 81, 81", "50, 90, 105"])
def test_the_drafted_stages_are_the_stated_ones(make_site, gates):
    site = make_site("growth_pet")
    site.pet(1)
    site.prepare(evolves_at=gates)
    assert ", ".join(row["at_level"] for row in site.report("imported/stages.csv")[1:]) == gates
    told(site.run()[1], "kept")


@pytest.mark.parametrize("kind, column", [("public", None), ("pet", "pet_vnum")])
def test_a_seal_outside_the_usual_range_is_asked_about(make_site, kind, column):
    site = make_site(kind)
    for old_id in 1, 2:
        site.pet(old_id, seal=93001, **({column: 93001} if column else {}))
    site.row(3, **({column: 1009} if column else {}))
    site.item(3, 1009)  # a dagger with the id of a destroyed seal
    site.answer()
    assert "seal 93001: replace the ?" in site.refused("run")
    site.mapping.write_text(site.mapping.read_text().replace('93001 = "?"', '93001 = "nemere"'))
    assert site.run()[1]["species"] == "nemere"


def test_a_seal_that_the_mapping_lacks_is_named_and_left_alone(make_site):
    site = make_site("public")
    site.pet(1, seal=55750)
    site.item(2, 55750, 1, 10)
    site.answer(species_55750="monkey")
    site.mapping.write_text(site.mapping.read_text().replace('55750 = "monkey"', ""))
    before = site.old_data()
    told(site.run("--apply")[1], "set_aside", "^its seal 55750 is not in the mapping")
    assert (site.old_data(), site.void) == (before, {})


def test_the_fork_with_its_own_skills_gets_no_guess_for_them(make_site):
    site = make_site("four_slots")
    site.pet(1, skill3=2, skill3lv=10)
    site.ok("draft", site.old)
    assert '[skills]\n2 = "?"' in site.mapping.read_text()


def test_the_old_database_may_be_on_another_server_than_a_private_one(make_site):
    site = make_site("pet")
    site.pet(1)
    site.folder.config_file.rename(site.path / "host.toml")
    site.folder.write_config()
    site.ok("draft", site.old, "--connection", "host.toml")
    site.mapping.write_text(site.mapping.read_text().replace('"? ', '"').replace('"?"', '"none"'))
    told(site.run("--apply")[1], "kept")
    assert site.sockets(1)[1] == 1
    assert "Imported already: 1 kept" in site.ok("run")
