"""The cases of docs/support.md, from the shell and as a GM, for players who are online and who are not."""
import json

import pytest

from scenes import BOX, SEAL, hatch, summon_new_pet


@pytest.fixture(params=["shell", "gm"])
def support(request, server, join):
    """Runs a command in either form, and gives the line about the pet."""
    if request.param == "shell":
        return lambda command, *words: server.m2pets(
            "pet", *{"owner": ["find", "--owner"], "find": ["find", "--name"]}.get(command, [command]), *words)
    gm = join()
    gm.log_in(channel=2)
    gm.wait(1)
    return lambda command, *words: gm.type(f"/pet {command.replace('-', '_')} {' '.join(map(str, words))}", "#")


def seal_ids(player):
    return [seal.pet_id for seal in player.view.stacks(SEAL)]


@pytest.mark.parametrize("is_online", [True, False])
def test_a_pet_is_found_reissued_moved_and_brought_back(support, join, is_online):
    alice, bob = join("packet"), join("packet")
    name = f"Pet{alice.id}"
    summon_new_pet(alice, name)
    pet_id = alice.pet["id"]

    def meanwhile(*words):
        for player in (alice, bob):
            player.settle() if is_online else player.log_out()
        line = support(*words)
        for player in (alice, bob):
            is_online or player.log_in()
            player.settle()
        return line

    line = meanwhile("owner", alice.name)
    assert f"#{pet_id} {name}: monkey, level 1" in line and f"owner {alice.name} ({alice.id})" in line
    assert line == support("find", name.lower()) and line.strip() in support("show", pet_id)

    meanwhile("reissue", pet_id)
    alice.until(lambda: seal_ids(alice) == [pet_id])
    assert alice.view.body_named(name)

    assert f"owner {bob.name}" in meanwhile("move", pet_id, bob.name)
    bob.until(lambda: seal_ids(bob) == [pet_id])
    alice.until(lambda: not seal_ids(alice) and not alice.pets and not alice.view.body_named(name))

    summon_new_pet_beside(bob, pet_id)
    assert bob.ask("feed", [next(seal for seal in bob.view.stacks(SEAL) if seal.pet_id == pet_id)]) == "fed"
    assert f"owner {alice.name}" in meanwhile("bring-back", pet_id, alice.name)
    alice.until(lambda: seal_ids(alice) == [pet_id])
    alice.use(alice.view.stacks(SEAL)[0])
    alice.until(lambda: alice.view.body_named(name))


def summon_new_pet_beside(player, other_id):
    hatch(player, "Glutton")
    new_id, = set(player.pets) - {other_id}
    assert player.ask("summon", pet_id=new_id) == "summoned"
    player.set(life_s=1000)


def test_the_doctor_finds_a_box_that_was_reissued_behind_its_holders_back(server, join):
    alice, bob = join("packet"), join("packet")
    hatch(alice)
    pet_id = alice.pet["id"]
    assert alice.ask("use", [alice.conjure(BOX)], pet_id=pet_id) == "boxed"
    alice.settle()
    server.m2pets("pet", "reissue", pet_id, bob.name)
    bob.until(lambda: seal_ids(bob) == [pet_id])
    alice.does(lambda: alice.use(alice.view.stacks(BOX)[0]), "/mypet yes")
    alice.say("/mypet yes")
    alice.until(lambda: not alice.view.count(BOX))
    alice.settle()

    def findings():
        report = json.loads(server.m2pets("doctor", "--json", status=None))
        assert [check for check in report["checks"] if not check["ok"]] == []
        return [finding for group in report["troubles"] for finding in group["findings"]
                if group["trouble"] == "inert_item" and finding["pet_id"] == pet_id]

    finding, = alice.until(findings)
    server.m2pets("doctor", "--dealt-with", finding["key"], status=None)
    assert not findings()
