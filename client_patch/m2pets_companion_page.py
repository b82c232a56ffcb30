"""The Info tab of a companion: its pet menu."""
import m2pets_messages as messages
import m2pets_native as native
from m2pets_book_row import BookRow
from m2pets_meters import EXP_COLOUR, HP_COLOUR, MeterField, StaminaBlocks
from m2pets_orders import Order
from m2pets_page import VALUE_WIDTH, VALUE_X, Page, icon_of, row_name
from m2pets_widgets import (FIELD_HEIGHT, GOLD, GREEN, GREY, RED, SHADE, SMALL, START, TAB, WHITE, Button, Label,
                            arrows, set_shown)
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import List, Tuple  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Companion, Pet  # noqa: F401
    from m2pets_widgets import Area, Line  # noqa: F401

STRENGTH_ROWS = 3


class CompanionPage(Page):
    def __init__(self, interface, area):
        # type: (Interface, Area) -> None
        Page.__init__(self, interface, area)
        say = interface.words.say
        self.seal = self.seal_slot(25, 46)
        self._standing = area.field(65, 42, 266)
        self._name = area.field(65, 65, 266)
        self._body = body = area.part(0, 0, area.width, area.window.GetHeight())
        self._stances = dict((stance, Button(body, 21 + 80 * position, 93, say("stance." + stance),
                                             native.weak(self._take_stance, stance), TAB))
                             for position, stance in enumerate(messages.Stance))
        self._deploy = Button(body, 243, 92, say("ui.deploy"), self.with_pet(interface.orders.toggle))

        body.bar(21, 121, 310, FIELD_HEIGHT, SHADE)
        self._stamina = Label(body, 27, 124, 206, START)
        self._power = Label(body, 235, 124, 94)
        self.blocks = StaminaBlocks(body, 20, 143, 35, 3, 12)

        row_name(body, 163).show(say("ui.hp"), GOLD)
        self._hp = MeterField(body, VALUE_X, 163, VALUE_WIDTH, HP_COLOUR)
        row_name(body, 185).show(say("ui.exp"), GOLD)
        self._exp = MeterField(body, VALUE_X, 185, VALUE_WIDTH, EXP_COLOUR)
        self._strengths = []  # type: List[Tuple[Area, Label, Label]]
        for position in range(STRENGTH_ROWS):
            row = body.part(0, 207 + 22 * position, area.width, FIELD_HEIGHT)
            self._strengths.append((row, row_name(row, 0), row.field(VALUE_X, 0, VALUE_WIDTH)))

        self.books = BookRow(self, body, 280)
        row_name(body, 384).show(say("ui.skin"), GOLD)
        self._skin = body.field(VALUE_X + 45, 384, VALUE_WIDTH - 90)
        self._skin_buttons = [Button(body, x, 383, sign, self.with_pet(self._turn_skin, step), SMALL)
                              for x, sign, step in zip((VALUE_X, 331 - SMALL[1]), arrows(), (-1, 1))]

    def show(self, pet):
        # type: (Pet) -> None
        interface, companion = self.interface, pet.companion
        words, lines = interface.words, interface.lines.companion
        self.seal.show_one(icon_of(interface, pet))
        self.seal.glow(pet["summoned"])
        self._standing.show(*interface.lines.standing(pet))
        self._name.show(shown(pet["name"]), GOLD)
        set_shown(self._body.window, companion)
        if not companion:  # it is set aside
            return
        for stance, button in self._stances.items():
            button.select(stance == companion["stance"])
        self._deploy.show(not companion["exhausted"], words.say("ui.recall") if pet["summoned"] else None)
        self._stamina.show(*self._stamina_line(pet, companion))
        self._power.show(*lines.power(companion))
        self.blocks.show(companion)
        self._hp.show(companion["hp"], companion["max_hp"], lines.hp(companion))
        self._exp.show(pet["mob_exp"], pet["mob_exp_needed"], words.exp(pet.info))
        self._show_strengths(companion)
        self.books.show(companion)
        skin = companion["skin"]
        self._skin.show(words.name("skin", skin) if skin else words.say("ui.no_skin"), WHITE if skin else GREY)
        for button in self._skin_buttons:
            button.show(companion["skins"] and not interface.orders.under_way)

    def _stamina_line(self, pet, companion):
        # type: (Pet, Companion) -> Line
        """How long an exhausted one must rest is in the server's refusal to send it out."""
        words = self.interface.words
        if companion["exhausted"]:
            outcome = self.quote.of(Order("summon", pet_id=pet.id).request, companion)
            if outcome and outcome.notice["key"] == "too_tired" and outcome.notice["arguments"]:
                rest_s = max(1, outcome.notice["arguments"][-1]["value"] - native.seconds_since(outcome.arrived_at_s))
                return words.say("ui.resting", words.duration(rest_s)), RED
        return self.interface.lines.companion.stamina(companion)

    def _show_strengths(self, companion):
        # type: (Companion) -> None
        """Three fit. The icon's tooltip has them all."""
        strengths = self.interface.lines.companion.strengths(companion)
        for position, (row, name, value) in enumerate(self._strengths):
            set_shown(row.window, position < len(strengths))
            if position < len(strengths):
                name.show(strengths[position][0], GOLD)
                value.show(strengths[position][1], GREEN)

    def _take_stance(self, stance):
        # type: (str) -> None
        self.interface.orders.send(Order("stance", text=stance))

    def _turn_skin(self, step, pet):
        # type: (int, Pet) -> None
        if pet.companion:
            looks, worn = [""] + pet.companion["skins"], pet.companion["skin"]
            position = looks.index(worn) if worn in looks else 0
            self.interface.orders.send(Order("wear_skin", text=looks[(position + step) % len(looks)]))
