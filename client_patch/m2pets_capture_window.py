"""Shows the chance that a lure or necklace has on the selected monster, as it is now, and what came of a try."""
import app
import chr as characters
import wndMgr

import m2pets_native as native
from m2pets_bag import Stack
from m2pets_link import Quote
from m2pets_meters import CHANCE_COLOUR, MeterField
from m2pets_native import player
from m2pets_orders import Order
from m2pets_slots import Slots
from m2pets_text import chat_text
from m2pets_widgets import GOLD, GREEN, LINE_HEIGHT, RED, START, Button, Dialog, Label, Paragraph

MYPY = False
if MYPY:
    from typing import List, Optional, Set  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_link import Outcome  # noqa: F401
    from m2pets_widgets import Line  # noqa: F401

WIDTH = 250
CERTAIN_BP = 10000
ASK_EVERY_S = 1.5  # wounds and distance change it, and the server does not say so


class CaptureWindow(Dialog):
    def __init__(self, interface):
        # type: (Interface) -> None
        Dialog.__init__(self, WIDTH, 180, interface.words.say("ui.capture"))
        self._interface = interface
        self._quote = Quote(interface.link)
        self._vnum = 0
        self._target = 0
        self._is_trying = False
        self._result = []  # type: List[Line]
        self._icon = Slots(self.area, 17, 40)
        self._lure = Label(self.area, 57, 41, WIDTH - 74, START)
        self._monster = Label(self.area, 57, 57, WIDTH - 74, START)
        self._chance = MeterField(self.area, 17, 80, WIDTH - 34, CHANCE_COLOUR)
        self._text = Paragraph(self.area, 0, 0, WIDTH - 24)
        self._buttons = self.area.part(0, 0, 88, 21)
        self._go = Button(self._buttons, 0, 0, interface.words.say("ui.try"), native.weak(self._try))
        self.move_to((wndMgr.GetScreenWidth() - WIDTH) // 2, 110)

    def open(self, stack):
        # type: (Stack) -> None
        self._vnum = stack.vnum
        self._result = []
        self._quote.forget()
        self.show()
        self.refresh()

    def refresh(self):
        # type: () -> None
        interface, words = self._interface, self._interface.words
        target, order = player.GetTargetVID(), self._order()
        if target != self._target:
            self._target, self._result = target, []
        outcome = None  # type: Optional[Outcome]
        if order and not self._is_trying:
            outcome = self._quote.of(order.request, (interface.bag.revision, app.GetTime() // ASK_EVERY_S))
        chance_bp = outcome.chance_bp if outcome and outcome.ok else 0
        self._icon.show_one(self._vnum, interface.bag.count_of(self._vnum))
        self._lure.show(words.name("item", self._vnum), GOLD)
        self._monster.show(chat_text(characters.GetNameByVID(target)) if target else "")
        self._chance.show(chance_bp, CERTAIN_BP, words.pair("ui.chance", words.chance(chance_bp)) if chance_bp else "")
        lacking = [(words.say("not_enough_items", words.name("item", self._vnum), 0, 1), RED)]
        hindrance = interface.lines.refusal(outcome) if order or self._is_trying else lacking
        self._text.show(self._result + hindrance or [(words.say("ui.capture_help"), GREEN)])
        self._go.show(chance_bp)
        self.stack(106, [(self._text.area, max(self._text.height, 3 * LINE_HEIGHT)), (self._buttons, 21)])

    def _order(self):
        # type: () -> Optional[Order]
        stack = self._interface.bag.first_of(self._vnum)
        return Order("capture", [Stack(stack.cell, 1)], target=player.GetTargetVID()) if stack else None

    def _try(self):
        # type: () -> None
        order = self._order()
        if order and not self._is_trying:
            self._is_trying, self._result = True, []
            self._interface.link.ask(order.request, native.weak(self._finish, set(self._interface.pets.by_id)))

    def _finish(self, earlier_ids, outcome):
        # type: (Set[int], Outcome) -> None
        interface = self._interface
        self._is_trying = False
        self._quote.forget()
        interface.tell(outcome.notice)
        if outcome.notice["key"] == "capture_failed":
            self._result = [(interface.words.sentence(outcome.notice), GOLD)]
        elif outcome.ok:
            self.close()
            for pet in interface.pets.all():
                if pet.tamed and pet.id not in earlier_ids and not pet["boxed"]:
                    interface.naming.open(None, pet, [(interface.words.sentence(outcome.notice), GREEN)])
