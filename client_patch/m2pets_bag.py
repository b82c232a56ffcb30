"""The player's bag, and the item on his mouse."""
import item
import mouseModule

from m2pets_native import player

MYPY = False
if MYPY:
    from typing import Dict, List, Optional  # noqa: F401
    from m2pets_link import Message  # noqa: F401
    from m2pets_state import Catalog  # noqa: F401

HOLDERS = ("seal", "box")


class Stack(object):
    """A bag cell as it was when read, or a part of it."""

    def __init__(self, cell, count=0):
        # type: (int, int) -> None
        self.cell = cell
        self.vnum = player.GetItemIndex(cell)
        self.count = count or player.GetItemCount(cell)
        self.sockets = [player.GetItemMetinSocket(cell, socket) for socket in range(2)]

    def is_still_there(self):
        # type: () -> bool
        now = Stack(self.cell)
        return (now.vnum, now.sockets) == (self.vnum, self.sockets) and now.count >= self.count

    def offer(self):
        # type: () -> Message
        return {"window": 0, "cell": self.cell, "vnum": self.vnum, "count": self.count}

    def height_in_cells(self):
        # type: () -> int
        item.SelectItem(self.vnum)
        return item.GetItemSize()[1]

    def bonus_count(self):
        # type: () -> int
        return sum(1 for slot in range(player.ATTRIBUTE_SLOT_MAX_NUM) if player.GetItemAttribute(self.cell, slot)[0])


class Bag(object):
    def __init__(self, catalog):
        # type: (Catalog) -> None
        self.stacks = {}  # type: Dict[int, Stack]
        self.revision = 0
        self._catalog = catalog
        self.read()

    def read(self):
        # type: () -> None
        cells = range(player.INVENTORY_PAGE_SIZE * player.INVENTORY_PAGE_COUNT)
        stacks = dict((cell, Stack(cell)) for cell in cells if player.GetItemIndex(cell))
        if set(stacks) != set(self.stacks) or any(vars(stacks[cell]) != vars(self.stacks[cell]) for cell in stacks):
            self.revision += 1
        self.stacks = stacks

    def use_of(self, stack):
        # type: (Optional[Stack]) -> str
        return self._catalog.use_of(stack.vnum) if stack else ""

    def pet_id_in(self, stack):
        # type: (Optional[Stack]) -> int
        """0 for all but a seal or a filled box."""
        return stack.sockets[0] if stack and self.use_of(stack) in HOLDERS else 0

    def holder_of(self, pet_id):
        # type: (int) -> Optional[Stack]
        return next((stack for stack in self.stacks.values() if self.pet_id_in(stack) == pet_id), None)

    def first_for(self, use):
        # type: (str) -> Optional[Stack]
        return next((self.stacks[cell] for cell in sorted(self.stacks) if self.use_of(self.stacks[cell]) == use), None)

    def first_of(self, vnum):
        # type: (int) -> Optional[Stack]
        return next((self.stacks[cell] for cell in sorted(self.stacks) if self.stacks[cell].vnum == vnum), None)

    def count_of(self, vnum):
        # type: (int) -> int
        return sum(stack.count for stack in self.stacks.values() if stack.vnum == vnum)

    def enough_for(self, need):
        # type: (Message) -> List[Stack]
        """As few stacks as cover a Need, cut to its amount; all that there are if they do not."""
        chosen = []
        left = need["needed"]
        for stack in sorted(self.stacks.values(), key=lambda one: (-one.count, one.cell)):
            if stack.vnum == need["vnum"] and left > 0:
                chosen.append(Stack(stack.cell, min(left, stack.count)))
                left -= stack.count
        return chosen

    def take_from_mouse(self):
        # type: () -> Optional[Stack]
        """Empties the mouse. None unless it carried something from the bag."""
        mouse = mouseModule.mouseController
        if not mouse.isAttached():
            return None
        cell = mouse.GetAttachedSlotNumber()
        is_from_bag = mouse.GetAttachedType() == player.SLOT_TYPE_INVENTORY and cell in self.stacks
        stack = Stack(cell, mouse.GetAttachedItemCount()) if is_from_bag else None
        mouse.DeattachObject()
        return stack
