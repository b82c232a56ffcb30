"""The feed window. Its mode is the action that it asks for: feed, evolve or sacrifice."""
import m2pets_messages as messages
import m2pets_native as native
from m2pets_bag import Stack
from m2pets_link import Quote
from m2pets_orders import Order
from m2pets_slots import SIDE, Slots, Tray
from m2pets_widgets import (END, GOLD, GREEN, GREY, LINE_HEIGHT, RED, START, WHITE, Button, Dialog, Label, Paragraph,
                            set_shown)
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import List, Optional  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_link import Message, Outcome  # noqa: F401
    from m2pets_widgets import Line  # noqa: F401

WIDTH = 230
TEXT_WIDTH = 200
COLUMNS = ROWS = 3
NEEDS_MAX = messages.Preview.field("needs").count_max
PRECIOUS_FROM_BONUSES = 3


class FeedWindow(Dialog):
    def __init__(self, interface):
        # type: (Interface) -> None
        Dialog.__init__(self, WIDTH, 200)
        self.mode = "feed"
        self.tray = Tray(COLUMNS, ROWS)
        self._interface = interface
        self._quote = Quote(interface.link)
        self._bag_quote = Quote(interface.link)
        self._outcome = None  # type: Optional[Outcome]
        self._needs = []  # type: List[Message]
        self._pet_id = 0
        self.slots = Slots(self.area, (WIDTH - COLUMNS * SIDE) // 2, 38, COLUMNS, ROWS)
        self.slots.on_click(native.weak(self._click))
        self.slots.on_hover(native.weak(self._describe), native.weak(interface.tooltips.hide))
        self._checklist = self.area.part(0, 0, TEXT_WIDTH, NEEDS_MAX * LINE_HEIGHT)
        self._rows = [(Label(self._checklist, 0, row * LINE_HEIGHT, TEXT_WIDTH - 56, START),
                       Label(self._checklist, TEXT_WIDTH - 54, row * LINE_HEIGHT, 54, END)) for row in range(NEEDS_MAX)]
        self._text = Paragraph(self.area, 0, 0, TEXT_WIDTH)
        self._buttons = self.area.part(0, 0, 184, 21)
        self._go = Button(self._buttons, 0, 0, "", native.weak(self._carry_out))
        self._fill = Button(self._buttons, 96, 0, interface.words.say("ui.fill"), native.weak(self._fill_tray))
        self._clear = Button(self._buttons, 96, 0, interface.words.say("ui.clear"), native.weak(self._empty_tray))

    def open(self, mode):
        # type: (str) -> None
        pet = self._interface.pets.summoned()
        if not self.is_open():
            x, y = self._interface.main.board.GetGlobalPosition()
            self._interface.main.move_to(max(x, WIDTH), y)  # or this window would cover it
            self.move_to(x - WIDTH, y)
        if not self.is_open() or mode != self.mode:
            self._empty_tray()
            self._quote.forget()
            self._bag_quote.forget()
        self.mode = mode
        self._pet_id = pet.id if pet else 0
        self.board.SetTitleName(self._interface.words.say("ui." + mode))
        self.show()
        self.refresh()

    def close(self):
        # type: () -> None
        if self.is_open():
            self._interface.tooltips.hide()
        self._empty_tray()
        Dialog.close(self)

    def add_by_click(self, stack):
        # type: (Stack) -> None
        """One more piece for each click, since all that is offered is eaten. Evolving takes only what it needs."""
        count = stack.count if self.mode == "evolve" else min(stack.count, self.tray.count_from(stack.cell) + 1)
        self._add(Stack(stack.cell, count), 0)

    def refresh(self):
        # type: () -> None
        interface, words = self._interface, self._interface.words
        pet = interface.pets.summoned()
        if not pet or pet.id != self._pet_id:
            return self.close()
        is_evolving, circumstances = self.mode == "evolve", interface.circumstances()
        whole_bag = self._bag_quote.of(Order("evolve").request, circumstances) if is_evolving else None
        self._outcome = self._quote.of(self._order().request, circumstances) if self.tray.stacks else whole_bag
        self._needs = whole_bag.needs if whole_bag else []
        self.slots.show_stacks(self.tray.stacks)
        for (name, amount), need in zip(self._rows, self._needs):
            colour = GREEN if need["held"] >= need["needed"] else RED
            name.show(words.name("item", need["vnum"]), colour)
            amount.show(words.say("ui.part_of", need["held"], need["needed"]), colour)
        for name, amount in self._rows[len(self._needs):]:
            name.show("")
            amount.show("")
        self._text.show(self._forecast(self._outcome, pet["level"]) if self._outcome else
                        [] if is_evolving or self.tray.stacks else [(words.say("ui.%s_help" % self.mode), GREY)])
        self._go.show(self._outcome and self._outcome.ok and not interface.orders.under_way,
                      words.say("ui.%s_now" % self.mode))
        set_shown(self._fill.widget, is_evolving)
        set_shown(self._clear.widget, not is_evolving)
        self._fill.show(any(need["held"] for need in self._needs))
        self._clear.show(self.tray.stacks)
        # The least height keeps the buttons from jumping under the mouse while an answer is on its way.
        self.stack(142, [(self._checklist, len(self._needs) * LINE_HEIGHT),
                         (self._text.area, max(self._text.height, (2 if is_evolving else 3) * LINE_HEIGHT)),
                         (self._buttons, 21)])

    def _forecast(self, outcome, level):
        # type: (Outcome, int) -> List[Line]
        words, lines = self._interface.words, self._interface.lines
        if not outcome.ok:
            return lines.refusal(outcome) + lines.price(outcome.yang)
        forecast = []  # type: List[Line]
        if outcome.after and self.mode == "evolve":
            forecast.append((words.say("ui.becomes", words.name("stage", outcome.after["stage"])), GREEN))
        if outcome.after and outcome.after["level"] > level:
            forecast.append((words.say("ui.reaches", outcome.after["level"]), GOLD))
        return lines.gain(self.mode, outcome) + forecast + lines.price(outcome.yang)

    def _order(self):
        # type: () -> Order
        return Order(self.mode, self.tray.all(), native.weak(self.close if self.mode == "evolve" else self._empty_tray))

    def _carry_out(self):
        # type: () -> None
        """Asks again only for what a player may regret: a pet, an item with many bonuses, waste, or Yang."""
        interface, words = self._interface, self._interface.words
        outcome = self._outcome
        self.refresh()  # the tray may have changed since the button was last looked at
        if not outcome or outcome is not self._outcome or not self.is_open():
            return
        losses = []  # type: List[Line]
        for stack in self.tray.all():
            eaten = interface.pets.by_id.get(interface.bag.pet_id_in(stack))
            if eaten:
                losses.append((words.say("ui.pet_is_lost", shown(eaten["name"]), eaten["level"]), RED))
            elif stack.bonus_count() >= PRECIOUS_FROM_BONUSES:
                losses.append((words.say("ui.item_is_lost", words.name("item", stack.vnum)), RED))
        if losses or outcome.yang or outcome.wasted > outcome.gained:
            interface.orders.confirm(self._order(), losses + [(words.say("ui.ask_go_on"), WHITE)])
        else:
            interface.orders.send(self._order())
        self._go.show(False, words.say("ui.%s_now" % self.mode))

    def _add(self, stack, slot):
        # type: (Stack, int) -> None
        interface = self._interface
        pet = interface.pets.summoned()
        if pet and interface.bag.pet_id_in(stack) == pet.id:
            interface.chat(interface.words.say("cannot_eat_itself", shown(pet["name"])))
        elif not self.tray.add(stack, slot):
            interface.chat(interface.words.say("ui.no_room"))

    def _click(self, slot):
        # type: (int) -> None
        stack = self._interface.bag.take_from_mouse()
        if stack:
            self._add(stack, slot)
        else:
            self.tray.stacks.pop(slot, None)
            self._interface.tooltips.hide()

    def _fill_tray(self):
        # type: () -> None
        """Materials that lie in more stacks than fit leave the tray empty, which offers the whole bag."""
        self._empty_tray()
        if not all(self.tray.add(stack) for need in self._needs for stack in self._interface.bag.enough_for(need)):
            self._empty_tray()
            self._interface.chat(self._interface.words.say("ui.taken_from_bag"))

    def _empty_tray(self):
        # type: () -> None
        self.tray.stacks.clear()

    def _describe(self, slot):
        # type: (int) -> None
        self._interface.tooltips.show_stack(self.tray.stacks.get(slot))
