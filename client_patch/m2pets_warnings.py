"""Warns before a pet dies: in the chat at every login or warp, and with a window each time that it gets worse."""
import m2pets_native as native
from m2pets_question import Question
from m2pets_state import HUNGRY_BELOW_S
from m2pets_widgets import RED
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Dict  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401

WARN_BELOW_S = (86400, HUNGRY_BELOW_S, 600)
NAMED_AT_ONCE_MAX = 3

# By pet id, the urgency that the window was last shown for. It outlives a warp, but not a change of character.
_alarmed = {}  # type: Dict[int, int]


def urgency(pet):
    # type: (Pet) -> int
    """0 while more than half of its life is left: a pet that lives one day is not born dying."""
    if not pet.is_mortal() or 2 * pet.life_s() > pet["max_life_s"]:
        return 0
    return sum(1 for limit_s in WARN_BELOW_S if pet.life_s() < limit_s)


class Warnings(object):
    def __init__(self, interface):
        # type: (Interface) -> None
        say = interface.words.say
        self.window = Question(say("ui.title"), say("ui.show"), say("ui.close"))
        self._interface = interface
        self._told = {}  # type: Dict[int, int]

    def check(self):
        # type: () -> None
        interface, words = self._interface, self._interface.words
        if not interface.pets.is_listed:
            return
        now = dict((pet_id, urgency(pet)) for pet_id, pet in interface.pets.by_id.items())
        worse = sorted([pet for pet in interface.pets.all() if now[pet.id] > self._told.get(pet.id, 0)],
                       key=lambda pet: pet.life_s())
        lines = [words.say("ui.dying", shown(pet["name"]), words.duration(pet.life_s()))
                 for pet in worse[:NAMED_AT_ONCE_MAX]]
        if len(worse) > NAMED_AT_ONCE_MAX:
            lines.append(words.say("ui.more_dying", len(worse) - NAMED_AT_ONCE_MAX))
        for line in lines:
            interface.chat(line)
        if any(now[pet.id] > _alarmed.get(pet.id, 0) for pet in worse):
            show = native.weak(interface.main.open, "ui.info" if len(worse) == 1 else "ui.pets", worse[0].id)
            self.window.ask([(line, RED) for line in lines], show, y=40)
        elif not any(now.values()):
            self.window.close()
        self._told = now
        _alarmed.clear()
        _alarmed.update(now)
