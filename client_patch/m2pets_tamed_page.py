"""The Info tab of a tamed pet: its status window."""
from m2pets_meters import EXP_COLOUR, HP_COLOUR, HUNGER_COLOUR, LOYALTY_COLOUR, SP_COLOUR, MeterField
from m2pets_orders import Order
from m2pets_page import VALUE_WIDTH, VALUE_X, Page, icon_of, row_name
from m2pets_state import FULLNESS_MAX, LOYALTY_MAX, ROLES
from m2pets_tamed_lines import clock
from m2pets_widgets import (END, FIELD_HEIGHT, GOLD, GREEN, GREY, LINE_HEIGHT, RED, SHADE, START, Button, Hover, Label,
                            set_shown)
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, List  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet, Tamed  # noqa: F401
    from m2pets_widgets import Area, Line  # noqa: F401

ROW_STEP = 21
STATUS_ROWS = 4  # in two columns, which is all that a pet can bear
_METERS = (("ui.hp", HP_COLOUR), ("ui.sp", SP_COLOUR), ("ui.exp", EXP_COLOUR), ("ui.hunger", HUNGER_COLOUR),
           ("ui.loyalty", LOYALTY_COLOUR))
_ROLE_KEYS = {"offensive": "ui.offensive", "support": "ui.support"}


def _row_y(row):
    # type: (int) -> int
    return 139 + ROW_STEP * row


class _StatusTable(object):
    def __init__(self, interface, area, y):
        # type: (Interface, Area, int) -> None
        self._words = interface.words
        area.bar(21, y, 310, STATUS_ROWS * LINE_HEIGHT + 6, SHADE)
        self._none = Label(area, 21, y + 26, 310)
        places = [(27 + 154 * column, y + 3 + LINE_HEIGHT * row) for column in range(2) for row in range(STATUS_ROWS)]
        self._cells = [(Label(area, x, top, 110, START), Label(area, x + 111, top, 33, END)) for x, top in places]

    def show(self, tamed):
        # type: (Tamed) -> None
        statuses = tamed.statuses()
        self._none.show("" if statuses else self._words.say("ui.no_statuses"), GREY)
        for (name, time), status in zip(self._cells, statuses):
            name.show(self._words.name("status", status["key"]), RED if status["harmful"] else GREEN)
            time.show(clock(tamed.left_of(status["left_s"])))
        for name, time in self._cells[len(statuses):]:
            name.show("")
            time.show("")


