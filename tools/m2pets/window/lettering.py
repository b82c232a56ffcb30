"""Text as pixels. DejaVu Sans Condensed stands in for the client's Tahoma."""
import functools
import subprocess

import arabic_reshaper  # type: ignore
import pygame
from bidi.algorithm import get_display  # type: ignore

GAME_FONT = "DejaVu Sans:condensed"
CONSOLE_FONT = "DejaVu Sans Mono"
SIZE_PIXELS = 11


@functools.cache
def _font(pattern: str) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(subprocess.check_output(["fc-match", "-f", "%{file}", pattern], text=True), SIZE_PIXELS)


@functools.lru_cache(4096)
def _as_drawn(text: str) -> str:
    text = text.replace("||", "|")
    is_arabic = any("\u0600" <= character <= "\u06ff" for character in text)
    return str(get_display(arabic_reshaper.reshape(text), base_dir="R")) if is_arabic else text


def width_of(text: str) -> int:
    return _font(GAME_FONT).size(_as_drawn(text))[0]


@functools.lru_cache(1024)
def picture_of(text: str, argb: int, font: str = GAME_FONT) -> pygame.surface.Surface:
    return _font(font).render(_as_drawn(text) or " ", True, pygame.Color((argb << 8 | 0xff) & 0xffffffff))
