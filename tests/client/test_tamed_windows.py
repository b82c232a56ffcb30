"""Catches and keeps tamed pets by mouse, against a real server."""
import re

import pygame

import app
import chat
import item
import net
import player
import textTail
from hands import texts
from m2pets.window.play import Window
from m2pets.window.scenery import monster_places


def keep(me, species="poring", *commands):
    me.say(f"/pet grant {species} Jelly")
    me.right_click("Jelly")
    me.key(app.DIK_P)
    me.say(*commands)


def figures(me, name="Jelly"):
    """As the server has them."""
    return me.say(f"show pet {name}")


def read():
    return " ".join(texts())


def chance():
    return float(re.search(r"Chance: ([\d.]+)%", read())[1])


def held(key):
    return sum(stack["count"] for stack in player.bag.values() if stack["key"] == key)


def speech():
    return [textTail.above(vid) for vid in textTail.said]


def test_T10_T17_a_monster_is_clicked_wounded_caught_and_named(me):
    window = Window(me.client)

    def click_the_monster():
        me.client.look_around()
        place = next(place for monster, place in monster_places(me.client) if monster["vid"] == vid)
        window.take(pygame.event.Event(pygame.MOUSEMOTION, pos=place.center))
        window.take(pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT))
        window.paint()
        me.client.run_frame(2)
        me.client.settle()

    me.say("/level 15", "/item dew_laden_moss 80", "/item unripe_apple")
    me.right_click("dew_laden_moss")
    assert "Select a living monster first." in read() and not me.button("ui.try").is_enabled
    me.say("/spawn spore")
    vid = player.target_vid
    me.say("select wolf")
    click_the_monster()
    assert player.target_vid == vid and "Bear" in texts()
    unhurt = chance()
    click_the_monster()
    assert 20 <= unhurt < chance()
    me.right_click("unripe_apple")
    assert "Bear does not care for Unripe Apple." in read() and not me.button("ui.try").is_enabled
    me.catch("dew_laden_moss")
    tries = sum("The chance was" in line for line in chat.lines)
    assert "You have caught Spore!" in read() and held("dew_laden_moss") == 80 - tries
    me.write("Puff")
    me.push("ui.christen", "ui.yes")
    assert figures(me, "Puff")["is_named"] and player.target_vid == 0


def test_T3_a_hungry_pet_is_fed_at_once_and_a_full_one_after_a_warning(me):
    keep(me, "poring", "/item apple_juice 3", "/item honey", "/pet fullness 20")
    assert "Hungry: 20 / 100" in texts() and me.windows.mini.icon.widget.slots[0].is_glowing
    me.right_click("honey")
    assert chat.lines[-1] == "Jelly eats only Apple Juice."
    me.push("ui.feed_now")
    assert {"Peckish: 40 / 100", "Neutral: 300 / 1,000"} <= set(texts()) and held("apple_juice") == 2
    me.say("/pet fullness 100")
    me.right_click("apple_juice")
    assert "would lose 100 loyalty" in read() and "run away" not in read()
    me.push("ui.no")
    assert (figures(me)["loyalty"], held("apple_juice")) == (300, 2)
    me.say("/pet loyalty 60")
    me.push("ui.feed_now")
    assert "It would run away for good." in texts()
    me.push("ui.yes")
    me.say("wait 1")
    assert "Jelly has run away." in chat.lines and "You have no pets." in texts()


def test_T2_T3_T5_it_says_why_it_does_not_help(me):
    keep(me, "poring", "/item apple_juice 2", "/pet fullness 30", "/pet hp 0")
    assert re.search(r"Defeated: up in (5 min|4 min \d+ s)", read())
    me.push("ui.feed_now")
    assert "Ready to fight for you" in texts()
    me.say("/pet hp 0")
    me.push("ui.dismiss")
    me.say("/time 5m")
    assert "Ready to fight for you" in texts()
    me.push("ui.summon")
    me.say("/pet fullness 0")
    assert "Starving: it will not fight until it is fed" in texts()
    me.say("/pet fullness 50", "/level 20", "/pet level 31")
    assert "Too far above your level: it only hits back" in texts()


def test_T6_T8_T10_it_shows_its_skills_and_statuses_talks_and_dresses(me):
    keep(me, "lunatic", "/item silk_ribbon", "/pet status pet curse 600", "/pet loyalty 950")
    assert {"Lunatic, level 1", "Napalm Beat, level 1", "Gloria, level 1", "Cures", "Sleep", "Curse"} <= set(texts())
    assert not any(me.button(key).is_enabled for key in ("ui.christen", "ui.undress", "ui.skills"))
    me.push("ui.talk")
    assert speech() == ["Squeak! You are my very best friend!"]
    me.right_click("silk_ribbon")
    me.push("ui.yes")
    me.hover(me.at("Jelly"))
    assert "Wears: Silk Ribbon" in texts() and held("silk_ribbon") == 0
    me.push("ui.undress")
    assert not figures(me)["is_dressed"] and held("silk_ribbon") == 1


def test_T13_T14_an_oblivion_pet_gets_skills_by_mouse_by_chance_and_by_chat(me):
    me.say("/item necklace_of_oblivion 80", "/spawn bear")
    me.catch("necklace_of_oblivion")
    me.escape()
    me.right_click("Bear")
    me.key(app.DIK_P)
    assert texts().count("None yet") == 2
    assert item.names[me.windows.main.tamed.portrait.widget.slots[0].vnum] == "Oblivion Egg"
    me.push("ui.skills", "ui.by_chance", "ui.yes")
    assert "None yet" not in texts() and not me.windows.picker.is_open()
    me.push("ui.skills")
    assert len(texts(me.windows.picker.board)) == 57 + 5
    me.click_on("Venom Dust")
    me.click_on("Wind Walk")
    me.push("ui.learn", "ui.yes")
    assert chat.lines[-1] == "Bear now knows Venom Dust and Wind Walk."
    net.SendChatPacket("@petskill pierce gloria")
    me.client.settle()
    me.client.session.sync()  # the patch waits for no answer to a chat line
    me.client.settle()
    assert re.search(r"Pierce, level \d+ Support Gloria, level \d+", read())
    me.push("ui.christen")
    me.write("Bruno")
    me.push("ui.christen", "ui.yes")
    assert "Bruno" in texts() and not me.button("ui.christen").is_enabled


def test_it_travels_in_a_box_and_takes_a_name_scroll(me):
    keep(me, "poring", "/item transport_box", "/item pet_name_scroll")
    me.push("ui.dismiss")
    me.drag_onto("pet_name_scroll", "Jelly")
    me.write("fish")
    me.push("ui.rename", "ui.yes")
    me.drag_onto("transport_box", "Jellyfish")
    me.push("ui.yes")
    me.hover(me.at("Jellyfish"))
    assert re.search("Jellyfish Poring, level 1 .* Loots: Up to 10 items a trip The box lasts", read())
    assert not me.button("ui.feed_now").is_enabled
    me.push("ui.pets", "ui.unbox", "ui.yes", "ui.summon")
    assert figures(me, "Jellyfish")["summoned"]
