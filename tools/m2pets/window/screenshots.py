"""`make screenshots`: plays through every window on a throwaway server, and saves a picture of each."""
import sys
from pathlib import Path
from typing import Iterator

import pygame

import app
import ui
import uiToolTip
import wndMgr
from hands import centre
from m2pets.client import world_messages as world
from m2pets.console import naming
from m2pets.server.handle import Server, started_server
from m2pets.window.actor import Actor
from m2pets.window.client import Client, client_on
from m2pets.window.painter import new_screen, paint_windows, rect_of
from m2pets.window.scenery import GROUND, STRIP, paint_scenery

# A name, and the windows to show, or the client for its scenery. An empty list means the open tooltip.
Scene = tuple[str, list[ui.Window] | Client]

MARGIN = 6
NAMES = {"ar": ("بونغو", "جمرة", "ميشو", "لؤلؤة", "سحابة")}
USUAL_NAMES = ("Bongo", "Ember", "Webster", "Pearl", "Cloud")


def _youth(me: Actor, name: str) -> Iterator[Scene]:
    main, feed = me.windows.main.board, me.windows.feed.board
    me.key(app.DIK_P)
    yield "no-pets", [main]
    me.key(app.DIK_P)
    me.say("/item monkey_egg")
    me.right_click("monkey_egg")
    me.write(name)
    yield "hatch", [me.windows.naming.board]
    me.push("ui.hatch", "ui.yes")
    me.right_click(name)
    me.say("/pet max_life_s 1036800", "/pet life_s 345600", "/pet age_s 460000", "/pet level 40", "/kill 2000000",
           "/item spider_egg", "/item razador_egg", "/item protein_snack 5", "/item tasty_treat 4", "/item gear:90000")
    me.key(app.DIK_P)
    me.push("ui.feed")
    yield "feed-empty", [feed]
    for food in ("spider_egg", "razador_egg", "protein_snack"):
        me.right_click(food)
    yield "feed", [feed]
    me.push("ui.sacrifice")
    for gift in ("gear:90000", "tasty_treat"):
        me.right_click(gift)
    yield "item-exp", [feed]
    me.push("ui.sacrifice_now", "ui.yes")
    me.say("/kill 9000000", "/item young_pet_book 10", "/item spider_egg_sack 12", "/item shiriken 4",
           "/item white_hairband_plus 10", "/item black_uniform_plus 5")
    me.push("ui.evolve")
    yield "evolve-missing", [feed]
    me.say("/materials")
    me.push("ui.fill")
    x, y = _bag(me).GetGlobalPosition()
    me.drag((x + 40, y + 18), (rect_of(main).right + 40, y + 18))
    yield "evolve", [feed, main, _bag(me)]
    me.push("ui.evolve_now")
    me.say("/item pet_name_scroll")
    me.drag_onto("pet_name_scroll", name)
    me.write("\b" * (len(name) - 2))
    yield "rename", [me.windows.naming.board]
    me.escape()


def _prime(me: Actor, name: str) -> Iterator[Scene]:
    main, info = me.windows.main.board, me.windows.main.info
    me.say("/pet level 92", "/pet stage heroic", "/pet slots 2", "/pet age_s 4000000", "/kill 480000000",
           "/pet item_exp 20000000", "/item pet_destiny_orb", "/item restoration_book", "/item light_as_a_feather_book")
    me.push("ui.identify", "ui.yes")
    slots = [one.slot.widget for one in info.skills.slots]
    me.drag(me.at("restoration_book"), me.slot(slots[0]))
    me.push("ui.yes")
    me.say(*["upgrade restoration"] * 11)
    me.hover((0, 0))
    yield "info", [main]
    me.hover(centre(info.exp))
    yield "exp-tooltip", []
    me.hover(me.slot(slots[0]))
    yield "skill-tooltip", []
    me.press_plus(slots[0])
    me.hover((0, 0))
    yield "question", [me.windows.orders.question.board]
    me.push("ui.no")
    me.drag(me.at("light_as_a_feather_book"), me.slot(slots[1]))
    me.push("ui.yes")
    yield "mini", [me.windows.mini.board]
    me.hover(me.at(name))
    yield "seal-tooltip", []


def _others(me: Actor, names: tuple[str, ...]) -> Iterator[Scene]:
    main = me.windows.main.board
    for name, species in zip(names[1:], ("meley", "spider", "nessie")):
        me.hatch(name, species)
    me.say("/item enchant_pet 3", "/item transport_box", "/item divine_protein_bites 6")
    me.drag_onto("enchant_pet", names[1])
    me.push("ui.enchant", "ui.yes")
    yield "enchant", [main]
    me.drag_onto("transport_box", names[3])
    me.push("ui.yes")
    me.push("ui.info")
    me.right_click(names[2])
    me.say("/pet level 37", "/pet age_s 3700000", "/pet life_s 3000")
    yield "warning", [me.windows.warnings.window.board]
    me.right_click(names[0])
    me.say("/time 1h")
    me.push("ui.revive")
    yield "revive", [main]
    me.push("ui.pets")
    yield "pets", [main]


def _trade(me: Actor, box_name: str, partner: str) -> Iterator[Scene]:
    party = me.client.console.party
    giver = party.me()
    offers = naming.offers(giver, [box_name])
    me.say(f"as {partner}")
    giver.call(world.OfferTrade, to=partner, items=offers, gold=0)
    party.me().sync()
    me.client.settle()
    assert me.client.game
    me.hover(me.slot(me.client.game.interface.offer.wndItem))
    yield "trade-tooltip", []


