"""The skill slots of the Info tab."""
import m2pets_messages as messages
import m2pets_native as native
from m2pets_orders import Order
from m2pets_slots import SIDE, Slots
from m2pets_widgets import GOLD, GREY, LOCK, START, WHITE, Label, set_shown

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_page import Page  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Area  # noqa: F401

USUAL_SLOTS = 3
SLOTS_MAX = messages.PetInfo.field("slots").high
_STEP = 64
_NARROW_STEP = 39


class SkillSlot(object):
    def __init__(self, interface, row, number):
        # type: (Interface, Area, int) -> None
        self._interface = interface
        self._number = number
        self._shown = None  # type: Any
        self.area = row.part(0, 0, _STEP, 50)
        x = (_STEP - SIDE) // 2
        self.slot = Slots(self.area, x, 0)
        self.slot.on_click(native.weak(self._take_drop))
        self.slot.on_hover(native.weak(self._describe), native.weak(interface.tooltips.hide))
        self.slot.add_plus(native.weak(self._upgrade))
        self._lock = self.area.bar(x, 0, SIDE, SIDE, LOCK)
        self._caption = Label(self.area, 0, SIDE + 2, _STEP)

    def show(self, pet, has_caption):
        # type: (Pet, bool) -> None
        skill, say = pet.skill_in(self._number), self._interface.words.say
        is_locked = not skill and self._number >= pet["slots"]
        set_shown(self._lock, is_locked)
        caption = say("ui.level_n", skill["level"]) if skill else say("ui.locked" if is_locked else "ui.empty")
        self._caption.show(caption if has_caption else "", WHITE if skill else GREY)
        icon = self._interface.catalog.icon_of("skill", skill["key"]) if skill else 0
        if self._shown == (pet, icon, has_caption):  # a pet that changes arrives as a new object
            return
        self._shown = (pet, icon, has_caption)
        self.slot.show_one(icon, skill["level"] if skill and not has_caption else 0)
        self.slot.show_plus(skill and skill["next_value"])
        if skill:
            self.slot.widget.SetSlotCoolTime(0, float(pet.cooldown_s(skill)))

    def _describe(self, _):
        # type: (int) -> None
        pet = self._interface.main.chosen()
        skill = pet and pet.skill_in(self._number)
        if pet and skill:
            self._interface.tooltips.show(self._interface.lines.skill(pet, skill))

    def _take_drop(self, _):
        # type: (int) -> None
        interface = self._interface
        pet, stack = interface.main.chosen(), interface.bag.take_from_mouse()
        if pet and stack and interface.bag.use_of(stack) in ("skill_book", "forget_one", "forget_all"):
            interface.clicks.apply(stack, pet, slot=self._number)

    def _upgrade(self, _):
        # type: (int) -> None
        interface, words = self._interface, self._interface.words
        pet = interface.main.chosen()
        skill = pet and pet.skill_in(self._number)
        if pet and skill:
            question = words.say("ui.ask_upgrade", words.name("skill", skill["key"]), skill["level"] + 1)
            interface.orders.confirm(Order("upgrade", pet_id=pet.id, slot=self._number),
                                     [(question, WHITE)] + interface.lines.skill_values(skill))


class SkillRow(object):
    """Three slots as players know them. More stand closer together, without their captions."""

    def __init__(self, page):
        # type: (Page) -> None
        self._area = page.area.part(0, 362, page.area.width, 50)
        self._title = Label(self._area, 28, 10, 108, START)
        self._title_text = page.interface.words.say("ui.skills")
        self.slots = [SkillSlot(page.interface, self._area, number) for number in range(SLOTS_MAX)]

    def show(self, pet):
        # type: (Pet) -> None
        count = max([USUAL_SLOTS, pet["slots"]] + [skill["slot"] + 1 for skill in pet["skills"]])
        step = _STEP if count == USUAL_SLOTS else _NARROW_STEP
        first_x = 280 - step * (count - 1)
        self._title.show(self._title_text if first_x > 120 else "", GOLD)
        for number, slot in enumerate(self.slots):
            set_shown(slot.area.window, number < count)
            if number < count:
                self._area.place(slot.area.window, first_x + step * number, 0, _STEP)
                slot.show(pet, count == USUAL_SLOTS)
