"""The small window that is there while a pet is summoned."""
import item
import ui
import wndMgr

import m2pets_native as native
from m2pets_bubbles import Bubbles
from m2pets_meters import EXP_COLOUR, HP_COLOUR, HUNGER_COLOUR, LOYALTY_COLOUR, SP_COLOUR, Meter, StaminaBlocks
from m2pets_page import icon_of
from m2pets_slots import Slots
from m2pets_state import FULLNESS_MAX, LOYALTY_MAX
from m2pets_tamed_lines import clock
from m2pets_widgets import RED, Area, Hover, Label, packed, set_shown

MYPY = False
if MYPY:
    from typing import Any, Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_link import Message  # noqa: F401
    from m2pets_state import Companion, Pet, Tamed  # noqa: F401

WIDTH = 118
HEIGHT = 50
SKILL_SIDE = 16
SKILLS_SHOWN = 4


class _SkillIcon(object):
    """A slot cannot shrink an icon, so this is an image. A shade lies over the part of the cooldown that is left."""

    def __init__(self, area, x):
        # type: (Area, int) -> None
        self._area = area.part(x, 29, SKILL_SIDE, SKILL_SIDE)
        self._image = self._area.add(ui.ExpandedImageBox())
        self._shade = self._area.bar(0, 0, SKILL_SIDE, 0, packed(0, 176))
        self._vnum = 0

    def show(self, pet, skill, vnum):
        # type: (Pet, Optional[Message], int) -> None
        set_shown(self._area.window, vnum)
        if not skill or not vnum:
            return
        if vnum != self._vnum:
            self._vnum = vnum
            self._load()
        self._shade.SetSize(SKILL_SIDE, -(-SKILL_SIDE * pet.cooldown_s(skill) // max(1, skill["cooldown_s"])))

    def _load(self):
        # type: () -> None
        item.SelectItem(self._vnum)
        try:
            self._image.LoadImage(item.GetIconImageFileName())
        except RuntimeError:  # the client has no such icon
            return self._image.Hide()
        self._image.SetScale(0.5, 0.5)
        self._image.Show()


class _TamedBars(object):
    """HP, SP, hunger beside loyalty, and EXP. After a defeat, the time until it gets up replaces the first two."""

    def __init__(self, area):
        # type: (Area) -> None
        self.area = area
        self._vitals = area.part(41, 7, 71, 18)
        self.hp = Meter(self._vitals, 0, 0, 71, 9, HP_COLOUR)
        self._sp = Meter(self._vitals, 0, 10, 71, 8, SP_COLOUR)
        self._down = Label(area, 41, 9, 71)
        self._hunger = Meter(area, 41, 27, 35, 8, HUNGER_COLOUR)
        self._loyalty = Meter(area, 77, 27, 35, 8, LOYALTY_COLOUR)
        self._exp = Meter(area, 41, 37, 71, 6, EXP_COLOUR)

    def show(self, pet, tamed):
        # type: (Pet, Tamed) -> None
        is_down = tamed.hindrance() == "down"
        set_shown(self._vitals.window, not is_down)
        self._down.show(clock(tamed.down_s()) if is_down else "", RED)
        self.hp.show(tamed["hp"], tamed["max_hp"])
        self._sp.show(tamed["sp"], tamed["max_sp"])
        self._hunger.show(tamed["fullness"], FULLNESS_MAX)
        self._loyalty.show(tamed["loyalty"], LOYALTY_MAX)
        self._exp.show(pet["mob_exp"], pet["mob_exp_needed"])


class MiniWindow(object):
    def __init__(self, interface):
        # type: (Interface) -> None
        self._interface = interface
        self.board = ui.ThinBoard()
        self.board.AddFlag("movable")
        self.board.AddFlag("float")
        self._area = area = Area(self.board, WIDTH, HEIGHT)
        self.board.SetPosition(10, wndMgr.GetScreenHeight() - 150)
        hide_tooltip = native.weak(interface.tooltips.hide)
        self.icon = Slots(area, 5, 9)
        self.icon.on_click(native.weak(self._click))
        self.icon.on_hover(native.weak(self._describe, "pet"), hide_tooltip)
        self._growth = growth = area.part(0, 0, WIDTH, HEIGHT)
        self._bubbles = Bubbles(growth, 42, 5, 12)
        self._gauge = growth.gauge(40, 20, 72)
        growth.put(Hover(native.weak(self._describe, "exp"), hide_tooltip), 42, 5, 68, 12, True)
        self._skills = [_SkillIcon(growth, 41 + 18 * position) for position in range(SKILLS_SHOWN)]
        self._companion = area.part(0, 0, WIDTH, HEIGHT)
        self.blocks = StaminaBlocks(self._companion, 41, 8, 8, 1, 9)
        self.hp = Meter(self._companion, 41, 21, 71, 9, HP_COLOUR)
        self._exp = Meter(self._companion, 41, 34, 71, 7, EXP_COLOUR)
        self.tamed = _TamedBars(area.part(0, 0, WIDTH, HEIGHT))

    def close(self):
        # type: () -> None
        self.board.Hide()

    def refresh(self):
        # type: () -> None
        pet = self._interface.pets.summoned()
        set_shown(self.board, pet)
        if not pet:
            return
        self.icon.show_one(icon_of(self._interface, pet))
        set_shown(self._growth.window, pet.is_growth)
        set_shown(self._companion.window, pet.companion)
        set_shown(self.tamed.area.window, pet.tamed)
        if pet.companion:
            self._show_companion(pet, pet.companion)
        elif pet.tamed:
            self.icon.glow(pet.tamed.needs_food())
            self.tamed.show(pet, pet.tamed)
        else:
            self._show_growth(pet)

    def _show_companion(self, pet, companion):
        # type: (Pet, Companion) -> None
        self.icon.glow(companion["unspent_points"] > 0)
        self.blocks.show(companion)
        self.hp.show(companion["hp"], companion["max_hp"])
        self._exp.show(pet["mob_exp"], pet["mob_exp_needed"])

    def _show_growth(self, pet):
        # type: (Pet) -> None
        self.icon.glow(pet.is_hungry() or pet["can_evolve"])
        self._bubbles.show(pet)
        self._gauge.SetPercentage(pet.life_s(), pet["max_life_s"])
        for icon, skill in zip(self._skills, pet["skills"] + [None] * SKILLS_SHOWN):
            icon.show(pet, skill, self._interface.catalog.icon_of("skill", skill["key"]) if skill else 0)

    def _click(self, _):
        # type: (int) -> None
        self._interface.main.toggle()

    def _describe(self, what, *_):
        # type: (str, *Any) -> None
        pet, lines = self._interface.pets.summoned(), self._interface.lines
        if pet:
            self._interface.tooltips.show(lines.pet(pet) if what == "pet" else lines.exp(pet))
