"""Other rule sets, and changing the rules of a running server."""
import shutil

import pytest

from driver import DAY_S, Console, m2pets
from m2pets.layout import SHARE

EXAMPLES = SHARE / "rules/examples"


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def folder(folder):
    """With rules of its own."""
    shutil.copytree(SHARE / "rules", folder.path.parent / "my rules")
    edit(folder.config_file, '# rules = "my-rules"', 'rules = "../my rules"')
    return folder


def test_the_extended_rules_add_a_species_a_stage_a_slot_and_a_bonus():
    with Console("--fresh", "--rules", EXAMPLES / "extended") as console:
        console.start("Alice", level=120)
        bare_attack = console.me()["attack"]
        console.hatch_and_summon("ember_fox")
        console.ok("/pet level 105", "/pet stage heroic", f"/pet age_s {91 * DAY_S}")
        console.fill_bubbles()
        console.ok("/materials", "evolve", "/pet level 120")
        for skill in ("keen_edge", "haste", "drill", "range"):
            console.use_new(f"{skill}_book", "Bongo")
        pet = console.pet()
        assert (pet["stage"], pet["level"], len(pet["skills"])) == ("champion", 120, 4)
        assert console.me()["attack"] == bare_attack + bare_attack * pet["bonuses"]["attack"] // 1000 > bare_attack
        console.ok("dismiss", "/time 100d")
        assert console.pet()["life_s"] == pytest.approx(pet["life_s"], abs=120)


def test_under_the_immortal_rules_a_pet_ages_and_never_dies():
    with Console("--fresh", "--rules", "immortal", cwd=EXAMPLES) as console:
        console.start("Alice")
        console.hatch_and_summon()
        console.ok("/time 1000d")
        assert (console.pet()["summoned"], console.pet()["age_s"] // DAY_S) == (True, 1000)


def test_a_reload_reaches_both_channels_and_a_bad_one_changes_nothing(running, gm):
    def exp_from_a_kill(channel):
        before = gm.ok(f"channel {channel}", "show pet")["mob_exp"]
        return gm.ok("/kill 1000", "show pet")["mob_exp"] - before

    settings = running.path.parent / "my rules/settings.toml"
    gm.ok("/pet level 30")
    edit(settings, "kill_share_percent = 70", "kill_share_percent = 90")
    edit(settings.with_name("items.csv"), "protein_snack,Protein Snack", "biscuit,Biscuit")
    assert m2pets("rules", "reload", "--data", running.path).returncode == 0
    assert gm.ok("/item biscuit", "show items")["uses"]["snack"] == ["biscuit"]
    assert [exp_from_a_kill(channel) for channel in (2, 1)] == [900, 900]

    edit(settings, "kill_share_percent = 90", "kill_share_percent = 10")
    edit(settings, "skill_level_max", "skill_levl_max")
    for command in ("reload", "check"):
        done = m2pets("rules", command, "--data", running.path)
        assert done.returncode == 1 and "skill_levl_max" in done.stdout + done.stderr
    assert gm.error("/pet reload") == "rules_rejected"
    assert [exp_from_a_kill(channel) for channel in (2, 1)] == [900, 900]


def test_bad_rules_stop_the_start_and_name_the_mistake(tmp_path):
    rules = shutil.copytree(SHARE / "rules", tmp_path / "rules")
    assert m2pets("rules", "check", rules).returncode == 0
    edit(rules / "materials.csv", "shiriken", "shuriken")
    for done in (m2pets("rules", "check", rules), m2pets("play", "--fresh", "--rules", rules)):
        assert done.returncode == 1 and "materials.csv" in done.stdout + done.stderr
