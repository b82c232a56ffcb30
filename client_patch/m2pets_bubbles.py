"""Four red bubbles and a blue one. No stock image is either, so each is a pile of one-pixel bars."""
import app
import ui

from m2pets_meters import filled
from m2pets_widgets import packed

MYPY = False
if MYPY:
    from typing import Any, List, Optional, Tuple  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Area  # noqa: F401

RED_BUBBLES = 4
FLASH_S = 0.75
_RED = (255, 70, 55)
_BLUE = (70, 150, 255)
_FLASH = (255, 245, 200)


def _shade(colour, percent):
    # type: (Tuple[int, int, int], int) -> int
    red, green, blue = [part * percent // 100 for part in colour]
    return packed(red << 16 | green << 8 | blue)


class Bubbles(object):
    """A bubble flashes when it fills, and all do when the level rises. They run left to right in every language."""

    def __init__(self, area, x, y, side):
        # type: (Area, int, int, int) -> None
        self._side = side
        self._part = area.part(x, y, (RED_BUBBLES + 1) * (side + 2) - 2, side)
        self._bars = [[self._make_row(bubble, row) for row in range(side)] for bubble in range(RED_BUBBLES + 1)]
        self._flash_until_s = [0.0] * len(self._bars)
        self._painted = [None] * len(self._bars)  # type: List[Any]
        self._seen = None  # type: Optional[Tuple[int, int, List[int]]]

    def show(self, pet):
        # type: (Pet) -> None
        side = self._side
        red = filled(pet["mob_exp"], pet["mob_exp_needed"], RED_BUBBLES * side)
        fills = [max(0, min(side, red - bubble * side)) for bubble in range(RED_BUBBLES)]
        fills.append(filled(pet["item_exp"], pet["item_exp_needed"], side))
        for bubble, fill in enumerate(fills):
            if self._seen and self._seen[0] == pet.id:
                if pet["level"] > self._seen[1] or fill == side > self._seen[2][bubble]:
                    self._flash_until_s[bubble] = app.GetTime() + FLASH_S
            self._paint(bubble, fill, app.GetTime() < self._flash_until_s[bubble])
        self._seen = (pet.id, pet["level"], fills)

    def _make_row(self, bubble, row):
        # type: (int, int) -> ui.Bar
        radius = self._side * 0.5
        inset = int(radius - (radius ** 2 - (row + 0.5 - radius) ** 2) ** 0.5 + 0.5)
        bar = self._part.add(ui.Bar())
        bar.SetSize(self._side - 2 * inset, 1)
        bar.SetPosition(bubble * (self._side + 2) + inset, self._side - 1 - row)
        return bar

    def _paint(self, bubble, fill, is_flashing):
        # type: (int, int, bool) -> None
        if self._painted[bubble] == (fill, is_flashing):
            return
        self._painted[bubble] = (fill, is_flashing)
        colour = _RED if bubble < RED_BUBBLES else _BLUE
        for row, bar in enumerate(self._bars[bubble]):
            light = 70 + 30 * row // self._side
            bar.SetColor(_shade(_FLASH, light) if is_flashing else _shade(colour, light if row < fill else 27))
