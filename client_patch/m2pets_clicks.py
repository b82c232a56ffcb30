"""What a right click, a quick slot or a drag in the bag means. Whether it is allowed is for the server to say."""
import item

from m2pets_bag import Stack
from m2pets_native import player
from m2pets_orders import Order
from m2pets_widgets import RED, WHITE
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Any, Callable, Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401

# What opens the feed window when it is dropped on a seal, and in which mode.
_FEED_MODES = {"egg": "feed", "treat": "sacrifice", "treat_percent": "sacrifice", "material": "evolve",
               "seal": "feed", "equipment": "sacrifice"}
_FOR_A_PET = ("food", "snack", "divine_bite", "skill_book", "forget_all", "forget_one", "name_scroll", "enchant", "orb",
              "box", "egg", "treat", "treat_percent")
_ONLY_FOR_TAMED = ("meal", "accessory")
_FOR_TAMED = _ONLY_FOR_TAMED + ("name_scroll", "box")


def _fits(use, pet):
    # type: (str, Pet) -> bool
    return use in _FOR_TAMED if pet.is_tamed else pet.is_growth and use not in _ONLY_FOR_TAMED


class Clicks(object):
    """`use` and `drop` give False for what is the stock client's to handle."""

    def __init__(self, interface):
        # type: (Interface) -> None
        self._interface = interface

    def use(self, cell):
        # type: (int) -> bool
        interface = self._interface
        stack = interface.bag.stacks.get(cell)
        if not stack:
            return False
        use, pet_id = interface.bag.use_of(stack), interface.bag.pet_id_in(stack)
        pet, summoned = interface.pets.by_id.get(pet_id), interface.pets.summoned()
        if interface.feed.is_open() and not (pet and pet["summoned"]):
            interface.feed.add_by_click(stack)
        elif pet_id:
            self._use_holder(use, pet_id)
        elif use == "egg":
            interface.naming.open(stack)
        elif use == "chest":
            interface.orders.send(Order("use", [Stack(cell, 1)]))
        elif use in ("lure", "necklace"):
            interface.capture.open(stack)
        elif summoned and _fits(use, summoned) and self.is_for_pets(cell):
            self.apply(stack, summoned)
        elif self.is_for_pets(cell):
            interface.chat(interface.words.say("ui.drag_onto_egg" if use in _ONLY_FOR_TAMED else "ui.drag_onto_seal"))
        else:
            return False
        return True

    def use_quick_slot(self, stock_use, slot):
        # type: (Callable[[int], Any], int) -> None
        """Stands in for player.RequestUseLocalQuickSlot, which would use the item without asking the bag window."""
        kind, cell = player.GetLocalQuickSlot(slot)
        bag = self._interface.bag
        is_ours = kind == player.SLOT_TYPE_INVENTORY and bag.use_of(bag.stacks.get(cell)) not in ("", "material")
        if not (is_ours and self.use(cell)):
            stock_use(slot)

    def is_for_pets(self, cell):
        # type: (int) -> bool
        """Not so for materials, which have other uses in the game."""
        bag = self._interface.bag
        stack = bag.stacks.get(cell)
        return bag.use_of(stack) in _FOR_A_PET + _ONLY_FOR_TAMED and not bag.pet_id_in(stack)

    def can_drop(self, cell, target_cell):
        # type: (int, int) -> bool
        bag = self._interface.bag
        is_usable = self.is_for_pets(cell) or cell != target_cell and self._use_of(bag.stacks.get(cell)) in _FEED_MODES
        return is_usable and bag.pet_id_in(bag.stacks.get(target_cell)) in self._interface.pets.by_id

    def drop(self, cell, target_cell):
        # type: (int, int) -> bool
        if not self.can_drop(cell, target_cell):
            return False
        bag = self._interface.bag
        self.apply(bag.stacks[cell], self._interface.pets.by_id[bag.pet_id_in(bag.stacks[target_cell])])
        return True

    def apply(self, stack, pet, **fields):
        # type: (Stack, Pet, **Any) -> None
        """Uses one piece on a pet. A skill slot adds its `slot`."""
        interface = self._interface
        use, say = self._use_of(stack), interface.words.say
        piece = Stack(stack.cell, 1)
        if not _fits(use, pet):
            interface.chat(say("wrong_kind", shown(pet["name"])))
        elif use == "meal":
            interface.care.feed(pet, stack)
        elif use == "name_scroll":
            interface.naming.open(piece, pet)
        elif use in ("enchant", "divine_bite"):
            interface.main.open("ui.enchant" if use == "enchant" else "ui.revive", pet.id)
        elif use in _FEED_MODES and not pet["summoned"]:
            interface.chat(say("pet_not_summoned", shown(pet["name"])))
        elif use in _FEED_MODES:
            interface.feed.open(_FEED_MODES[use])
            if use != "material":
                interface.feed.add_by_click(stack)
        elif use == "forget_one" and "slot" not in fields:
            interface.main.open("ui.info", pet.id)
            interface.chat(say("ui.drag_onto_skill"))
        else:
            skill = pet.skill_in(fields["slot"]) if use == "forget_one" else None
            lost = [skill] if skill else pet["skills"] if use == "forget_all" else []
            warning = [(say("ui.forgets", interface.words.name("skill", one["key"])), RED) for one in lost]
            if use == "snack" and pet["dead"]:
                warning = [(say("ui.age_is_lost"), RED)]
            interface.orders.use(piece, pet, warning, **fields)

    def unbox(self, pet_id):
        # type: (int) -> None
        self._interface.orders.confirm(Order("unbox", pet_id=pet_id),
                                       [(self._interface.words.say("ui.ask_unbox"), WHITE)])

    def _use_of(self, stack):
        # type: (Optional[Stack]) -> str
        use = self._interface.bag.use_of(stack)
        return "equipment" if stack and not use and item.IsEquipmentVID(stack.vnum) else use

    def _use_holder(self, use, pet_id):
        # type: (str, int) -> None
        interface = self._interface
        pet = interface.pets.by_id.get(pet_id)
        if use == "box":
            self.unbox(pet_id)
        elif not pet:
            interface.orders.send(Order("summon", pet_id=pet_id))
        elif pet["dead"]:
            interface.main.open("ui.revive", pet_id)
        elif interface.main.wants_a_seal() and pet.is_growth and not pet["summoned"]:
            interface.main.choose(pet_id)
        else:
            interface.orders.toggle(pet)