def _companion(me: Actor, name: str, other_name: str) -> Iterator[Scene]:
    main = me.windows.main.board
    me.say(f'/grant mountain_llama "{name}"')
    me.key(app.DIK_P)
    me.push("ui.deploy")
    me.say("/pet level 7", "train stamina", "train ability", *["train attack"] * 3,
           "/pet mob_exp 27000", "/pet grant_skin phoenix", "/pet stamina_s 2900", "/pet hp 6200")
    me.hover((0, 0))
    yield "companion", [main]
    yield "companion-mini", [me.windows.mini.board]
    me.press_plus(me.windows.main.companion.books.slots["ability"].slot.widget)
    me.hover((0, 0))
    yield "companion-train", [me.windows.orders.question.board]
    me.push("ui.no")
    me.hatch(other_name)
    me.push("ui.pets")
    yield "companion-pets", [main]
    me.say("/pet hand_back", "/pet adopt aura_parrot")
    me.click(me.slot(me.windows.main.listing.rows[0].icon.widget))
    me.push("ui.deploy")
    me.say("/pet level 3", *["train ability"] * 2, "/pet stamina_s 10", "/time 1m")
    me.hover((0, 0))
    yield "companion-resting", [main]


def _standard_pet(me: Actor, name: str) -> Iterator[Scene]:
    main = me.windows.main.board
    me.say("/item unripe_apple 60", "/item apple_juice 5", "/item backpack", "/spawn poring")
    me.right_click("unripe_apple")
    yield "capture", [me.windows.capture.board]
    me.catch("unripe_apple")
    me.write(name)
    yield "caught", [me.windows.naming.board]
    me.push("ui.christen", "ui.yes")
    me.right_click(name)
    me.say("/pet level 34")
    full = me.say("show pet " + name)
    me.say(f"/pet mob_exp {full['mob_exp_needed'] // 3}", f"/pet hp {full['max_hp'] * 2 // 3}",
           f"/pet sp {full['max_sp'] * 4 // 5}", "/pet loyalty 780", "/pet fullness 22",
           "/pet status pet blessing 200", "/pet status pet agility_up 95", "/pet status pet curse 30")
    me.drag_onto("backpack", name)
    me.push("ui.yes")
    me.key(app.DIK_P)
    me.hover((0, 0))
    yield "tamed", [main]
    yield "tamed-mini", [me.windows.mini.board]
    me.say("/spawn bear")
    me.push("ui.talk")
    yield "speech", me.client
    me.hover(me.at(name))
    yield "egg-tooltip", []
    for scene, row in (("stats", "ui.hp"), ("loyalty", "ui.loyalty"), ("skill", "support")):
        me.hover(centre(me.windows.main.tamed.hovers[row]))
        yield f"tamed-{scene}-tooltip", []
    me.say("/pet fullness 95")
    me.push("ui.feed_now")
    me.hover((0, 0))
    yield "overfeeding", [me.windows.orders.question.board]
    me.push("ui.no")


def _oblivion_pet(me: Actor, name: str) -> Iterator[Scene]:
    main, words = me.windows.main.board, me.windows.words
    me.say("/item necklace_of_oblivion 60")
    me.catch("necklace_of_oblivion")
    me.write(name)
    me.push("ui.christen", "ui.yes")
    me.right_click(name)
    me.push("ui.skills")
    for key in ("fireball", "heal"):
        me.click_on(words.name("tamed_skill", key))
    yield "petskill", [me.windows.picker.board]
    me.push("ui.learn", "ui.yes")
    me.say("/pet hp 0")
    me.hover((0, 0))
    yield "oblivion", [main]
    me.push("ui.pets")
    yield "tamed-pets", [main]


def _bag(me: Actor) -> ui.Window:
    assert me.client.game
    return me.client.game.interface.wndInventory


def scenes(server: Server, language: str) -> Iterator[Scene]:
    names = NAMES.get(language, USUAL_NAMES)
    with client_on(server, language=language) as client:
        me = Actor(client)
        me.say(f"as Keeper_{language}", "/level 105", "/gold 100000000")
        yield from _youth(me, names[0])
        yield from _prime(me, names[0])
        yield from _others(me, names)
        yield from _trade(me, names[3], f"Buyer_{language}")
        me.say(f"as Fighter_{language}", "/level 90", "/gold 100000")
        yield from _companion(me, names[4], names[0])
        me.say(f"as Tamer_{language}", "/level 40")
        yield from _standard_pet(me, names[3])
        yield from _oblivion_pet(me, names[0])


def _save(screen: pygame.surface.Surface, windows: list[ui.Window] | Client, path: Path) -> None:
    if isinstance(windows, Client):
        paint_scenery(screen, windows)
        return pygame.image.save(screen.subsurface(STRIP), path)
    windows = windows or [one for one in wndMgr.shown() if isinstance(one, uiToolTip.ItemToolTip)]
    screen.fill(GROUND)
    paint_windows(screen, windows)
    rects = [rect_of(window) for window in windows]
    cut = screen.subsurface(rects[0].unionall(rects).inflate(2 * MARGIN, 2 * MARGIN).clip(screen.get_rect()))
    pygame.image.save(cut, path)


def main(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    screen = new_screen()
    for language in ("en", "ar"):
        with started_server(None, seed=1) as server:  # the same dice for both
            for name, windows in scenes(server, language):
                _save(screen, windows, folder / f"{name}-{language}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
