"""What lies behind the windows: the character, his pet and its effects."""
from pygame import draw
from pygame.surface import Surface

import app
from m2pets.window import lettering
from m2pets.window.client import Client
from m2pets.window.icons import icon_of
from m2pets_text import chat_text

GROUND = (58, 74, 56)
EFFECT_S = 1.0
EFFECT_COLOURS = {"bubble": (255, 110, 90), "level_up": (255, 220, 100), "evolve": (200, 140, 255)}
CHARACTER_AT = (60, 56)
PET_AT = (170, 60)


def _name(screen: Surface, level: int, name: str, x: int, y: int) -> None:
    picture = lettering.picture_of(chat_text(f"Lv {level} {name}"), 0xffffffff)
    screen.blit(picture, picture.get_rect(midbottom=(x, y)))


def paint_scenery(screen: Surface, client: Client) -> None:
    screen.fill(GROUND)
    if not client.session or not client.game:
        return
    view = client.session.view
    x, y = CHARACTER_AT
    draw.rect(screen, (70, 90, 140), (x - 13, y - 4, 26, 38), border_radius=9)
    draw.circle(screen, (236, 200, 164), (x, y - 14), 11)
    _name(screen, view.status["level"], client.session.name, x, y - 28)
    summoned = view.summoned_pet()
    for pet in view.entities.values():
        if pet["owner_vid"] != view.me["vid"] or not summoned:
            continue
        side = max(8, min(96, 44 * pet["scale_thousandths"] // 1000))
        body = icon_of(view.catalog["species"].get(summoned["species"], {}).get("vnum", 0), "seal", side)
        screen.blit(body, body.get_rect(center=PET_AT))
        _name(screen, pet["level"], pet["name"], PET_AT[0], PET_AT[1] - side // 2)
        effect, began_s = client.effects.get(pet["vid"], ("", -EFFECT_S))
        if app.time_s - began_s < EFFECT_S:
            radius = side // 2 + 30 * (app.time_s - began_s) / EFFECT_S
            draw.circle(screen, EFFECT_COLOURS.get(effect, (140, 220, 255)), PET_AT, radius, 3)
