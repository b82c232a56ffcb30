"""Item slots, and the tray that remembers bag cells."""
import ui

import m2pets_native as native

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, List, Optional, Sequence, Tuple  # noqa: F401
    from m2pets_bag import Stack  # noqa: F401
    from m2pets_widgets import Area  # noqa: F401

SIDE = 32
_PLUS = "d:/ymir work/ui/game/windows/btn_plus_%s.sub"


class Slots(object):
    """Slots of 32 pixels, counted along the rows. Callbacks get the slot's number."""

    def __init__(self, area, x, y, columns=1, rows=1, step_x=SIDE):
        # type: (Area, int, int, int, int, int) -> None
        width = step_x * (columns - 1) + SIDE
        self.widget = area.put(ui.SlotWindow(), x, y, width, rows * SIDE, True)
        self._count = columns * rows
        self._shown = {}  # type: Dict[int, Tuple[int, int]]
        for slot in range(self._count):
            column = columns - 1 - slot % columns if native.is_right_to_left() else slot % columns
            self.widget.AppendSlot(slot, column * step_x, slot // columns * SIDE, SIDE, SIDE)
        self.widget.SetSlotBaseImage("d:/ymir work/ui/public/slot_base.sub", 1.0, 1.0, 1.0, 1.0)

    def on_click(self, callback):
        # type: (Callable[[int], Any]) -> None
        """A drop is a click too."""
        self.widget.SetSelectEmptySlotEvent(callback)
        self.widget.SetSelectItemSlotEvent(callback)
        self.widget.SetUnselectItemSlotEvent(callback)

    def on_hover(self, on_enter, on_leave):
        # type: (Callable[[int], Any], Callable[[], Any]) -> None
        self.widget.SetOverInItemEvent(on_enter)
        self.widget.SetOverOutItemEvent(on_leave)

    def add_plus(self, callback):
        # type: (Callable[[int], Any]) -> None
        self.widget.AppendSlotButton(_PLUS % "up", _PLUS % "over", _PLUS % "down")
        self.widget.SetPressedSlotButtonEvent(callback)

    def show_plus(self, is_shown):
        # type: (Any) -> None
        """A change of icon takes it away."""
        self.widget.HideAllSlotButton()
        if is_shown:
            self.widget.ShowSlotButton(0)

    def show(self, items):
        # type: (Dict[int, Tuple[int, int]]) -> None
        """By slot: a vnum, and the number to print on it or 0."""
        if items == self._shown:
            return
        self._shown = items
        for slot in range(self._count):
            self.widget.ClearSlot(slot)
            if slot in items:
                self.widget.SetItemSlot(slot, *items[slot])
        self.widget.RefreshSlot()

    def show_one(self, vnum, number=0):
        # type: (int, int) -> None
        self.show({0: (vnum, number)} if vnum else {})

    def show_stacks(self, stacks):
        # type: (Dict[int, Stack]) -> None
        self.show(dict((slot, (one.vnum, one.count if one.count > 1 else 0)) for slot, one in stacks.items()))

    def glow(self, is_glowing):
        # type: (bool) -> None
        (self.widget.ActivateSlot if is_glowing else self.widget.DeactivateSlot)(0)


class Tray(object):
    """Stacks laid out on a grid. They stay in the bag; a tall one covers the slots below it."""

    def __init__(self, columns, rows):
        # type: (int, int) -> None
        self.stacks = {}  # type: Dict[int, Stack]
        self._columns = columns
        self._count = columns * rows

    def all(self):
        # type: () -> List[Stack]
        return [self.stacks[slot] for slot in sorted(self.stacks)]

    def count_from(self, cell):
        # type: (int) -> int
        return sum(stack.count for stack in self.stacks.values() if stack.cell == cell)

    def add(self, stack, wanted_slot=0):
        # type: (Stack, int) -> bool
        """False if there is no room. A stack that is here already only changes its amount."""
        for slot, earlier in self.stacks.items():
            if earlier.cell == stack.cell:
                self.stacks[slot] = stack
                return True
        taken = set(covered for slot, one in self.stacks.items() for covered in self._covered(slot, one))
        for slot in [wanted_slot] + list(range(self._count)):
            if all(covered < self._count and covered not in taken for covered in self._covered(slot, stack)):
                self.stacks[slot] = stack
                return True
        return False

    def drop_stale(self):
        # type: () -> None
        self.stacks = dict((slot, stack) for slot, stack in self.stacks.items() if stack.is_still_there())

    def _covered(self, slot, stack):
        # type: (int, Stack) -> Sequence[int]
        return [slot + row * self._columns for row in range(stack.height_in_cells())]
