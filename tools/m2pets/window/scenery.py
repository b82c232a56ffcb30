"""What lies behind the windows: the character, his pet with its effects and speech, and the nearest monsters."""
from pygame import draw
from pygame.rect import Rect
from pygame.surface import Surface

import app
import player
import textTail
from m2pets.client.view import Message
from m2pets.window import lettering
from m2pets.window.client import Client
from m2pets.window.icons import icon_of
from m2pets_text import chat_text

GROUND = (58, 74, 56)
EFFECT_S = 1.0
EFFECT_COLOURS = {"bubble": (255, 110, 90), "level_up": (255, 220, 100), "evolve": (200, 140, 255)}
CHARACTER_AT = (60, 66)
PET_AT = (170, 60)
MONSTERS_SHOWN = 6
MONSTER_STEP = 118
FIRST_MONSTER = Rect(330, 42, 40, 40)
STRIP = Rect(0, 0, 640, 108)  # with the first three
TARGET_COLOUR = (235, 70, 55)


def _name(screen: Surface, level: int, name: str, x: int, y: int) -> None:
    picture = lettering.picture_of(chat_text(f"Lv {level} {name}"), 0xffffffff)
    screen.blit(picture, picture.get_rect(midbottom=(x, y)))


def monster_places(client: Client) -> list[tuple[Message, Rect]]:
    """The nearest, and the selected one in any case. Their order is fixed, so that none moves under the mouse."""
    nearest = sorted(client.monsters, key=lambda one: bool(one["vid"] != player.target_vid))[:MONSTERS_SHOWN]
    return [(monster, FIRST_MONSTER.move(MONSTER_STEP * position, 0))
            for position, monster in enumerate(sorted(nearest, key=lambda one: -int(one["vid"])))]


def _paint_monsters(screen: Surface, client: Client) -> None:
    for monster, place in monster_places(client):
        if monster["vid"] == player.target_vid:
            draw.ellipse(screen, TARGET_COLOUR, (place.x - 8, place.bottom - 12, place.width + 16, 18), 2)
        screen.blit(icon_of(monster["vnum"], "monster", place.width), place)
        _name(screen, monster["level"], monster["name"], *place.midtop)


def _paint_speech(screen: Surface, line: str, bottom: int) -> None:
    picture = lettering.picture_of(line, 0xfffff0b0)
    screen.blit(picture, picture.get_rect(midbottom=(PET_AT[0], bottom)).clamp(screen.get_rect()))


def paint_scenery(screen: Surface, client: Client) -> None:
    screen.fill(GROUND)
    if not client.session or not client.game:
        return
    view = client.session.view
    x, y = CHARACTER_AT
    draw.rect(screen, (70, 90, 140), (x - 13, y - 4, 26, 38), border_radius=9)
    draw.circle(screen, (236, 200, 164), (x, y - 14), 11)
    _name(screen, view.status["level"], client.session.name, x, y - 28)
    _paint_monsters(screen, client)
    summoned = view.summoned_pet()
    for pet in view.entities.values():
        if pet["owner_vid"] != view.me["vid"] or not summoned:
            continue
        side = max(8, min(96, 44 * pet["scale_thousandths"] // 1000))
        seal_vnum = view.catalog["species"].get(summoned["species"], {}).get("vnum", 0)
        tamed = summoned["tamed"][0] if summoned["tamed"] else {"monster_vnum": 0, "egg_vnum": seal_vnum}
        body = icon_of(tamed["monster_vnum"] or tamed["egg_vnum"], "monster" if tamed["monster_vnum"] else "seal", side)
        screen.blit(body, body.get_rect(center=PET_AT))
        _name(screen, pet["level"], pet["name"], PET_AT[0], PET_AT[1] - side // 2)
        _paint_speech(screen, textTail.above(pet["vid"]), PET_AT[1] - side // 2 - 15)
        effect, began_s = client.effects.get(pet["vid"], ("", -EFFECT_S))
        if app.time_s - began_s < EFFECT_S:
            radius = side // 2 + 30 * (app.time_s - began_s) / EFFECT_S
            draw.circle(screen, EFFECT_COLOURS.get(effect, (140, 220, 255)), PET_AT, radius, 3)
