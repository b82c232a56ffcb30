"""The Pets tab: every pet that the player holds."""
import m2pets_native as native
from m2pets_orders import Order
from m2pets_page import Page, icon_of
from m2pets_slots import Slots
from m2pets_widgets import GOLD, GREY, RED, SHADE, SMALL, START, WHITE, Button, Label, Paragraph, set_shown
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Area  # noqa: F401

ROWS = 6
ROW_HEIGHT = 57


class Row(object):
    """Its icon leads to the Info tab, and its button does what the pet needs next."""

    def __init__(self, interface, page, y):
        # type: (Interface, Area, int) -> None
        self._interface = interface
        self._pet = None  # type: Optional[Pet]
        self.area = page.part(17, y, 318, ROW_HEIGHT - 3)
        self.area.bar(0, 0, 318, ROW_HEIGHT - 3, SHADE)
        self.icon = Slots(self.area, 6, 11)
        self.icon.on_click(native.weak(self._open))
        self.icon.on_hover(native.weak(self._describe), native.weak(interface.tooltips.hide))
        self._name, self._standing, self._life = [Label(self.area, 46, 4 + 16 * row, 176, START) for row in range(3)]
        self.button = Button(self.area, 225, 9, "", native.weak(self._act))
        self._gauge = self.area.gauge(225, 39, 88)

    def show(self, pet):
        # type: (Optional[Pet]) -> None
        interface = self._interface
        self._pet = pet
        set_shown(self.area.window, pet)
        if not pet:
            return
        self.icon.show_one(icon_of(interface, pet))
        self.icon.glow(pet["summoned"])
        self._name.show(shown(pet["name"]), GOLD)
        self._standing.show(*interface.lines.standing(pet))
        self._life.show(*interface.lines.life(pet))
        self._gauge.SetPercentage(pet.life_s(), pet["max_life_s"])
        self.button.show(not pet["set_aside"], interface.words.say("ui." + self._next_step(pet)))

    def _next_step(self, pet):
        # type: (Pet) -> str
        if pet["boxed"]:
            return "unbox"
        if not self._interface.bag.holder_of(pet.id):
            return "recover"
        return "revive" if pet["dead"] else "dismiss" if pet["summoned"] else "summon"

    def _act(self):
        # type: () -> None
        interface, pet = self._interface, self._pet
        if not pet:
            return
        step = self._next_step(pet)
        if step == "unbox":
            interface.clicks.unbox(pet.id)
        elif step == "recover":
            interface.orders.confirm(Order("recover"), [(interface.words.say("ui.ask_recover"), WHITE)])
        elif step == "revive":
            interface.main.open("ui.revive", pet.id)
        else:
            interface.orders.toggle(pet)

    def _open(self, _):
        # type: (int) -> None
        interface = self._interface
        stack = interface.bag.take_from_mouse()
        if self._pet and not stack:
            interface.main.open("ui.info", self._pet.id)
        elif self._pet and stack and interface.clicks.is_for_pets(stack.cell):
            interface.clicks.apply(stack, self._pet)

    def _describe(self, _):
        # type: (int) -> None
        if self._pet:
            self._interface.tooltips.show(self._interface.lines.pet(self._pet))


class ListPage(Page):
    def __init__(self, interface, area):
        # type: (Interface, Area) -> None
        Page.__init__(self, interface, area)
        self.rows = [Row(interface, area, 40 + ROW_HEIGHT * row) for row in range(ROWS)]
        self._note = Paragraph(area, 31, 180, 290, 4)
        self._pager = area.part(96, 388, 160, 21)
        # Unicode mirrors these signs in right-to-left text, but not every client does, so they stand alone.
        back, on = (">", "<") if native.is_right_to_left() else ("<", ">")
        self._back = Button(self._pager, 0, 0, back, native.weak(self._turn, -1), SMALL)
        self._on = Button(self._pager, 117, 0, on, native.weak(self._turn, 1), SMALL)
        self._number = Label(self._pager, 45, 4, 70)
        self._page = 0

    def refresh(self):
        # type: () -> None
        pets, say = self.interface.pets.all(), self.interface.words.say
        last_page = max(0, (len(pets) - 1) // ROWS)
        self._page = max(0, min(self._page, last_page))
        for position, row in enumerate(self.rows, self._page * ROWS):
            row.show(pets[position] if position < len(pets) else None)
        if not self.interface.pets.is_listed:
            self._note.show([(say("still_loading"), RED)])
        else:
            self._note.show([] if pets else [(say("chat.no_pets"), WHITE), (say("ui.how_to_hatch"), GREY)])
        set_shown(self._pager.window, last_page)
        self._number.show(say("ui.part_of", self._page + 1, last_page + 1))
        self._back.show(self._page > 0)
        self._on.show(self._page < last_page)

    def _turn(self, pages):
        # type: (int) -> None
        self._page += pages
