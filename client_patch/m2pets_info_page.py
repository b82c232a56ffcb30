"""The Info tab."""
import m2pets_native as native
from m2pets_bubbles import Bubbles
from m2pets_page import Page, icon_of
from m2pets_skill_row import SkillRow
from m2pets_widgets import FIELD_HEIGHT, GOLD, GREEN, SHADE, START, Button, Hover, Label, set_shown
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import List, Tuple  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    from m2pets_state import Pet  # noqa: F401
    from m2pets_widgets import Area  # noqa: F401

BONUS_ROWS = 3


class _BonusTable(object):
    def __init__(self, page, columns):
        # type: (Area, int) -> None
        self.area = page.part(21, 282, 310, 66)
        self.cells = []  # type: List[Tuple[Area, Label, Label]]
        width = (314 // columns) - 4
        value_width = 150 if columns == 1 else 54
        for position in range(columns * BONUS_ROWS):
            cell = self.area.part(position // BONUS_ROWS * (width + 4), position % BONUS_ROWS * 22, width, 20)
            cell.bar(0, 0, width - value_width - 2, FIELD_HEIGHT, SHADE)
            name = Label(cell, 7, 3, width - value_width - 9, START)
            self.cells.append((cell, name, cell.field(width - value_width, 0, value_width)))


class InfoPage(Page):
    def __init__(self, interface, area):
        # type: (Interface, Area) -> None
        Page.__init__(self, interface, area)
        say = interface.words.say
        self.seal = self.seal_slot(25, 46)
        self._stage = area.field(65, 42, 266)
        self._name = area.field(65, 65, 266)
        self._identify = Button(area, 21, 92, say("ui.identify"), self.with_pet(self._use_orb))
        self._type = area.field(113, 93, 126)
        self._summon = Button(area, 243, 92, say("ui.summon"), self.with_pet(interface.orders.toggle))

        for x, key in ((21, "ui.level"), (126, "ui.exp"), (231, "ui.age")):
            area.heading(x, 124, 100, say(key))
        self._level = area.field(21, 146, 100)
        area.field(126, 146, 100)
        self._bubbles = Bubbles(area, 132, 148, 16)
        self.exp = area.put(Hover(self.with_pet(self._describe_exp), self.hide_tooltip), 126, 124, 100, 41, True)
        self._age = area.field(231, 146, 100)

        area.heading(21, 176, 216, say("ui.life"))
        self._life = area.field(21, 198, 216)
        self._gauge = area.gauge(21, 226, 216)
        self._feed, self._evolve, self._sacrifice = [
            Button(area, 243, 175 + 22 * row, say("ui." + mode), native.weak(self._toggle_feeding, mode))
            for row, mode in enumerate(("feed", "evolve", "sacrifice"))]

        area.heading(21, 257, 310, say("ui.bonuses"))
        self._tables = [_BonusTable(area, columns) for columns in (1, 2)]
        self.skills = SkillRow(self)

    def show(self, pet):
        # type: (Pet) -> None
        interface = self.interface
        words, lines = interface.words, interface.lines
        self.seal.show_one(icon_of(interface, pet))
        self.seal.glow(pet["summoned"])
        if pet["set_aside"]:
            self._stage.show(*lines.standing(pet))
        else:
            self._stage.show("%s (%s)" % (words.name("species", pet["species"]), words.name("stage", pet["stage"])))
        self._name.show(shown(pet["name"]), GOLD)
        self._identify.show(pet["summoned"] and not pet["type"])
        self._type.show(*lines.type(pet))
        self._summon.show(not pet["dead"] and not pet["boxed"], words.say("ui.dismiss") if pet["summoned"] else None)
        self._level.show(words.number(pet["level"]))
        self._bubbles.show(pet)
        self._age.show(words.duration(pet.age_s()))
        self._life.show(*lines.life(pet))
        self._gauge.SetPercentage(pet.life_s(), pet["max_life_s"])
        self._feed.show(pet["summoned"], calls=pet.is_hungry())
        self._evolve.show(pet["summoned"], calls=pet["can_evolve"])
        self._sacrifice.show(pet["summoned"])
        self._show_bonuses(pet)
        self.skills.show(pet)

    def _show_bonuses(self, pet):
        # type: (Pet) -> None
        """Six fit. The seal's tooltip has them all."""
        words, bonuses = self.interface.words, pet["bonuses"]
        table = self._tables[len(bonuses) > BONUS_ROWS]
        for other in self._tables:
            set_shown(other.area.window, other is table)
        for position, (cell, name, value) in enumerate(table.cells):
            set_shown(cell.window, position < len(bonuses))
            if position < len(bonuses):
                name.show(words.name("bonus", bonuses[position]["key"]), GOLD)
                value.show(words.bonus(bonuses[position]), GREEN)

    def _describe_exp(self, pet):
        # type: (Pet) -> None
        self.interface.tooltips.show(self.interface.lines.exp(pet))

    def _toggle_feeding(self, mode):
        # type: (str) -> None
        feed = self.interface.feed
        if feed.is_open() and feed.mode == mode:
            feed.close()
        else:
            feed.open(mode)

    def _use_orb(self, pet):
        # type: (Pet) -> None
        orb = self.interface.bag.first_for("orb")
        if orb:
            self.interface.clicks.apply(orb, pet)
        else:
            self.interface.chat(self.lacking("orb"))
