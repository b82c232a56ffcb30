"""The Pets tab: every pet that the player holds."""
import m2pets_native as native
from m2pets_meters import HP_COLOUR, Meter, StaminaBlocks
from m2pets_orders import Order
from m2pets_page import Page, icon_of
from m2pets_slots import Slots
from m2pets_widgets import GOLD, GREY, RED, SHADE, SMALL, START, WHITE, Button, Label, Paragraph, arrows, set_shown
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import List, Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Area, Line  # noqa: F401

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
        self._name, self._standing, self._state = [Label(self.area, 46, 4 + 16 * row, 176, START) for row in range(3)]
        self.button = Button(self.area, 225, 9, "", native.weak(self._act))
        self._gauge = self.area.gauge(225, 39, 88)
        self._stamina = self.area.part(225, 38, 90, 8)
        self._blocks = StaminaBlocks(self._stamina, 0, 0, 10, 2, 8)
        self._wounds = self.area.part(225, 38, 88, 8)
        self._hp = Meter(self._wounds, 0, 0, 88, 8, HP_COLOUR)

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
        companion = pet.companion
        self._state.show(*interface.lines.state(pet))
        set_shown(self._gauge, pet.is_growth)
        set_shown(self._stamina.window, companion)
        set_shown(self._wounds.window, pet.tamed)
        if companion:
            self._blocks.show(companion)
        elif pet.tamed:
            self._hp.show(pet.tamed["hp"], pet.tamed["max_hp"])
        else:
            self._gauge.SetPercentage(pet.life_s(), pet["max_life_s"])
        is_ready = not pet["set_aside"] and not (companion and companion["exhausted"])
        self.button.show(is_ready, interface.words.say("ui." + self._next_step(pet)))

    def _next_step(self, pet):
        # type: (Pet) -> str
        if pet.is_companion:
            return "recall" if pet["summoned"] else "deploy"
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
        self._no_companion = Paragraph(area, 31, 40 + ROW_HEIGHT * (ROWS - 1), 290, 4)
        self._pager = area.part(96, 388, 160, 21)
        back, on = arrows()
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
        self._no_companion.show(self._way_to_a_companion() if len(pets) < ROWS else [])
        set_shown(self._pager.window, last_page)
        self._number.show(say("ui.part_of", self._page + 1, last_page + 1))
        self._back.show(self._page > 0)
        self._on.show(self._page < last_page)

    def _way_to_a_companion(self):
        # type: () -> List[Line]
        """Only if the server says that he has none: where they are switched off, it refuses for that reason."""
        interface, say = self.interface, self.interface.words.say
        if not interface.pets.is_listed or interface.pets.companion():
            return []
        outcome = self.quote.of(Order("reset_points").request, None)
        if not outcome or outcome.notice["key"] != "no_companion":
            return []
        way = say("ui.how_to_adopt" if interface.bag.first_for("token") else "ui.how_to_earn")
        return [(say("no_companion"), WHITE), (way, GREY)]

    def _turn(self, pages):
        # type: (int) -> None
        self._page += pages
