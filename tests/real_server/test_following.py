"""Every species keeps up with a running owner. The host takes a body's speed from its motion files."""
from concurrent.futures import ThreadPoolExecutor

import pytest

from crowd import BEAT_S, SPEED_CM_PER_S
from stock_player import ARRIVE, RUN
from scenes import go_to, rows_of

RUN_CM, LANES = 9000, 8
BEHIND_MAX_MS = 3000


def run_with_pet(gm, vnum, heading):
    """Gives what went wrong, or None."""
    pet = gm.until(lambda: gm.view.body_of(vnum))
    step, longest_ms = round(SPEED_CM_PER_S * BEAT_S), 0
    for _ in range(RUN_CM // step):
        gm.move(RUN, gm.body.x + heading * step, gm.body.y)
        gm.wait(BEAT_S)
        longest_ms = max(longest_ms, pet.move_ms)
    gm.move(ARRIVE, gm.body.x, gm.body.y)
    gm.wait(1)
    gap = abs(pet.x - gm.body.x)
    if gm.view.body_of(vnum) is not pet:  # a teleport shows it anew
        return f"{vnum} teleported"
    return f"{vnum} was {longest_ms} ms and {gap} cm behind" if longest_ms > BEHIND_MAX_MS or gap > 900 else None


def try_species(join, row, lane):
    gm = join("packet")
    go_to(gm, (700, 250 + 110 * lane))
    gm.say("/cannot_dead")
    gm.settle()
    gm.ask("command", text=f"grant {row['key']}")
    gm.until(lambda: gm.pets)
    gm.settle()
    assert gm.ask("summon", pet_id=gm.pet["id"]) == "summoned"
    first, *heroic = map(int, (row.get("mob_vnums") or row["mob_vnum"]).split("|"))
    faults = [run_with_pet(gm, first, 1)]
    for vnum in heroic:
        gm.set(stage="heroic", level=100)
        faults.append(run_with_pet(gm, vnum, -1))
    gm.log_out()
    return [f"{row['key']}: {fault}" for fault in faults if fault]


@pytest.mark.parametrize("table, count", [("species.csv", 14), ("companions.csv", 15), ("tamed.csv", 29)])
def test_each_species_follows_a_running_owner_without_a_teleport(join, table, count):
    rows = rows_of(table)
    assert len(rows) == count

    def try_lane(lane):
        return [fault for row in rows[lane::LANES] for fault in try_species(join, row, lane)]

    with ThreadPoolExecutor(LANES) as pool:
        assert sum(pool.map(try_lane, range(LANES)), []) == []
