"""A tamed pet's figures as coloured lines, for tooltips and windows."""
from m2pets_state import FULLNESS_MAX, LOYALTY_MAX
from m2pets_widgets import ALERT, GOLD, GREEN, GREY, RED, WHITE
from m2pets_words import shown

MYPY = False
if MYPY:
    from typing import List, Optional, Tuple  # noqa: F401
    from m2pets_link import Message  # noqa: F401
    from m2pets_state import Pet, Tamed  # noqa: F401
    from m2pets_widgets import Line  # noqa: F401
    from m2pets_words import Words  # noqa: F401
    Figure = Tuple[str, str]  # name and value

STATS = ("strength", "agility", "vitality", "intellect", "dexterity", "luck")
# By what keeps it from helping: the key of a word or two, and that of the reason.
_HINDRANCES = {"starving": ("ui.starving", "ui.why_starving"), "level": ("ui.level_gap", "ui.why_level_gap")}
_RATES = (("ui.attack_rate", "attack_rate_bp"), ("ui.defence_rate", "defence_rate_bp"),
          ("ui.change_rate", "change_rate_bp"))


def clock(seconds):
    # type: (int) -> str
    return "%d:%02d" % divmod(seconds, 60)


class TamedLines(object):
    def __init__(self, words):
        # type: (Words) -> None
        self._words = words

    def species(self, pet):
        # type: (Pet) -> str
        if pet.tamed and pet.tamed.is_oblivion:
            return shown(pet.tamed["monster_name"])
        return self._words.name("tamed", pet["species"])

    def readiness(self, tamed):
        # type: (Tamed) -> Line
        """Whether it helps, and why not."""
        say, hindrance = self._words.say, tamed.hindrance()
        if hindrance == "down":
            return say("ui.why_down", self._words.duration(max(1, tamed.down_s()))), RED
        return (say(_HINDRANCES[hindrance][1]), RED) if hindrance else (say("ui.helps"), GREEN)

    def brief(self, tamed):
        # type: (Tamed) -> Line
        words, hindrance = self._words, tamed.hindrance()
        if hindrance == "down":
            return words.pair("ui.defeated", clock(tamed.down_s())), RED
        if hindrance:
            return words.say(_HINDRANCES[hindrance][0]), RED
        moods = [words.name("hunger", tamed["hunger"]), words.name("devotion", tamed["devotion"])]
        return words.listed(moods), ALERT if tamed.is_hungry() else WHITE

    def points(self, tamed, field):
        # type: (Tamed, str) -> str
        return self._words.say("ui.part_of", tamed[field], tamed["max_" + field])

    def hunger(self, tamed):
        # type: (Tamed) -> str
        return self._graded(self._words.name("hunger", tamed["hunger"]), tamed["fullness"], FULLNESS_MAX)

    def loyalty(self, tamed):
        # type: (Tamed) -> str
        return self._graded(self._words.name("devotion", tamed["devotion"]), tamed["loyalty"], LOYALTY_MAX)

    def skill_title(self, skill):
        # type: (Optional[Message]) -> Line
        words = self._words
        if not skill:
            return words.say("ui.no_skill"), GREY
        return words.say("ui.with_level", words.name("tamed_skill", skill["key"]), skill["level"]), GREEN

    def skill(self, tamed, role):
        # type: (Tamed, str) -> List[Line]
        words, skill = self._words, tamed.skill(role)
        if not skill:
            return [(words.say("ui.how_to_pick"), GREY)]
        lines = [(self.skill_title(skill)[0], GOLD), (words.pair("ui.sp", words.number(skill["sp"])), WHITE)]
        if role == "support":
            lines += [(words.say(key, tamed[field]), GREY) for key, field in
                      (("ui.below_hp", "support_hp_percent"), ("ui.below_sp", "support_sp_percent"))
                      if tamed[field] < 100]
        if tamed.left_of(skill["cooldown_s"]):
            lines.append((words.say("ui.ready_in", words.duration(tamed.left_of(skill["cooldown_s"]))), RED))
        return lines

    def knacks(self, tamed):
        # type: (Tamed) -> List[Figure]
        """Its cure, its loot bag and its bonus: a standard pet has one of them."""
        words = self._words
        knacks = [(words.say(key), words.name("status", tamed[field]))
                  for key, field in (("ui.cures", "cure"), ("ui.bonus", "bonus")) if tamed[field]]
        if tamed["loot_capacity"]:
            knacks.append((words.say("ui.loots"), words.say("ui.per_trip", tamed["loot_capacity"])))
        return knacks

    def diet(self, tamed):
        # type: (Tamed) -> List[Line]
        return [self._pair("ui.eats", self._words.name("item", tamed["food_vnum"]))]

    def rates(self, tamed):
        # type: (Tamed) -> List[Line]
        return [self._pair(key, self._words.chance(tamed[field])) for key, field in _RATES]

    def strengths(self, tamed):
        # type: (Tamed) -> List[Line]
        words = self._words
        lines = [self._pair("ui.race", words.name("race", tamed["race"])),
                 self._pair("ui.element", words.name("element", tamed["element"])),
                 self._pair("ui.damage", words.say("ui.from_to", tamed["blow_min"], tamed["blow_max"])),
                 self._pair("ui.defence", words.number(tamed["defence"]))]
        return lines + [self._pair("stat." + stat, words.number(value))
                        for stat, value in zip(STATS, tamed["stats"])]

    def whole(self, pet, standing):
        # type: (Pet, Line) -> List[Line]
        words, tamed = self._words, pet.tamed
        lines = [(shown(pet["name"]), GOLD), standing]
        if not tamed:
            return lines
        lines += [(words.say("ui.oblivion"), GREY)] if tamed.is_oblivion else []
        lines += [self.readiness(tamed)] if tamed.hindrance() else []
        lines += [self._pair("ui.hp", self.points(tamed, "hp")), self._pair("ui.sp", self.points(tamed, "sp")),
                  self._pair("ui.hunger", words.name("hunger", tamed["hunger"])),
                  self._pair("ui.loyalty", words.name("devotion", tamed["devotion"]))] + self.diet(tamed)
        if tamed["accessory_vnum"]:
            key = "ui.wears" if tamed["is_dressed"] else "ui.can_wear"
            lines.append(self._pair(key, words.name("item", tamed["accessory_vnum"])))
        lines += [self.skill_title(skill) for skill in tamed["skills"]]
        return lines + [("%s: %s" % knack, GREEN) for knack in self.knacks(tamed)]

    def _graded(self, grade, part, whole):
        # type: (str, int, int) -> str
        return "%s: %s" % (grade, self._words.say("ui.part_of", part, whole))

    def _pair(self, key, value):
        # type: (str, str) -> Line
        return self._words.pair(key, value), WHITE
