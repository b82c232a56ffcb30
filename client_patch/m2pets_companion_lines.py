"""A companion's figures as coloured lines, for tooltips and windows."""
from m2pets_widgets import ALERT, GOLD, GREEN, GREY, RED, WHITE
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import List, Tuple  # noqa: F401
    from m2pets_link import Message  # noqa: F401
    from m2pets_state import Companion, Pet  # noqa: F401
    from m2pets_widgets import Line  # noqa: F401
    from m2pets_words import Words  # noqa: F401
    Figure = Tuple[str, str]  # name and value


class CompanionLines(object):
    def __init__(self, words):
        # type: (Words) -> None
        self._words = words

    def stamina(self, companion, is_brief=False):
        # type: (Companion, bool) -> Line
        words = self._words
        if companion["exhausted"]:
            return words.say("ui.exhausted"), RED
        left, most = words.duration(companion.stamina_s()), words.duration(companion["max_stamina_s"])
        return words.pair("book.stamina", left if is_brief else words.say("ui.part_of", left, most)), WHITE

    def power(self, companion):
        # type: (Companion) -> Line
        words, power = self._words, companion["power_thousandths"]
        return words.pair("ui.power", words.say("unit.percent", words.thousandths(power * 100))), GOLD

    def hp(self, companion):
        # type: (Companion) -> str
        say = self._words.say
        return say("ui.part_of", companion["hp"], companion["max_hp"]) if companion["max_hp"] else say("ui.immortal")

    def points(self, companion):
        # type: (Companion) -> Line
        points = companion["unspent_points"]
        return self._words.pair("ui.points", self._words.number(points)), ALERT if points else GOLD

    def strengths(self, companion):
        # type: (Companion) -> List[Figure]
        """Its blows, if it has any, and its abilities."""
        words = self._words
        blow = words.say("ui.from_to", companion["blow_min"], companion["blow_max"])
        return ([(words.say("ui.damage"), blow)] if companion["blow_max"] else []) + [
            (words.name("ability", ability["key"]), words.effect(ability)) for ability in companion["abilities"]]

    def whole(self, pet, standing):
        # type: (Pet, Line) -> List[Line]
        words, companion = self._words, pet.companion
        lines = [(shown(pet["name"]), GOLD), standing]
        if not companion:
            return lines
        lines += [self.stamina(companion, is_brief=True), (self.power(companion)[0], WHITE),
                  (words.pair("ui.hp", self.hp(companion)), WHITE), (words.pair("ui.exp", words.exp(pet.info)), WHITE)]
        lines += [("%s: %s" % figure, GREEN) for figure in self.strengths(companion)]
        return lines + ([self.points(companion)] if companion["unspent_points"] else [])

    def book(self, pet, book):
        # type: (Pet, Message) -> List[Line]
        words, name = self._words, self._words.name("book", book["book"])
        lines = [(name, GOLD), (words.say("about." + book["book"]), GREY)]
        return lines + ([] if book["points_max"] else [(words.say("book_locked", shown(pet["name"]), name), RED)])

    def changes(self, before, after):
        # type: (Companion, Companion) -> List[Line]
        """The figures that a request would change, as they are now and as they would be."""
        words = self._words
        lines = []  # type: List[Line]
        for (name, old), (_, new) in zip(self._trained(before), self._trained(after)):
            if old != new:
                lines += [(name, GOLD), (words.pair("ui.now", old), GREY), (words.pair("ui.after", new), WHITE)]
        return lines

    def _trained(self, companion):
        # type: (Companion) -> List[Figure]
        words = self._words
        return [(words.say("book.stamina"), words.duration(companion["max_stamina_s"])),
                (words.say("ui.hp"), words.number(companion["max_hp"]))] + self.strengths(companion)
