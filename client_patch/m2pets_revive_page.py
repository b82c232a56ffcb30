"""The Revive tab."""
import m2pets_native as native
from m2pets_orders import Order
from m2pets_page import Page, icon_of
from m2pets_slots import Slots
from m2pets_widgets import GOLD, GREEN, GREY, RED, SHADE, START, WHITE, Button, Label, Paragraph
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Dict, Optional  # noqa: F401
    from m2pets_bag import Stack  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Area  # noqa: F401

COLUMNS = 5
ROWS = 2


class RevivePage(Page):
    """The server draws the materials from the whole bag, so their slots fill by themselves."""

    def __init__(self, interface, area):
        # type: (Interface, Area) -> None
        Page.__init__(self, interface, area)
        say = interface.words.say
        self._name = area.field(21, 42, 310)
        area.heading(31, 68, 140, say("ui.before"))
        area.heading(181, 68, 140, say("ui.after"))
        self.seal = self.seal_slot(85, 94)
        self._result = Slots(area, 235, 94)
        self._before = Paragraph(area, 21, 132, 160, 2)
        self._after = Paragraph(area, 171, 132, 160, 2)
        self._material = Label(area, 56, 180, 158, START)
        self._have = area.field(216, 177, 80)
        self._materials = Slots(area, 56, 206, COLUMNS, ROWS, 52)
        self._materials.on_click(self.with_pet(self.take_drop))
        self._materials.on_hover(native.weak(self._describe_material), self.hide_tooltip)
        area.bar(17, 282, 318, 93, SHADE)
        self._help = Paragraph(area, 25, 285, 302, 6)
        self._revive = Button(area, 75, 383, say("ui.revive"), self.with_pet(self._ask))
        Button(area, 189, 383, say("ui.close"), native.weak(self.close_window))
        self._stacks = {}  # type: Dict[int, Stack]

    def suggest(self, chosen):
        # type: (Optional[Pet]) -> int
        dead = [pet for pet in [chosen] + list(self.interface.pets.all()) if pet and pet["dead"]]
        return Page.suggest(self, dead[0] if dead else chosen)

    def show(self, pet):
        # type: (Pet) -> None
        interface, words = self.interface, self.interface.words
        outcome = self.quote.of(Order("revive", pet_id=pet.id).request, interface.circumstances())
        after = outcome and outcome.after
        need = outcome.needs[0] if outcome and outcome.needs else None
        self._name.show(shown(pet["name"]), GOLD)
        self.seal.show_one(icon_of(interface, pet))
        self._result.show_one(icon_of(interface, pet) if after else 0)
        lines = interface.lines
        self._before.show([lines.pair("ui.age", words.duration(pet.age_s())), lines.life(pet)])
        self._after.show([lines.pair("ui.age", words.duration(after["age_s"])),
                          lines.pair("ui.life", words.duration(after["life_s"]), GREEN)] if after else [])
        self._stacks = dict(enumerate(interface.bag.enough_for(need)[:COLUMNS * ROWS] if need else []))
        self._materials.show_stacks(self._stacks)
        self._material.show(words.name("item", need["vnum"]) if need else "", GOLD)
        if need:
            self._have.show(words.say("ui.part_of", need["held"], need["needed"]),
                            GREEN if need["held"] >= need["needed"] else RED)
        else:
            self._have.show("")
        self._help.show([(words.say("ui.revive_help"), GREY)] + lines.refusal(outcome))
        self._revive.show(outcome and outcome.ok and not interface.orders.under_way)

    def _ask(self, pet):
        # type: (Pet) -> None
        question = self.interface.words.say("ui.ask_revive", shown(pet["name"]))
        on_done = native.weak(self.interface.main.open, "ui.info", pet.id)
        self.interface.orders.confirm(Order("revive", on_done=on_done, pet_id=pet.id), [(question, WHITE)])

    def _describe_material(self, slot):
        # type: (int) -> None
        self.interface.tooltips.show_stack(self._stacks.get(slot))
