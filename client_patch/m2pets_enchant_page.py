"""The Enchant tab."""
import m2pets_native as native
from m2pets_bag import Stack
from m2pets_orders import Order
from m2pets_page import Page, icon_of
from m2pets_slots import Slots
from m2pets_widgets import END, GOLD, GREY, RED, START, WHITE, Button, Label, Paragraph
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Any, List, Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Area, Line  # noqa: F401


class EnchantPage(Page):
    """The enchanting item is taken from the bag by itself, unless the player drops another."""

    def __init__(self, interface, area):
        # type: (Interface, Area) -> None
        Page.__init__(self, interface, area)
        say = interface.words.say
        self.seal = self.seal_slot(160, 48)
        self._name = Label(area, 21, 57, 130, END)
        self._standing = Label(area, 201, 57, 135, START)
        Label(area, 160, 85, 32).show("+", GOLD)
        self.item = Slots(area, 160, 104)
        self.item.on_click(self.with_pet(self._take_item))
        self.item.on_hover(native.weak(self._describe_item), self.hide_tooltip)
        self._item_name = Label(area, 21, 113, 130, END)
        Label(area, 160, 141, 32).show("=", GOLD)
        self._result = Slots(area, 160, 160)
        self._result.on_hover(self.with_pet(self.describe), self.hide_tooltip)
        self._before = Paragraph(area, 21, 226, 150, 6)
        self._after = Paragraph(area, 181, 226, 150, 6)
        area.heading(21, 202, 152, say("ui.before"))
        area.heading(179, 202, 152, say("ui.after"))
        self._help = Paragraph(area, 21, 325, 310, 3)
        self._enchant = Button(area, 75, 383, say("ui.enchant"), self.with_pet(self._ask))
        Button(area, 189, 383, say("ui.close"), native.weak(self.close_window))
        self._dropped = None  # type: Optional[Stack]
        self._enchanted = None  # type: Optional[Pet]

    def reset(self):
        # type: () -> None
        Page.reset(self)
        self._enchanted = None

    def show(self, pet):
        # type: (Pet) -> None
        interface, words = self.interface, self.interface.words
        stack = self._stack()
        self.seal.show_one(icon_of(interface, pet))
        self._name.show(shown(pet["name"]), GOLD)
        self._standing.show(*interface.lines.standing(pet))
        self.item.show_stacks({0: stack} if stack else {})
        self._item_name.show(words.name("item", stack.vnum) if stack else "", GOLD)
        before = self._enchanted if self._enchanted and self._enchanted.id == pet.id else None
        self._result.show_one(icon_of(interface, pet) if before else 0)
        self._before.show(self._nature(before or pet))
        self._after.show(self._nature(pet) if before else [("?", GREY)])
        outcome = stack and self.quote.of(self._order(pet, stack).request, interface.circumstances())
        self._help.show(interface.lines.refusal(outcome or None) or
                        [(words.say("ui.enchant_help"), GREY)] + ([] if stack else [(self.lacking("enchant"), RED)]))
        self._enchant.show(outcome and outcome.ok and not interface.orders.under_way)

    def _nature(self, pet):
        # type: (Pet) -> List[Line]
        words, lines = self.interface.words, self.interface.lines
        lifespan = words.say("ui.lifespan", words.duration(pet["max_life_s"]))
        return [lines.type(pet), (lifespan, WHITE)] + lines.bonuses(pet)[:4]

    def _stack(self):
        # type: () -> Optional[Stack]
        if self._dropped and self._dropped.is_still_there():
            return Stack(self._dropped.cell)
        return self.interface.bag.first_for("enchant")

    def _order(self, pet, stack):
        # type: (Pet, Stack) -> Order
        return Order("use", [Stack(stack.cell, 1)], native.weak(self._remember, pet), pet_id=pet.id)

    def _ask(self, pet):
        # type: (Pet) -> None
        stack = self._stack()
        if stack:
            question = self.interface.words.say("ui.ask_enchant", shown(pet["name"]))
            self.interface.orders.confirm(self._order(pet, stack), [(question, WHITE)])

    def _remember(self, pet_before):
        # type: (Pet) -> None
        self._enchanted = pet_before

    def _take_item(self, *_):
        # type: (*Any) -> None
        stack = self.interface.bag.take_from_mouse()
        if stack and self.interface.bag.use_of(stack) == "enchant":
            self._dropped = Stack(stack.cell, 1)

    def _describe_item(self, _):
        # type: (int) -> None
        self.interface.tooltips.show_stack(self._stack())
