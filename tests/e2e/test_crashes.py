"""Nothing that was paid for is lost when processes die."""
import os
import signal

import pytest

from driver import DAY_S, Console, eventually, processes_in


def test_f6_a_pet_raised_to_heroic_survives_the_death_of_every_process():
    with Console("--fresh") as console:
        console.start("Alice", level=90)
        console.hatch_and_summon()
        console.fill_bubbles()
        assert console.pet()["level"] == 2
        for level in (40, 80):
            console.ok(f"/pet level {level}")
            console.fill_bubbles()
            console.ok("/materials", "evolve")
        console.live_through(days=31)
        console.ok("/materials", "evolve", "/item protein_snack 7")
        console.use_new("berserker_book", "Bongo")
        console.ok("/kill 1000", "upgrade berserker")

        before = console.belongings()
        pet = before["pets"]["Bongo"]
        assert (pet["stage"], pet["level"], pet["mob_exp"], pet["summoned"]) == ("heroic", 81, 700, True)
        assert [(skill["key"], skill["level"]) for skill in pet["skills"]] == [("berserker", 2)]
        assert (before["gold"], before["items"]) == (100_000_000 - 100_000 - 2_000_000, {"protein_snack": 7})

        console.ok("/crash all")
        assert console.belongings() == before
        assert console.pet()["age_s"] == pytest.approx(31 * DAY_S, abs=600)


@pytest.mark.parametrize("kind, victims", [
    ("game", {"channel-1", "channel-2"}), ("db", {"m2pets-db"}), ("sql", {"mariadbd"}),
    ("all", {"channel-1", "channel-2", "m2pets-db", "mariadbd"})])
def test_f4_f5_after_each_kind_of_crash_everyone_is_back_and_can_pay(kind, victims, tmp_path):
    with Console("--fresh", env={**os.environ, "TMPDIR": str(tmp_path)}) as console:
        console.start("Bob")
        console.ok("channel 2")
        console.hatch("Boxed")
        console.use_new("transport_box", "Boxed")
        bobs = console.belongings()
        console.start("Alice")
        console.hatch_and_summon()
        console.ok("/pet level 30", "/kill 1000")
        alices, processes = console.belongings(), processes_in(tmp_path)

        console.ok(f"/crash {kind}")
        assert {name for name, pid in processes_in(tmp_path).items() if processes[name] != pid} == victims
        assert (console.me()["name"], console.belongings()) == ("Alice", alices)
        console.hatch("Second")
        console.ok("as Bob")
        assert (console.me()["channel"], console.belongings()) == (2, bobs)
        console.ok("unbox Boxed", "summon Boxed")


@pytest.mark.parametrize("victim", ["channel-1", "m2pets-db", "mariadbd"])
def test_a_kept_server_restarts_a_process_that_died(victim, running, gm):
    gm.ok("/kill 100")
    before, killed = gm.belongings(), processes_in(running.path)[victim]
    os.kill(killed, signal.SIGKILL)
    assert eventually(lambda: processes_in(running.path).get(victim, killed) != killed)
    gm.ok("channel 2")
    assert gm.belongings() == before


def test_a_seed_repeats_across_crashes_but_its_dice_do_not_start_over():
    def births():
        with Console("--fresh", "--seed", 5) as console:
            console.start("Alice")
            for name in ("First", "Second"):
                console.ok("/crash game")
                console.hatch(name)
            return [(pet["max_life_s"], pet["bonuses"], pet["size"]) for pet in map(console.pet, ("First", "Second"))]

    first, second = births()
    assert first != second and births() == [first, second]
