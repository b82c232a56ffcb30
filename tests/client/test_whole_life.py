"""Plays the stand-in client against a real server. Pets are handled by mouse alone; GM commands skip the grind."""
import os
import subprocess

import pygame

import app
import chat
import player
import wndMgr
from hands import centre, texts
from m2pets.client import world_messages as world
from m2pets.console import naming
from m2pets.layout import BIN
from m2pets.window.actor import Actor
from m2pets.window.client import client_on
from m2pets.window.play import Window

DAY_S = 86400


def count_of(key):
    return sum(stack["count"] for stack in player.bag.values() if stack["key"] == key)


def use_new(me, key, name="Bongo"):
    me.say(f"/item {key}")
    me.drag_onto(key, name)


def bag_slot(me, what):
    return me.client.game.interface.wndInventory.wndItem.slots[me.find(what)]


def hatch(me):
    me.say("/item meley_egg")
    me.right_click("meley_egg")
    me.write("Bo")
    assert "Price: 100,000 Yang" in texts() and "at least 4" in " ".join(texts())
    assert not me.button("ui.hatch").is_enabled
    me.write("ngo")
    me.push("ui.hatch", "ui.yes")
    assert (player.GetMoney(), count_of("meley_egg"), wndMgr.focus()) == (99900000, 0, None)
    me.right_click("Bongo")
    assert bag_slot(me, "Bongo").is_glowing
    me.click(me.slot(me.windows.mini.icon.widget))
    assert "Mini Meley (Young)" in texts()


def level_up(me):
    needed = me.pet("Bongo")["item_exp_needed"]
    me.say("/kill 100000", "/item gear:2000")
    me.push("ui.sacrifice")
    me.drag(me.at("gear:2000"), me.slot(me.windows.feed.slots.widget))
    promised = texts()
    me.push("ui.sacrifice_now", "ui.yes")  # most of it is wasted
    me.escape()
    pet = me.pet("Bongo")
    gained = needed + pet["item_exp"]
    assert pet["level"] == 2
    assert {f"Gains {gained} item EXP", "Reaches level 2", f"Wasted: {1000 - gained}"} <= set(promised)


def evolve(me, stage, *preparations):
    me.say(*preparations)
    if not me.pet("Bongo")["can_evolve"]:
        me.say("/kill 1000000000", "/item gear:100000000")
        me.push("ui.sacrifice")
        me.right_click("gear:100000000")
        me.push("ui.sacrifice_now", "ui.yes")
    assert me.windows.mini.icon.widget.slots[0].is_glowing
    me.push("ui.evolve")
    assert "0 / 10" in texts() and not me.button("ui.evolve_now").is_enabled
    me.say("/materials")
    me.push("ui.fill")
    assert len(me.windows.feed.tray.stacks) == 7
    me.push("ui.evolve_now")
    assert me.pet("Bongo")["stage"] == stage and not me.windows.feed.is_open()


def learn_and_forget(me):
    slot = me.windows.main.info.skills.slots[1].slot.widget
    me.say("/item restoration_book", "/item pet_revertus", "/item pet_destiny_orb")
    me.drag(me.at("restoration_book"), me.slot(slot))
    me.push("ui.yes")
    promised, gold = me.pet("Bongo").skill_in(1)["next_value"], player.GetMoney()
    me.press_plus(slot)
    assert {f"Next level: {promised:,} HP", "Price: 2,000,000 Yang"} <= set(texts())
    me.push("ui.yes")
    assert (me.pet("Bongo").skill_in(1)["value"], player.GetMoney()) == (promised, gold - 2000000)
    me.drag(me.at("pet_revertus"), me.slot(slot))
    me.push("ui.no")
    assert me.pet("Bongo")["skills"]
    me.drag(me.at("pet_revertus"), me.slot(slot))
    me.push("ui.yes", "ui.identify", "ui.yes")
    assert not me.pet("Bongo")["skills"] and me.pet("Bongo")["type"] and "Type unknown" not in texts()


def feed(me):
    me.hatch("Lunch")
    me.say("/pet max_life_s 1728000", "/pet life_s 1800")
    assert any(line.startswith("Bongo will die in") for line in texts(me.windows.warnings.window.board))
    me.push("ui.show", "ui.feed")
    me.right_click("Lunch")
    assert "Gains 14 h 24 min of life" in texts()
    me.push("ui.feed_now", "ui.yes")
    assert [pet["name"] for pet in me.windows.pets.all()] == ["Bongo"]
    me.escape()
    use_new(me, "protein_snack")
    assert "Gains 19 d 9 h of life" in texts() and any(text.startswith("Wasted: 14 h") for text in texts())
    me.push("ui.yes")
    assert me.pet("Bongo")["life_s"] == 20 * DAY_S and not me.windows.warnings.window.is_open()


