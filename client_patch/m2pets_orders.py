"""Carries out what the player asks for, and asks him first when it costs something."""
import m2pets_native as native
from m2pets_question import Question
from m2pets_state import Pet
from m2pets_widgets import WHITE
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Any, Callable, List, Optional, Sequence  # noqa: F401
    from m2pets_bag import Stack  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_link import Message, Outcome  # noqa: F401
    from m2pets_widgets import Line  # noqa: F401


class Order(object):
    """A request, and the stacks that it names. `on_done` is called if the server has carried it out."""

    def __init__(self, action, stacks=(), on_done=None, **fields):
        # type: (str, Sequence[Stack], Optional[Callable[[], Any]], **Any) -> None
        self.request = dict(fields, action=action, items=[stack.offer() for stack in stacks])  # type: Message
        self.stacks = stacks
        self.on_done = on_done


class Orders(object):
    def __init__(self, interface):
        # type: (Interface) -> None
        say = interface.words.say
        self.question = Question(say("ui.title"), say("ui.yes"), say("ui.no"))
        self.under_way = 0
        self._interface = interface

    def send(self, order):
        # type: (Order) -> None
        self.under_way += 1
        self._interface.link.ask(order.request, native.weak(self._finish, order))

    def confirm(self, order, lines):
        # type: (Order, List[Line]) -> None
        """The question is put only if the server would allow it, and names the server's price."""
        self._interface.link.ask(dict(order.request, preview=True), native.weak(self._put_question, order, lines))

    def ask(self, order, lines):
        # type: (Order, List[Line]) -> None
        self._interface.tooltips.hide()  # that of the button just pressed would lie over the question
        self.question.ask(lines, native.weak(self._send_if_unchanged, order, self._summoned_id()))

    def toggle(self, pet):
        # type: (Pet) -> None
        self.send(Order("dismiss") if pet["summoned"] else Order("summon", pet_id=pet.id))

    def use(self, stack, pet, warning=None, **fields):
        # type: (Stack, Pet, Optional[List[Line]], **Any) -> None
        words = self._interface.words
        question = words.say("ui.ask_use", words.name("item", stack.vnum), shown(pet["name"]))
        self.confirm(Order("use", [stack], pet_id=pet.id, **fields), [(question, WHITE)] + (warning or []))

    def _put_question(self, order, lines, outcome):
        # type: (Order, List[Line], Outcome) -> None
        if not outcome.ok:
            return self._interface.tell(outcome.notice)
        describe, pet = self._interface.lines, self._interface.pets.companion()
        after = outcome.after and Pet(outcome.after).companion
        if pet and pet.companion and after:
            lines = lines + describe.companion.changes(pet.companion, after)
        self.ask(order, lines + describe.gain(order.request["action"], outcome) + describe.price(outcome.yang))

    def _send_if_unchanged(self, order, summoned_id):
        # type: (Order, int) -> None
        """While the question was open, another seal may have taken the cell, or another pet come out."""
        if summoned_id == self._summoned_id() and all(stack.is_still_there() for stack in order.stacks):
            self.send(order)
        else:
            self._interface.chat(self._interface.words.say("ui.changed"))

    def _summoned_id(self):
        # type: () -> int
        pet = self._interface.pets.summoned()
        return pet.id if pet else 0

    def _finish(self, order, outcome):
        # type: (Order, Outcome) -> None
        self.under_way -= 1
        self._interface.tell(outcome.notice)
        if outcome.ok and order.on_done:
            order.on_done()
