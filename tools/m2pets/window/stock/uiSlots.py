"""ui.SlotWindow."""
import app
import item
import wndMgr
from uiWindow import Window

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, Optional, Tuple  # noqa: F401

SIDE = 32
PLUS_BOX = (1, 19, 13, 13)


class Slot(object):
    def __init__(self, x, y):
        # type: (int, int) -> None
        self.x, self.y = x, y
        self.clear()

    def clear(self):
        # type: () -> None
        self.vnum = self.number = 0
        self.rows = 1
        self.is_glowing = self.is_red = self.has_plus = False
        self.cooldown = (0.0, 0.0)  # from when, and for how long

    def is_under(self, point, box):
        # type: (Tuple[int, int], Tuple[int, int, int, int]) -> bool
        return 0 <= point[0] - self.x - box[0] < box[2] and 0 <= point[1] - self.y - box[1] < box[3]


class SlotWindow(Window):
    """Set...Event(callback) works for each of the client's slot events."""

    EVENTS = ("SelectEmptySlot", "SelectItemSlot", "UnselectItemSlot", "OverInItem", "OverOutItem", "PressedSlotButton")

    def __init__(self):
        # type: () -> None
        Window.__init__(self)
        self.slots = {}  # type: Dict[int, Slot]
        self.is_usable = False
        self._events = {}  # type: Dict[str, Callable[..., Any]]
        self._hovered = None  # type: Optional[int]

    def __getattr__(self, name):
        # type: (str) -> Any
        if name not in ["Set%sEvent" % event for event in self.EVENTS]:
            return Window.__getattr__(self, name)
        return lambda callback: self._events.update({name[len("Set"):-len("Event")]: callback})

    def AppendSlot(self, slot, x, y, width, height):
        # type: (int, int, int, int, int) -> None
        self.slots[slot] = Slot(x, y)

    def SetSlotBaseImage(self, image, red, green, blue, alpha):
        # type: (str, float, float, float, float) -> None
        pass

    def AppendSlotButton(self, up, over, down):
        # type: (str, str, str) -> None
        pass

    def SetItemSlot(self, slot, vnum, number=0):
        # type: (int, int, int) -> None
        """As in the client: it ends the red mark, and keeps the glow of the same item."""
        shown = self.slots[slot]
        if shown.vnum != vnum:
            shown.clear()
        item.SelectItem(vnum)
        shown.vnum, shown.number, shown.rows, shown.is_red = vnum, number, item.GetItemSize()[1], False

    def ClearSlot(self, slot):
        # type: (int) -> None
        self.slots[slot].clear()

    def ActivateSlot(self, slot):
        # type: (int) -> None
        self.slots[slot].is_glowing = True

    def DeactivateSlot(self, slot):
        # type: (int) -> None
        self.slots[slot].is_glowing = False

    def DisableSlot(self, slot):
        # type: (int) -> None
        self.slots[slot].is_red = True

    def ShowSlotButton(self, slot):
        # type: (int) -> None
        self.slots[slot].has_plus = True

    def HideAllSlotButton(self):
        # type: () -> None
        for slot in self.slots.values():
            slot.has_plus = False

    def SetSlotCoolTime(self, slot, seconds):
        # type: (int, float) -> None
        self.slots[slot].cooldown = (app.GetTime(), seconds)

    def RefreshSlot(self):
        # type: () -> None
        self.OnMouseOverOut()

    def OnMouseOverOut(self):
        # type: () -> None
        if self._hovered is not None:
            self._hovered = None
            self._raise("OverOutItem")

    def under_mouse(self):
        # type: () -> Optional[int]
        hits = [(not slot.vnum, number) for number, slot in self.slots.items()
                if slot.is_under(self._mouse(), (0, 0, SIDE, SIDE * slot.rows))]
        return min(hits)[1] if hits else None

    def on_mouse_move(self):
        # type: () -> None
        number = self.under_mouse()
        if number != self._hovered:
            self.OnMouseOverOut()
            if number is not None and self.slots[number].vnum:
                self._hovered = number
                self._raise("OverInItem", number)

    def on_press(self, is_right):
        # type: (bool) -> None
        number = self.under_mouse()
        if number is None:
            return
        slot = self.slots[number]
        if is_right:
            self._raise("UnselectItemSlot" if slot.vnum else "", number)
        elif slot.has_plus and slot.is_under(self._mouse(), PLUS_BOX):
            self._raise("PressedSlotButton", number)
        else:
            self._raise("SelectItemSlot" if slot.vnum else "SelectEmptySlot", number)

    def on_drop(self):
        # type: () -> None
        self.on_press(False)

    def _mouse(self):
        # type: () -> Tuple[int, int]
        x, y = self.GetGlobalPosition()
        return wndMgr.mouse[0] - x, wndMgr.mouse[1] - y

    def _raise(self, event, *arguments):
        # type: (str, *Any) -> None
        if event in self._events:
            self._events[event](*arguments)
