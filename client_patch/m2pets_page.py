"""What the pages of the main window share."""
import m2pets_native as native
from m2pets_link import Quote
from m2pets_slots import Slots
from m2pets_widgets import FIELD_HEIGHT, SHADE, START, Label

MYPY = False
if MYPY:
    from typing import Any, Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Area  # noqa: F401

_NAME_WIDTH = 104
VALUE_X = 21 + _NAME_WIDTH + 2
VALUE_WIDTH = 331 - VALUE_X


def row_name(area, y):
    # type: (Area, int) -> Label
    area.bar(21, y, _NAME_WIDTH, FIELD_HEIGHT, SHADE)
    return Label(area, 27, y + 3, _NAME_WIDTH - 8, START)


def icon_of(interface, pet):
    # type: (Interface, Pet) -> int
    if pet.is_companion:  # which has no item of its own
        return interface.catalog.item_for("token")
    holder = interface.bag.holder_of(pet.id)
    if holder:
        return holder.vnum
    return int(pet.tamed["egg_vnum"]) if pet.tamed else interface.catalog.icon_of("species", pet["species"])


class Page(object):
    def __init__(self, interface, area):
        # type: (Interface, Area) -> None
        self.interface = interface
        self.area = area
        self.quote = Quote(interface.link)
        self.hide_tooltip = native.weak(interface.tooltips.hide)

    def suggest(self, chosen):
        # type: (Optional[Pet]) -> int
        """The id of the pet to show when the tab is opened."""
        return chosen.id if chosen else 0

    def reset(self):
        # type: () -> None
        self.quote.forget()

    def refresh(self):
        # type: () -> None
        pet = self.interface.main.chosen()
        if pet:
            self.show(pet)

    def show(self, pet):
        # type: (Pet) -> None
        raise NotImplementedError

    def close_window(self):
        # type: () -> None
        self.interface.main.close()

    def with_pet(self, method, *first):
        # type: (Any, *Any) -> Any
        """A callback that calls `method` with `first` and the chosen pet, if there is one."""
        return native.weak(self._call_with_pet, native.weak(method, *first))

    def seal_slot(self, x, y):
        # type: (int, int) -> Slots
        """A seal dropped on it becomes the chosen one. Another item is used on the pet."""
        slot = Slots(self.area, x, y)
        slot.on_click(self.with_pet(self.take_drop))
        slot.on_hover(self.with_pet(self.describe), self.hide_tooltip)
        return slot

    def lacking(self, use):
        # type: (str) -> str
        """Says that the bag holds no item of this use."""
        vnum, words = self.interface.catalog.item_for(use), self.interface.words
        return words.say("not_enough_items", words.name("item", vnum), 0, 1) if vnum else words.say("item_missing")

    def describe(self, pet, *_):
        # type: (Pet, *Any) -> None
        self.interface.tooltips.show(self.interface.lines.pet(pet))

    def take_drop(self, pet, *_):
        # type: (Pet, *Any) -> None
        interface = self.interface
        stack = interface.bag.take_from_mouse()
        if interface.bag.pet_id_in(stack):
            interface.main.choose(interface.bag.pet_id_in(stack))
        elif stack and interface.clicks.is_for_pets(stack.cell):
            interface.clicks.apply(stack, pet)

    def _call_with_pet(self, callback, *arguments):
        # type: (Any, *Any) -> None
        pet = self.interface.main.chosen()
        if pet:
            callback(pet, *arguments)