class TamedPage(Page):
    def __init__(self, interface, area):
        # type: (Interface, Area) -> None
        Page.__init__(self, interface, area)
        say, lines = interface.words.say, interface.lines.tamed
        self.portrait = self.seal_slot(25, 46)
        self._standing = area.field(65, 42, 266)
        self._name = area.field(65, 65, 266)
        self._body = body = area.part(0, 0, area.width, area.window.GetHeight())
        self._feed = Button(body, 21, 90, say("ui.feed_now"), self.with_pet(interface.care.feed))
        self._talk = Button(body, 132, 90, say("ui.talk"), self.with_pet(self._send, "talk"))
        self._summon = Button(body, 243, 90, say("ui.summon"), self.with_pet(interface.orders.toggle))
        self._readiness = body.field(21, 116, 310)

        self._meters = {}  # type: Dict[str, MeterField]
        for row, (key, colour) in enumerate(_METERS):
            row_name(body, _row_y(row)).show(say(key), GOLD)
            self._meters[key] = MeterField(body, VALUE_X, _row_y(row), VALUE_WIDTH, colour)
        self.hovers = {"ui.hp": self._hover(0, 3, lines.strengths), "ui.hunger": self._hover(3, 1, lines.diet),
                       "ui.loyalty": self._hover(4, 1, lines.rates)}
        self._skills = {}  # type: Dict[str, Label]
        for row, role in enumerate(ROLES, len(_METERS)):
            row_name(body, _row_y(row)).show(say(_ROLE_KEYS[role]), GOLD)
            self._skills[role] = body.field(VALUE_X, _row_y(row), VALUE_WIDTH)
            self.hovers[role] = self._hover(row, 1, lines.skill, role)
        self._knack = body.part(0, _row_y(7), area.width, FIELD_HEIGHT)
        self._knack_labels = (row_name(self._knack, 0), self._knack.field(VALUE_X, 0, VALUE_WIDTH))
        self._statuses = _StatusTable(interface, body, 312)

        self._christen = Button(body, 21, 386, say("ui.christen"), self.with_pet(self._ask_for_a_name))
        self._undress = Button(body, 132, 386, say("ui.undress"), self.with_pet(self._send, "undress"))
        self._pick = Button(body, 243, 386, say("ui.skills"), self.with_pet(self._pick_skills))

    def show(self, pet):
        # type: (Pet) -> None
        interface, tamed = self.interface, pet.tamed
        self.portrait.show_one(tamed["egg_vnum"] if tamed else icon_of(interface, pet))
        self.portrait.glow(pet["summoned"])
        self._standing.show(*interface.lines.standing(pet))
        self._name.show(shown(pet["name"]), GOLD)
        set_shown(self._body.window, tamed)
        if not tamed:  # it is set aside
            return
        self._show_figures(pet, tamed)
        self._statuses.show(tamed)
        is_at_hand = not pet["boxed"]
        self._feed.show(is_at_hand, calls=pet["summoned"] and tamed.needs_food())
        self._talk.show(pet["summoned"])
        self._summon.show(is_at_hand, interface.words.say("ui.dismiss") if pet["summoned"] else None)
        self._christen.show(is_at_hand and not tamed["is_named"])
        self._undress.show(is_at_hand and tamed["is_dressed"])
        self._pick.show(is_at_hand and tamed.is_oblivion, calls=not tamed.skill("offensive"))

    def _show_figures(self, pet, tamed):
        # type: (Pet, Tamed) -> None
        lines, meters = self.interface.lines.tamed, self._meters
        self._readiness.show(*lines.readiness(tamed))
        meters["ui.hp"].show(tamed["hp"], tamed["max_hp"], lines.points(tamed, "hp"))
        meters["ui.sp"].show(tamed["sp"], tamed["max_sp"], lines.points(tamed, "sp"))
        meters["ui.exp"].show(pet["mob_exp"], pet["mob_exp_needed"], self.interface.words.exp(pet.info))
        meters["ui.hunger"].show(tamed["fullness"], FULLNESS_MAX, lines.hunger(tamed))
        meters["ui.loyalty"].show(tamed["loyalty"], LOYALTY_MAX, lines.loyalty(tamed))
        for role, label in self._skills.items():
            label.show(*lines.skill_title(tamed.skill(role)))
        knacks = lines.knacks(tamed)
        set_shown(self._knack.window, knacks)
        for label, text, colour in zip(self._knack_labels, knacks[0] if knacks else (), (GOLD, GREEN)):
            label.show(text, colour)

    def _hover(self, row, rows, lines_of, *more):
        # type: (int, int, Callable[..., List[Line]], *Any) -> Hover
        hover = Hover(self.with_pet(self._explain, lines_of, more), self.hide_tooltip)
        return self._body.put(hover, 21, _row_y(row), 310, rows * ROW_STEP, True)

    def _explain(self, lines_of, more, pet):
        # type: (Callable[..., List[Line]], Any, Pet) -> None
        if pet.tamed:
            self.interface.tooltips.show(lines_of(pet.tamed, *more))

    def _send(self, action, pet):
        # type: (str, Pet) -> None
        self.interface.orders.send(Order(action, pet_id=pet.id))

    def _ask_for_a_name(self, pet):
        # type: (Pet) -> None
        self.interface.naming.open(None, pet)

    def _pick_skills(self, pet):
        # type: (Pet) -> None
        self.interface.picker.open(pet)
