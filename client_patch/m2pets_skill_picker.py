"""@petskill by mouse: one offensive and one support skill for an Oblivion pet, or both by chance."""
import wndMgr

import m2pets_native as native
from m2pets_orders import Order
from m2pets_state import ROLES
from m2pets_widgets import (GOLD, LINE_HEIGHT, SMALL, START, WHITE, Button, Dialog, Label, Spot, arrows, packed,
                            set_shown)
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import List  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Area, Line  # noqa: F401

ROWS = 15
CELLS = 2 * ROWS
CELL_WIDTH = 130
CELL_HEIGHT = LINE_HEIGHT + 1
LIST_HEIGHT = 22 + ROWS * CELL_HEIGHT
WIDTH = 4 * CELL_WIDTH + 44
HEIGHT = LIST_HEIGHT + 82
_MARK = packed(0x7a3020)


class SkillList(object):
    """The skills of one role, by name. It has pages only if an owner has added more than fit."""

    def __init__(self, interface, area, role, heading):
        # type: (Interface, Area, str, str) -> None
        self.chosen = ""
        self._interface = interface
        self._area = area
        self._role = role
        self._first = 0
        area.heading(0, 1, area.width, heading)
        self._turners = [Button(area, x, 0, sign, native.weak(self._turn, step), SMALL)
                         for x, sign, step in zip((0, area.width - SMALL[1]), arrows(), (-CELLS, CELLS))]
        self._mark = area.bar(0, 0, CELL_WIDTH, CELL_HEIGHT, _MARK)
        self._places = [(cell // ROWS * CELL_WIDTH, 22 + cell % ROWS * CELL_HEIGHT) for cell in range(CELLS)]
        self._labels = [Label(area, x + 3, y + 1, CELL_WIDTH - 6, START) for x, y in self._places]
        for cell, (x, y) in enumerate(self._places):
            area.put(Spot(native.weak(self._choose, cell)), x, y, CELL_WIDTH, CELL_HEIGHT, True)
        self._keys = []  # type: List[str]

    def reset(self, chosen):
        # type: (str) -> None
        name = self._interface.words.name
        self._keys = sorted(self._interface.catalog.tamed_skills(self._role), key=lambda key: name("tamed_skill", key))
        self.chosen = chosen if chosen in self._keys else ""
        self._first = self._keys.index(chosen) // CELLS * CELLS if self.chosen else 0

    def refresh(self):
        # type: () -> None
        page = self._keys[self._first:self._first + CELLS]
        for label, key in zip(self._labels, page + [""] * CELLS):
            label.show(key and self._interface.words.name("tamed_skill", key), GOLD if key == self.chosen else WHITE)
        set_shown(self._mark, self.chosen in page)
        if self.chosen in page:
            x, y = self._places[page.index(self.chosen)]
            self._area.place(self._mark, x, y, CELL_WIDTH)
        set_shown(self._turners[0].widget, self._first)
        set_shown(self._turners[1].widget, self._first + CELLS < len(self._keys))

    def _choose(self, cell):
        # type: (int) -> None
        if self._first + cell < len(self._keys):
            self.chosen = self._keys[self._first + cell]

    def _turn(self, cells):
        # type: (int) -> None
        if 0 <= self._first + cells < len(self._keys):
            self._first += cells


class SkillPicker(Dialog):
    def __init__(self, interface):
        # type: (Interface) -> None
        say = interface.words.say
        Dialog.__init__(self, WIDTH, HEIGHT, say("ui.skills"))
        self._interface = interface
        self._pet_id = 0
        self._lists = [SkillList(interface, self.area.part(x, 38, 2 * CELL_WIDTH, LIST_HEIGHT), role, say(key))
                       for x, role, key in zip((17, 27 + 2 * CELL_WIDTH), ROLES, ("ui.offensive", "ui.support"))]
        self._go = Button(self.area, WIDTH // 2 - 93, HEIGHT - 36, say("ui.learn"), native.weak(self._ask_for_chosen))
        Button(self.area, WIDTH // 2 + 5, HEIGHT - 36, say("ui.by_chance"), native.weak(self._ask, []))

    def open(self, pet):
        # type: (Pet) -> None
        self._pet_id = pet.id
        for role, skills in zip(ROLES, self._lists):
            known = pet.tamed and pet.tamed.skill(role)
            skills.reset(known["key"] if known else "")
        self.move_to((wndMgr.GetScreenWidth() - WIDTH) // 2, (wndMgr.GetScreenHeight() - HEIGHT) // 2)
        self.show()
        self.refresh()

    def refresh(self):
        # type: () -> None
        if self._pet_id not in self._interface.pets.by_id:
            return self.close()
        for skills in self._lists:
            skills.refresh()
        self._go.show(all(skills.chosen for skills in self._lists))

    def _ask_for_chosen(self):
        # type: () -> None
        self._ask([skills.chosen for skills in self._lists])

    def _ask(self, keys):
        # type: (List[str]) -> None
        words, pet = self._interface.words, self._interface.pets.by_id.get(self._pet_id)
        if not pet:
            return
        name, names = shown(pet["name"]), [words.name("tamed_skill", key) for key in keys]
        question = words.say("ui.ask_skills", name, *names) if keys else words.say("ui.ask_any_skills", name)
        order = Order("petskill", on_done=native.weak(self.close), pet_id=pet.id, text=" ".join(keys))
        self._interface.orders.confirm(order, [(question, WHITE)])