def die_and_revive(me):
    me.say("/time 21d")
    assert bag_slot(me, "Bongo").is_red and not me.windows.mini.board.IsShow()
    age_s = me.pet("Bongo")["age_s"]
    me.right_click("Bongo")
    assert "0 / 5" in texts() and not me.button("ui.revive").is_enabled
    me.say("/item divine_protein_bites 7")
    me.push("ui.revive", "ui.yes")
    assert count_of("divine_protein_bites") == 2 and me.pet("Bongo")["age_s"] // 60 - age_s * 8 // 600 in (0, 1)


def enchant_and_rename(me):
    use_new(me, "enchant_pet")
    me.push("ui.enchant", "ui.yes")
    assert count_of("enchant_pet") == 0 and me.pet("Bongo")["type"] == 0
    use_new(me, "pet_name_scroll")
    me.write(" Jr")
    wndMgr.focus().on_return()
    me.client.settle()
    me.push("ui.yes")
    assert me.pet("Bongo Jr")["level"] == 81


def trade(me):
    use_new(me, "transport_box", "Bongo Jr")
    me.push("ui.yes")
    party = me.client.console.party
    giver = party.me()
    offers = naming.offers(giver, ["Bongo Jr"])
    me.say(f"as To{giver.name}", "/level 105")
    giver.call(world.OfferTrade, to=party.me().name, items=offers)
    party.me().sync()
    me.client.settle()
    me.hover(me.slot(me.client.game.interface.offer.wndItem))
    assert {"Bongo Jr", "Heroic, level 81"} <= set(texts()) and not me.windows.pets.all()
    party.me().call(world.AcceptTrade, giver=giver.name)
    me.key(app.DIK_P)
    me.push("ui.pets", "ui.unbox", "ui.yes", "ui.summon")
    me.say("warp 2")
    assert me.pet("Bongo Jr")["summoned"] and me.windows.mini.board.IsShow()


def test_a_whole_life_by_clicks_and_drags(me):
    hatch(me)
    level_up(me)
    evolve(me, "wild", "/pet level 40")
    evolve(me, "valiant", "/pet level 80")
    evolve(me, "heroic", "/pet age_s 2700000")
    learn_and_forget(me)
    feed(me)
    die_and_revive(me)
    enchant_and_rename(me)
    trade(me)


def test_A3_a_refusal_is_told_in_the_players_language(server):
    with client_on(server, language="de") as client:
        me = Actor(client)
        me.say("as Klaus", "/gold 100000")
        me.hatch("Bongo")
        me.right_click("Bongo")
        use_new(me, "haste_book")
        assert chat.lines[-1] == "Bongo kann auf der Stufe Jung keine Fertigkeiten lernen."


def test_a_box_that_is_given_away_leaves_the_list(me):
    me.hatch("Bongo")
    use_new(me, "transport_box")
    me.push("ui.yes")
    name = me.client.session.name
    me.say(f"as For{name}", f"as {name}")
    assert me.pet("Bongo")["boxed"]
    me.say(f"give Bongo For{name}")
    assert me.windows.pets.all() == []


def test_the_window_takes_pygames_events(me):
    window = Window(me.client)

    def send(kind, **fields):
        window.take(pygame.event.Event(kind, fields))
        me.client.settle()
        window.paint()

    def click(point, button=pygame.BUTTON_LEFT):
        send(pygame.MOUSEMOTION, pos=point)
        send(pygame.MOUSEBUTTONDOWN, button=button)
        send(pygame.MOUSEBUTTONUP, button=button)

    def enter(text):
        send(pygame.TEXTINPUT, text=text)
        send(pygame.KEYDOWN, key=pygame.K_RETURN)

    send(pygame.KEYDOWN, key=pygame.K_RETURN)
    enter("/item monkey_egg")
    click(me.at("monkey_egg"), pygame.BUTTON_RIGHT)
    enter("Bongo")
    click(centre(me.button("ui.yes")))
    click(me.at("Bongo"), pygame.BUTTON_RIGHT)
    send(pygame.KEYDOWN, key=pygame.K_p)
    assert "Dismiss" in texts()
    send(pygame.KEYDOWN, key=pygame.K_ESCAPE)
    assert not me.windows.main.is_open()


def play_in_window(*arguments, **environment):
    clean = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "VIDEODRIVER"))}
    return subprocess.run([BIN / "m2pets", "play", "--fresh", "--window", *arguments], env=clean | environment,
                          capture_output=True, text=True, timeout=120)


def test_the_command_runs_a_script_in_the_window(tmp_path):
    (tmp_path / "script").write_text("as Alice\nshow me\nquit\n")
    done = play_in_window("--transport", "chat", "--language", "ar", tmp_path / "script", SDL_VIDEODRIVER="dummy")
    assert (done.returncode, done.stderr) == (0, "")


def test_without_a_display_the_command_says_so():
    done = play_in_window(SDL_VIDEODRIVER="x11")
    assert done.returncode == 1 and "Without --window" in done.stderr
