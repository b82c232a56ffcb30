"""Pets, skills and outcomes as coloured lines, for tooltips and windows."""
from m2pets_companion_lines import CompanionLines
from m2pets_native import player
from m2pets_tamed_lines import TamedLines
from m2pets_widgets import ALERT, GOLD, GREEN, GREY, RED, WHITE
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import Any, List, Optional  # noqa: F401
    from m2pets_link import Message, Outcome  # noqa: F401
    from m2pets_state import Catalog, Pet  # noqa: F401
    from m2pets_widgets import Line  # noqa: F401
    from m2pets_words import Words  # noqa: F401


class Lines(object):
    def __init__(self, words, catalog):
        # type: (Words, Catalog) -> None
        self._words = words
        self._catalog = catalog
        self.companion = CompanionLines(words)
        self.tamed = TamedLines(words)

    def standing(self, pet):
        # type: (Pet) -> Line
        words = self._words
        if pet["set_aside"]:
            return words.say("ui.set_aside"), ALERT
        if pet.is_growth:
            name = words.name("stage", pet["stage"])
        else:
            name = self.tamed.species(pet) if pet.is_tamed else words.name("companion", pet["species"])
        return words.say("ui.with_level", name, pet["level"]), WHITE

    def life(self, pet):
        # type: (Pet) -> Line
        words = self._words
        if pet["boxed"] and not pet.box_left_s():
            return words.say("ui.box_expired"), RED
        if pet["dead"]:
            return words.say("ui.dead"), RED
        life = words.say("ui.part_of", words.duration(pet.life_s()), words.duration(pet["max_life_s"]))
        return life, RED if pet.is_hungry() else WHITE

    def type(self, pet):
        # type: (Pet) -> Line
        return (self._words.name("type", pet["type"]), WHITE) if pet["type"] else (self._words.say("ui.no_type"), GREY)

    def talents(self, pet):
        # type: (Pet) -> List[Line]
        names = [self._words.name("skill", key) for key in pet["talents"]]
        return [self.pair("ui.talents", self._words.listed(names))] if names else []

    def bonuses(self, pet):
        # type: (Pet) -> List[Line]
        return [("%s %s" % (self._words.name("bonus", bonus["key"]), self._words.bonus(bonus)), GREEN)
                for bonus in pet["bonuses"]]

    def pet(self, pet):
        # type: (Pet) -> List[Line]
        words = self._words
        if pet.is_companion:
            return self.companion.whole(pet, self.standing(pet))
        if pet.is_tamed:
            return self.tamed.whole(pet, self.standing(pet)) + self._box(pet)
        lines = [(shown(pet["name"]), GOLD), self.standing(pet), self.pair("ui.age", words.duration(pet.age_s()))]
        lines.append(self.pair("ui.life", *self.life(pet)))
        lines.append(self.pair("ui.type", *self.type(pet)) if pet["type"] else self.type(pet))
        lines += self.talents(pet) + self.bonuses(pet)
        lines.append(self.pair("ui.skills", words.say("ui.part_of", len(pet["skills"]), pet["slots"])))
        lines += [(self._skill_title(skill), GREEN) for skill in pet["skills"]]
        return lines + (self._box(pet) if pet.box_left_s() else [])  # else its life says that the box has expired

    def state(self, pet):
        # type: (Pet) -> Line
        """What matters most about it just now."""
        if pet.is_growth or pet["boxed"] and not pet.box_left_s():
            return self.life(pet)
        if pet.companion:
            return self.companion.stamina(pet.companion, is_brief=True)
        return self.tamed.brief(pet.tamed) if pet.tamed else ("", WHITE)

    def exp(self, pet):
        # type: (Pet) -> List[Line]
        lines = []  # type: List[Line]
        for heading, field in (("ui.mob_exp", "mob_exp"), ("ui.item_exp", "item_exp")):
            exp, needed = pet[field], pet[field + "_needed"]
            lines += [(self._words.say(heading), GOLD), (self._words.say("ui.part_of", exp, needed), WHITE),
                      self.pair("ui.missing", self._words.number(max(0, needed - exp)), GREY)]
        is_full = pet["mob_exp"] >= pet["mob_exp_needed"] > 0 and pet["item_exp"] >= pet["item_exp_needed"]
        if is_full and pet["level"] >= player.GetStatus(player.LEVEL):
            lines.append((self._words.say("ui.owner_level"), RED))
        return lines

    def skill(self, pet, skill):
        # type: (Pet, Message) -> List[Line]
        words = self._words
        lines = [(self._skill_title(skill), GOLD)] + self.skill_values(skill) + self.price(skill["upgrade_yang"])
        if pet.cooldown_s(skill):
            lines.append((words.say("ui.ready_in", words.duration(pet.cooldown_s(skill))), RED))
        return lines

    def skill_values(self, skill):
        # type: (Message) -> List[Line]
        words, unit = self._words, self._catalog.unit_of(skill["key"])
        lines = [self.pair("ui.now", words.skill_value(skill["value"], unit))]
        if skill["next_value"] == skill["value"]:  # servers take whole percents
            lines.append((words.say("chat.no_rise", skill["level"] + 1), ALERT))
        elif skill["next_value"]:
            lines.append(self.pair("ui.next_level", words.skill_value(skill["next_value"], unit), GREEN))
        return lines

    def gain(self, action, outcome):
        # type: (str, Outcome) -> List[Line]
        """A sacrifice gives item EXP; whatever else gives something gives life."""
        words = self._words
        gains = "ui.gains_exp" if action == "sacrifice" else "ui.gains_life"
        amount = words.number if action == "sacrifice" else words.duration  # type: Any
        return [(words.say(key, amount(value)), colour)
                for key, value, colour in ((gains, outcome.gained, GREEN), ("ui.wasted", outcome.wasted, RED)) if value]

    def price(self, yang):
        # type: (int) -> List[Line]
        return [self.pair("ui.price", self._words.say("unit.yang", yang), GOLD)] if yang else []

    def refusal(self, outcome):
        # type: (Optional[Outcome]) -> List[Line]
        return [(self._words.sentence(outcome.notice), RED)] if outcome and not outcome.ok else []

    def _box(self, pet):
        # type: (Pet) -> List[Line]
        words, left_s = self._words, pet.box_left_s()
        if not pet["boxed"]:
            return []
        return [(words.say("ui.box_left", words.duration(left_s)), GOLD) if left_s else self.life(pet)]

    def _skill_title(self, skill):
        # type: (Message) -> str
        return self._words.say("ui.with_level", self._words.name("skill", skill["key"]), skill["level"])

    def pair(self, key, value, colour=WHITE):
        # type: (str, str, int) -> Line
        return self._words.pair(key, value), colour
