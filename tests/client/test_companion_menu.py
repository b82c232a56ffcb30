"""Works the companion's menu by mouse, against a real server."""
import contextlib
from pathlib import Path

import app
import chat
import player
from hands import texts
from m2pets.server.handle import started_server
from m2pets.window.actor import Actor
from m2pets.window.client import client_on

RULES = Path(__file__).resolve().parents[2] / "rules"


def deploy(me, species="snow_bear", *commands):
    me.say(f"/grant {species} Teddy")
    me.key(app.DIK_P)
    me.push("ui.deploy")
    me.say(*commands)


def figures(me):
    """As the server has them."""
    return me.say("show pet Teddy")


def book(me, key):
    return me.windows.main.companion.books.slots[key].slot.widget


def books_with_a_plus(me):
    return [key for key in me.windows.main.companion.books.slots if book(me, key).slots[0].has_plus]


def page_text(me):
    return " ".join(texts(me.windows.main.board))


@contextlib.contextmanager
def playing_under(folder, setting):
    (folder / "settings.toml").write_text(f'base = "{RULES}"\n{setting}\n')
    with started_server(None, folder) as server, client_on(server) as client:
        me = Actor(client)
        me.say("as Owner")
        yield me


def test_C1_C2_C4_without_one_the_list_says_what_to_do_next(me):
    me.key(app.DIK_P)
    assert "You have no companion." in texts() and "Humane Smugglers" in page_text(me)
    me.say("/pet earn_token")
    assert "Take your token to the Animal Smuggler" in page_text(me)
    me.say("/pet adopt snow_bear Teddy")
    assert {"Snow Bear, level 0", "420 to 525", "10,000 / 10,000", "Power: 100%"} <= set(texts())
    me.push("ui.enchant")
    assert "This tab is for pets that hatch from eggs." in texts()
    me.push("ui.info", "ui.deploy")
    me.say("/pet hand_back")
    assert "Take your token" in page_text(me) and not me.windows.mini.board.IsShow()


def test_C8_C9_points_are_spent_as_promised_and_reset(me):
    deploy(me)
    assert books_with_a_plus(me) == [] and not me.button("ui.reset").is_enabled
    me.say("/pet level 2")
    assert books_with_a_plus(me) == ["stamina", "attack", "speed", "health"] and texts().count("Locked") == 1
    assert "Points to spend: 2" in texts() and me.windows.mini.icon.widget.slots[0].is_glowing
    me.hover(me.slot(book(me, "ability")))
    assert "Ability is locked for Teddy." in texts()
    for key, promise in (("attack", "After: 462 to 578"), ("stamina", "After: 1 h 6 min")):
        me.press_plus(book(me, key))
        assert promise in texts()
        me.push("ui.yes")
    assert chat.lines[-1] == "Teddy now has 1 in Stamina." and books_with_a_plus(me) == []
    assert (figures(me)["blow_max"], figures(me)["max_stamina_s"], texts().count("1 / 10")) == (578, 3960, 2)
    me.push("ui.reset", "ui.no")
    assert figures(me)["unspent_points"] == 0
    me.push("ui.reset", "ui.yes")
    assert figures(me)["unspent_points"] == 2 and "420 to 525" in texts()


def test_C5_C6_C7_it_tires_rests_and_goes_out_again(me):
    deploy(me, "mountain_llama", "/time 7m")
    assert {"Power: 94.5%", "+23.6% earth defence and damage"} <= set(texts())
    me.say("/time 53m")
    assert "Exhausted: ready in 3 min" in page_text(me) and not me.button("ui.deploy").is_enabled
    assert not me.windows.mini.board.IsShow() and not me.windows.warnings.window.is_open()
    me.say("/time 4m")
    me.push("ui.deploy")
    assert figures(me)["summoned"] and me.windows.mini.board.IsShow()
    me.push("ui.recall")
    assert not figures(me)["summoned"] and chat.lines[-1] == "Teddy has left your side."


def test_C15_stance_and_skins(me):
    deploy(me)
    assert not me.button(">").is_enabled
    me.push("stance.passive")
    assert figures(me)["stance"] == "passive"
    me.push("stance.assist")
    assert figures(me)["stance"] == "assist"
    me.say(*[f"/pet grant_skin {skin}" for skin in ("black_bear", "white_lion", "phoenix")])
    for sign, key, name in ((">", "black_bear", "Black Bear"), (">", "phoenix", "Phoenix"), (">", None, "None"),
                            ("<", "phoenix", "Phoenix")):
        me.push(sign)
        assert figures(me)["skin"] == key and name in texts()


def test_C14_a_fight_moves_its_HP_and_XP(me):
    deploy(me, "iron_boar", "/level 72", "warp 2", "attack ice_golem")
    me.click(me.slot(me.windows.mini.icon.widget))
    for _ in range(20):
        me.say("wait 1")
        if "20,000 / 20,000" not in texts():
            break
    pet = me.pet("Teddy")
    assert pet["mob_exp"] > 0 and pet.companion["hp"] < 20000
    assert {f"{pet.companion['hp']:,} / 20,000", f"{pet['mob_exp']} / 6,000"} <= set(texts())


def test_A1_it_takes_turns_with_a_growth_pet(me):
    me.hatch("Bongo")
    deploy(me)
    me.push("ui.pets", "ui.summon")
    assert not figures(me)["summoned"] and "You have no companion." not in texts()
    me.push("ui.info", "ui.feed", "ui.pets", "ui.deploy")
    assert figures(me)["summoned"] and not me.windows.feed.is_open()
    me.push("ui.revive")
    assert "Bongo is alive." in texts()


def test_C8_a_reset_names_its_price_before_it_takes_it(tmp_path):
    with playing_under(tmp_path, "companion_reset_yang = 250000") as me:
        deploy(me, "snow_bear", "/pet level 1", "train speed")
        me.push("ui.reset")
        assert chat.lines[-1] == "You need 250,000 Yang."
        me.say("/gold 300000")
        me.push("ui.reset")
        assert "Price: 250,000 Yang" in texts() and player.GetMoney() == 300000
        me.push("ui.yes")
        assert (player.GetMoney(), figures(me)["unspent_points"]) == (50000, 1)


def test_a_server_without_companions_is_not_said_to_have_a_quest(tmp_path):
    with playing_under(tmp_path, "companions = false") as me:
        me.key(app.DIK_P)
        assert "You have no pets." in texts() and "companion" not in page_text(me)
