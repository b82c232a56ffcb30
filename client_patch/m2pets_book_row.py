"""A companion's five books, with the points that are left to spend on them."""
import m2pets_messages as messages
from m2pets_orders import Order
from m2pets_slots import SIDE, Slots
from m2pets_widgets import FIELD_HEIGHT, GOLD, GREY, LOCK, SHADE, WHITE, Button, Label, set_shown
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401
    from m2pets_page import Page  # noqa: F401
    from m2pets_state import Companion, Pet  # noqa: F401
    from m2pets_widgets import Area  # noqa: F401

_STEP = 64


class BookSlot(object):
    def __init__(self, page, area, key):
        # type: (Page, Area, str) -> None
        self._interface = page.interface
        self._key = key
        self._shown = None  # type: Any
        x = (_STEP - SIDE) // 2
        Label(area, 0, 0, _STEP).show(page.interface.words.name("book", key), GOLD)
        self.slot = Slots(area, x, 16)
        self.slot.on_hover(page.with_pet(self._describe), page.hide_tooltip)
        self.slot.add_plus(page.with_pet(self._train))
        self._lock = area.bar(x, 16, SIDE, SIDE, LOCK)
        self._caption = Label(area, 0, SIDE + 18, _STEP)

    def show(self, companion, icon):
        # type: (Companion, int) -> None
        say, book = self._interface.words.say, companion.book(self._key)
        is_open = book["points_max"] > 0
        set_shown(self._lock, not is_open)
        self._caption.show(say("ui.part_of", book["points"], book["points_max"]) if is_open else say("ui.locked"),
                           WHITE if is_open else GREY)
        has_plus = companion["unspent_points"] > 0 and book["points"] < book["points_max"]
        if self._shown != (icon, has_plus):
            self._shown = (icon, has_plus)
            self.slot.show_one(icon)
            self.slot.show_plus(has_plus)

    def _describe(self, pet, _):
        # type: (Pet, int) -> None
        if pet.companion:
            self._interface.tooltips.show(self._interface.lines.companion.book(pet, pet.companion.book(self._key)))

    def _train(self, *_):
        # type: (*Any) -> None
        words = self._interface.words
        question = [(words.say("ui.ask_train", words.name("book", self._key)), WHITE),
                    (words.say("about." + self._key), GREY)]
        self._interface.orders.confirm(Order("train", text=self._key), question)


class BookRow(object):
    def __init__(self, page, area, y):
        # type: (Page, Area, int) -> None
        self._interface = page.interface
        area.bar(21, y + 1, 218, FIELD_HEIGHT, SHADE)
        self._points = Label(area, 21, y + 4, 218)
        self._reset = Button(area, 243, y, page.interface.words.say("ui.reset"), page.with_pet(self._ask_to_reset))
        self.slots = dict((key, BookSlot(page, area.part(16 + _STEP * position, y + 25, _STEP, 64), key))
                          for position, key in enumerate(messages.Book))

    def show(self, companion):
        # type: (Companion) -> None
        catalog = self._interface.catalog
        self._points.show(*self._interface.lines.companion.points(companion))
        self._reset.show(any(book["points"] for book in companion["books"]))
        icon = catalog.item_for("skill_book") or catalog.item_for("token")  # an empty slot has no plus
        for slot in self.slots.values():
            slot.show(companion, icon)

    def _ask_to_reset(self, pet):
        # type: (Pet) -> None
        question = self._interface.words.say("ui.ask_reset", shown(pet["name"]))
        self._interface.orders.confirm(Order("reset_points"), [(question, WHITE)])
