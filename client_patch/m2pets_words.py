"""Everything that the windows say, in the client's language. English stands in for what a language lacks."""
import item
import pack

import m2pets_code_pages as code_pages
import m2pets_native as native
import m2pets_text as text

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Tuple  # noqa: F401


def _read_language(language):
    # type: (str) -> Dict[str, str]
    name = "m2pets_%s.txt" % language
    data = pack.Get(name) if pack.Exist(name) else ""  # type: Any
    return text.read_sentences((data if isinstance(data, str) else data.decode("utf-8")).split("\n"))


def shown(words):
    # type: (str) -> str
    """A name from the server, fit for a text line."""
    return text.chat_text(code_pages.to_client(words))


class Words(text.Translator):
    def __init__(self, names):
        # type: (Dict[Tuple[str, Any], str]) -> None
        sentences = _read_language("en")
        sentences.update(_read_language(native.language()))
        text.Translator.__init__(self, sentences, names, shown)

    def say(self, key, *arguments):
        # type: (str, *Any) -> str
        """Whole numbers among the arguments get their separators."""
        return text.fill(self._sentences.get(key, key),
                         [one if isinstance(one, str) else self.number(one) for one in arguments])

    def name(self, table, key):
        # type: (str, Any) -> str
        if table != "item":
            return text.Translator.name(self, table, key)
        item.SelectItem(key)  # the name that the player knows from his bag
        return item.GetItemName()

    def tenths(self, tenths):
        # type: (int) -> str
        return "%s%s%d" % (self.number(tenths // 10), self.say("unit.point"), tenths % 10)

    def thousandths(self, thousandths):
        # type: (int) -> str
        """To the nearest tenth, which is left out if it is 0."""
        tenths = (thousandths + 50) // 100
        return self.tenths(tenths) if tenths % 10 else self.number(tenths // 10)

    def chance(self, bp):
        # type: (int) -> str
        """One that is above 0 never reads as 0."""
        return self.say("unit.percent", self.thousandths(max(bp, 10) * 10 if bp else 0))

    def exp(self, info):
        # type: (Dict[str, Any]) -> str
        """Of a pet that has only one kind of EXP."""
        needed = info["mob_exp_needed"]
        return self.say("ui.part_of", info["mob_exp"], needed) if needed else self.say("ui.last_level")

    def listed(self, names):
        # type: (List[str]) -> str
        return (self.say("unit.comma").strip() + " ").join(names)

    def pair(self, key, value):
        # type: (str, str) -> str
        return "%s: %s" % (self.say(key), value)

    def effect(self, ability):
        # type: (Dict[str, Any]) -> str
        """An ability that no language file describes shows its bare amount."""
        key, amount = "effect." + ability["key"], self.thousandths(ability["amount_thousandths"])
        return self.say(key, amount) if key in self._sentences else amount if ability["amount_thousandths"] else ""

    def bonus(self, bonus):
        # type: (Dict[str, Any]) -> str
        return "+" + self.say("unit.percent", self.tenths(bonus["tenths"]))

    def skill_value(self, value, unit):
        # type: (int, str) -> str
        if unit == "tenth_percent":
            return self.say("unit.percent", self.tenths(value))
        if unit == "tenth_second":
            return self.say("unit.seconds", self.tenths(value))
        return self.say("unit." + unit, value) if "unit." + unit in self._sentences else self.number(value)
