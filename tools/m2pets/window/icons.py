"""The stand-in's own item icons: a shape for each use, in a colour that follows from the vnum."""
import functools

import pygame
from pygame import draw
from pygame.surface import Surface

DRAWN_SIDE = 128  # then shrunk, which smooths it
DARK = (35, 25, 22)
PALE = (246, 234, 205)


def _colour(vnum: int, lightness: int) -> pygame.Color:
    colour = pygame.Color(0)
    colour.hsla = ((vnum % 100 * 47 - 20) % 360, 55, lightness, 100)
    return colour


def _face(icon: Surface, vnum: int) -> None:
    for x in (26, 102):
        draw.circle(icon, _colour(vnum, 38), (x, 38), 21)
        draw.circle(icon, _colour(vnum, 72), (x, 38), 11)
    draw.circle(icon, _colour(vnum, 48), (64, 70), 47)
    draw.ellipse(icon, PALE, (38, 70, 52, 40))
    for x in (45, 83):
        draw.circle(icon, DARK, (x, 58), 9)
        draw.circle(icon, PALE, (x - 3, 55), 3)
    draw.ellipse(icon, DARK, (55, 80, 18, 12))


def _monster(icon: Surface, vnum: int) -> None:
    for x, tip in ((34, 14), (94, 114)):
        draw.polygon(icon, PALE, ((x - 12, 48), (x + 12, 48), (tip, 6)))
    draw.circle(icon, _colour(vnum, 34), (64, 76), 48)
    for x, inward in ((44, 12), (84, -12)):
        draw.polygon(icon, (255, 226, 90), ((x - inward, 56), (x + inward, 70), (x - inward // 2, 76)))
    draw.polygon(icon, PALE, ((42, 92), (86, 92), (78, 108), (64, 96), (50, 108)))


def _shadow(icon: Surface, vnum: int) -> None:
    draw.circle(icon, (88, 76, 120), (64, 56), 42)
    draw.rect(icon, (88, 76, 120), (22, 56, 84, 58), border_radius=10)
    for x in (47, 81):
        draw.circle(icon, PALE, (x, 58), 8)


def _paw(icon: Surface, vnum: int) -> None:
    draw.circle(icon, (206, 162, 62), (64, 64), 54)
    draw.ellipse(icon, DARK, (42, 62, 44, 36))
    for toe in ((35, 57), (53, 39), (75, 39), (93, 57)):
        draw.circle(icon, DARK, toe, 10)


def _egg(icon: Surface, vnum: int) -> None:
    draw.ellipse(icon, PALE, (24, 12, 80, 106))
    for spot in ((52, 44), (80, 66), (50, 88)):
        draw.circle(icon, _colour(vnum, 50), spot, 11)


def _book(icon: Surface, vnum: int) -> None:
    draw.rect(icon, PALE, (30, 22, 78, 94), border_radius=6)
    draw.rect(icon, _colour(vnum, 40), (20, 12, 80, 94), border_radius=6)
    draw.circle(icon, PALE, (62, 56), 20, 6)


def _box(icon: Surface, vnum: int) -> None:
    draw.rect(icon, (150, 104, 56), (14, 28, 100, 82), border_radius=8)
    draw.rect(icon, DARK, (14, 54, 100, 6))
    draw.rect(icon, _colour(vnum, 65), (52, 44, 24, 30), border_radius=4)


def _orb(icon: Surface, vnum: int) -> None:
    draw.circle(icon, _colour(vnum, 48), (64, 64), 44)
    draw.circle(icon, _colour(vnum, 85), (49, 48), 13)


def _scroll(icon: Surface, vnum: int) -> None:
    draw.rect(icon, PALE, (32, 20, 64, 88))
    for y in (12, 100):
        draw.rect(icon, _colour(vnum, 45), (20, y, 88, 16), border_radius=8)
    for y in (44, 62, 80):
        draw.rect(icon, DARK, (42, y, 44, 5))


def _meat(icon: Surface, vnum: int) -> None:
    draw.line(icon, PALE, (60, 68), (22, 106), 16)
    draw.circle(icon, PALE, (22, 106), 13)
    draw.circle(icon, _colour(vnum, 42), (76, 52), 39)


def _gem(icon: Surface, vnum: int) -> None:
    draw.polygon(icon, _colour(vnum, 45), ((64, 112), (18, 54), (40, 24), (88, 24), (110, 54)))
    draw.polygon(icon, _colour(vnum, 70), ((18, 54), (40, 24), (88, 24), (110, 54)))


def _sword(icon: Surface, vnum: int) -> None:
    draw.polygon(icon, (205, 212, 222), ((114, 14), (108, 38), (50, 92), (36, 78), (90, 20)))
    draw.line(icon, (200, 160, 70), (26, 68), (60, 102), 14)
    draw.line(icon, (120, 80, 45), (42, 86), (16, 112), 16)


_SHAPES = {"token": _paw, "seal": _face, "egg": _egg, "skill_book": _book, "box": _box, "chest": _box,
           "orb": _orb, "enchant": _orb, "name_scroll": _scroll, "forget_all": _scroll, "forget_one": _scroll,
           "food": _meat, "snack": _meat, "divine_bite": _meat, "treat": _meat, "treat_percent": _meat,
           "meal": _meat, "necklace": _orb, "gear": _sword, "monster": _monster, "oblivion": _shadow}


@functools.lru_cache(512)
def icon_of(vnum: int, use: str, side: int = 32) -> Surface:
    icon = Surface((DRAWN_SIDE, DRAWN_SIDE), pygame.SRCALPHA)
    _SHAPES.get(use, _gem)(icon, vnum)
    return pygame.transform.smoothscale(icon, (side, side))
