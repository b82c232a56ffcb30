"""Asks for a name: to hatch an egg, to rename a pet with a scroll, or to give a tamed pet its first."""
import app
import ui
import wndMgr

import m2pets_code_pages as code_pages
import m2pets_native as native
from m2pets_link import Quote
from m2pets_orders import Order
from m2pets_slots import SIDE, Slots
from m2pets_widgets import FIELD_HEIGHT, GOLD, GREY, LINE_HEIGHT, RED, WHITE, Area, Button, Dialog, Label, Paragraph
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import List, Optional, Sequence  # noqa: F401
    from m2pets_bag import Stack  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Line  # noqa: F401

WIDTH = 200
EDIT_WIDTH = 166
FOCUS_AFTER_S = 0.2  # or the digit of the quick slot that opened the window would begin the name
TYPED_BYTES_MAX = 48  # only what a request can carry: the server judges the name


class NameWindow(Dialog):
    def __init__(self, interface):
        # type: (Interface) -> None
        Dialog.__init__(self, WIDTH, 184)
        self._interface = interface
        self._quote = Quote(interface.link)
        self._stack = None  # type: Optional[Stack]
        self._pet_id = 0
        self._yang = 0
        self._focus_due_s = None  # type: Optional[float]
        self._news = []  # type: List[Line]
        self._icon = Slots(self.area, (WIDTH - SIDE) // 2, 38)
        Label(self.area, 17, 78, EDIT_WIDTH).show(interface.words.say("ui.name"), GOLD)
        field = Area(self.area.put(ui.SlotBar(), 17, 96, EDIT_WIDTH, FIELD_HEIGHT), EDIT_WIDTH, FIELD_HEIGHT)
        self.edit = field.put(ui.EditLine(), 4, 3, EDIT_WIDTH - 8, 15, True)
        self.edit.SetMax(TYPED_BYTES_MAX)
        self.edit.SetReturnEvent(native.weak(self._ask))
        self.edit.SetEscapeEvent(native.weak(self.close))
        self._text = Paragraph(self.area, 0, 0, WIDTH - 24)
        self._buttons = self.area.part(0, 0, 88, 21)
        self._go = Button(self._buttons, 0, 0, "", native.weak(self._ask))

    def open(self, stack, pet=None, news=()):
        # type: (Optional[Stack], Optional[Pet], Sequence[Line]) -> None
        """An egg alone, a scroll and the pet that it is for, or a tamed pet alone."""
        self._news = list(news)
        self._stack = stack
        self._pet_id = pet.id if pet else 0
        self._yang = 0
        self._quote.forget()
        self._icon.show_one(stack.vnum if stack else pet.tamed["egg_vnum"] if pet and pet.tamed else 0)
        self.board.SetTitleName(self._title())
        self.edit.SetText(code_pages.to_client(pet["name"]) if pet and stack else "")
        self.move_to((wndMgr.GetScreenWidth() - WIDTH) // 2, (wndMgr.GetScreenHeight() - 184) // 2)
        self.show()
        self._focus_due_s = app.GetTime() + FOCUS_AFTER_S
        self.refresh()

    def close(self):
        # type: () -> None
        if self.edit.IsFocus():
            self.edit.KillFocus()
        Dialog.close(self)

    def refresh(self):
        # type: () -> None
        interface = self._interface
        if not (self._stack.is_still_there() if self._stack else self._pet_id in interface.pets.by_id):
            return self.close()
        if self._focus_due_s is not None and app.GetTime() >= self._focus_due_s:
            self._focus_due_s = None
            self.edit.SetFocus()
        order = self._order()
        outcome = self._quote.of(order.request, interface.circumstances())
        self._yang = outcome.yang if outcome else self._yang
        is_untouched = not order.request["text"] or outcome and outcome.notice["key"] == "name_unchanged"
        self._text.show(self._news + interface.lines.price(self._yang) +
                        [(text, GREY if is_untouched else RED) for text, _ in interface.lines.refusal(outcome)])
        self._go.show(outcome and outcome.ok and not interface.orders.under_way, self._title())
        self.stack(122, [(self._text.area, max(self._text.height, 3 * LINE_HEIGHT)), (self._buttons, 21)])

    def _title(self):
        # type: () -> str
        key = "ui.christen" if not self._stack else "ui.rename" if self._pet_id else "ui.hatch"
        return self._interface.words.say(key)

    def _order(self):
        # type: () -> Order
        action = "christen" if not self._stack else "use" if self._pet_id else "hatch"
        return Order(action, [self._stack] if self._stack else [], native.weak(self.close), pet_id=self._pet_id,
                     text=code_pages.to_wire(self.edit.GetText().strip(" ")))

    def _ask(self):
        # type: () -> None
        order = self._order()
        question = self._interface.words.say("ui.ask_name", shown(order.request["text"]))
        self._interface.orders.confirm(order, [(question, WHITE)])
