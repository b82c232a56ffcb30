"""Bars that fill, in any colour and from the side where reading starts. The stock gauge does neither."""
import ui

from m2pets_state import STAMINA_BLOCKS
from m2pets_widgets import FIELD_HEIGHT, WHITE, Label, packed

MYPY = False
if MYPY:
    from m2pets_state import Companion  # noqa: F401
    from m2pets_widgets import Area  # noqa: F401

HP_COLOUR = packed(0x962c24)
SP_COLOUR = packed(0x2c5a9e)
EXP_COLOUR = packed(0x6a4a9c)
HUNGER_COLOUR = packed(0x9a6820)
LOYALTY_COLOUR = packed(0xa04474)
CHANCE_COLOUR = packed(0x34783c)
_STAMINA_COLOUR = packed(0xe0b038)
_EXHAUSTED_COLOUR = packed(0x8a8478)


def filled(part, whole, pixels):
    # type: (int, int, int) -> int
    """The last pixel fills only when nothing is missing."""
    return pixels if part >= whole else part * pixels // whole


class Meter(object):
    def __init__(self, area, x, y, width, height, colour):
        # type: (Area, int, int, int, int, int) -> None
        area.put(ui.SlotBar(), x, y, width, height)
        self._inside = area.part(x + 1, y + 1, width - 2, height - 2)
        self.bar = self._inside.bar(0, 0, 0, height - 2, colour)

    def show(self, part, whole):
        # type: (int, int) -> None
        width = filled(max(0, part), whole, self._inside.width)
        self.bar.SetSize(width, self.bar.GetHeight())
        self._inside.place(self.bar, 0, 0, width)


class MeterField(object):
    """A meter with a text on it."""

    def __init__(self, area, x, y, width, colour):
        # type: (Area, int, int, int, int) -> None
        self._meter = Meter(area, x, y, width, FIELD_HEIGHT, colour)
        self._label = Label(area, x + 3, y + 3, width - 6)

    def show(self, part, whole, text):
        # type: (int, int, str) -> None
        self._meter.show(part, whole)
        self._label.show(text, WHITE)


class StaminaBlocks(object):
    """The block in use empties bit by bit. All are grey while the companion is exhausted."""

    def __init__(self, area, x, y, step, gap, height):
        # type: (Area, int, int, int, int, int) -> None
        self.blocks = [Meter(area, x + step * block, y, step - gap, height, _STAMINA_COLOUR)
                       for block in range(STAMINA_BLOCKS)]

    def show(self, companion):
        # type: (Companion) -> None
        whole = max(1, companion["max_stamina_s"])
        for position, block in enumerate(self.blocks):
            block.show(companion.stamina_s() * STAMINA_BLOCKS - position * whole, whole)
            block.bar.SetColor(_EXHAUSTED_COLOUR if companion["exhausted"] else _STAMINA_COLOUR)
