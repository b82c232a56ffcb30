"""Feeds a tamed pet: at once if it is hungry, since a fight cannot wait, and after a warning if it is not."""
import m2pets_native as native
from m2pets_bag import Stack
from m2pets_orders import Order
from m2pets_widgets import RED, WHITE
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_link import Outcome  # noqa: F401
    from m2pets_state import Pet  # noqa: F401


class Care(object):
    def __init__(self, interface):
        # type: (Interface) -> None
        self._interface = interface
        self._is_asking = False

    def feed(self, pet, stack=None):
        # type: (Pet, Optional[Stack]) -> None
        """One piece of `stack`, or else of its own food from the bag."""
        interface, words = self._interface, self._interface.words
        # A second click would be judged by the hunger before the first meal.
        if not pet.tamed or self._is_asking or interface.orders.under_way:
            return
        stack = stack or interface.bag.first_of(pet.tamed["food_vnum"])
        if not stack:
            return interface.chat(words.say("not_enough_items", words.name("item", pet.tamed["food_vnum"]), 0, 1))
        self._is_asking = True
        interface.orders.question.close()
        order = Order("use", [Stack(stack.cell, 1)], pet_id=pet.id)
        interface.link.ask(dict(order.request, preview=True), native.weak(self._serve, order, shown(pet["name"])))

    def _serve(self, order, name, outcome):
        # type: (Order, str, Outcome) -> None
        """The preview's `wasted` is the loyalty that the meal would cost."""
        interface, say = self._interface, self._interface.words.say
        self._is_asking = False
        if not outcome.ok:
            return interface.tell(outcome.notice)
        if not outcome.wasted:
            return interface.orders.send(order)
        lines = [(say("ui.would_overfeed", name, outcome.wasted), RED)]
        if outcome.after and not all(view["loyalty"] for view in outcome.after["tamed"]):
            lines.append((say("ui.would_run_away"), RED))
        interface.orders.ask(order, lines + [(say("ui.ask_go_on"), WHITE)])
