"""The tooltips of seals and boxes, wherever they lie, and those of the pet windows."""
from _weakref import ref

import item
import uiToolTip

import m2pets_native as native
from m2pets_bag import HOLDERS
from m2pets_state import Pet
from m2pets_widgets import GREY, RED, packed, wrap

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional, Tuple  # noqa: F401
    from m2pets_bag import Stack  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_link import Outcome  # noqa: F401
    from m2pets_widgets import Line  # noqa: F401

TEXT_WIDTH = 176  # a stock tooltip is 190 wide
DESCRIPTION_COLOUR = packed(0xc2c2c2)
BOXES_REMEMBERED_MAX = 256


def _append(tooltip, lines):
    # type: (Any, List[Line]) -> Any
    """Returns the last text line."""
    return [tooltip.AppendTextLine(text, colour) for text, colour in wrap(lines, TEXT_WIDTH)][-1]


class Tooltips(object):
    def __init__(self, interface):
        # type: (Interface) -> None
        self._interface = interface
        self._own = uiToolTip.ItemToolTip()
        self._own.HideToolTip()
        self._boxes = {}  # type: Dict[Tuple[int, int], Optional[List[Line]]]
        self._unfinished = None  # type: Any

    def show(self, lines):
        # type: (List[Line]) -> None
        self._own.ClearToolTip()
        _append(self._own, lines)
        self._own.ShowToolTip()

    def show_stack(self, stack):
        # type: (Optional[Stack]) -> None
        if stack:
            self._own.SetInventoryItem(stack.cell)

    def hide(self, *_):
        # type: (*Any) -> None
        self._own.HideToolTip()

    def fill(self, tooltip, vnum, sockets):
        # type: (Any, int, Any) -> bool
        """False for an item that holds no pet, which gets its stock tooltip."""
        interface = self._interface
        use = interface.catalog.use_of(vnum)
        if use not in HOLDERS or not sockets or not sockets[0]:
            return False
        tooltip.itemVnum = vnum
        tooltip.SetTitle(interface.words.name("item", vnum))
        item.SelectItem(vnum)
        if item.GetItemDescription():  # not by AppendDescription, whose arguments differ from client to client
            tooltip.AppendSpace(5)
            _append(tooltip, [(item.GetItemDescription(), DESCRIPTION_COLOUR)])
        tooltip.AppendSpace(5)
        pet, holder = interface.pets.by_id.get(sockets[0]), interface.bag.holder_of(sockets[0])
        if pet and (use == "seal" or holder and holder.sockets[1] == sockets[1]):
            _append(tooltip, self._describe(pet))
        elif use == "seal":
            _append(tooltip, [(interface.words.say("ui.not_your_seal"), GREY)])
        else:
            self._look_into(tooltip, (sockets[0], sockets[1]))
        tooltip.ShowToolTip()
        return True

    def _describe(self, pet):
        # type: (Pet) -> List[Line]
        lines = self._interface.lines.pet(pet)
        if pet.is_growth and pet["boxed"] and pet["species"]:
            lines.insert(1, (self._interface.words.name("species", pet["species"]), GREY))
        return lines

    def _look_into(self, tooltip, box):
        # type: (Any, Tuple[int, int]) -> None
        known = self._boxes.get(box)
        last_line = _append(tooltip, known or [(self._interface.words.say("ui.looking"), GREY)])
        if known:
            return
        self._unfinished = (box, ref(tooltip), ref(last_line))
        if box not in self._boxes:
            if len(self._boxes) >= BOXES_REMEMBERED_MAX:
                self._boxes.clear()
            self._boxes[box] = None
            self._interface.link.ask({"action": "inspect", "pet_id": box[0], "pet_key": box[1]},
                                     native.weak(self._take_box, box))

    def _take_box(self, box, outcome):
        # type: (Tuple[int, int], Outcome) -> None
        if outcome.after:
            lines = self._boxes[box] = self._describe(Pet(outcome.after))
        elif outcome.notice["key"] == "no_such_pet":
            lines = self._boxes[box] = [(self._interface.words.say("ui.box_is_void"), RED)]
        else:
            lines = [(self._interface.words.sentence(outcome.notice), RED)]
            self._boxes.pop(box, None)
        # The waiting line dies when the tooltip turns to another item. Nothing is cleared, so a shop's price stays.
        waiting_for, tooltip, waiting_line = self._unfinished
        if waiting_for == box and tooltip() and waiting_line():
            rows = wrap(lines, TEXT_WIDTH)
            waiting_line().SetText(rows[0][0])
            waiting_line().SetPackedFontColor(rows[0][1])
            if rows[1:]:
                _append(tooltip(), rows[1:])
