"""What the server has said: the player's pets, and the catalog of names."""
import app

import m2pets_messages as messages
from m2pets_native import seconds_since

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional, Tuple  # noqa: F401
    from m2pets_codec import Record  # noqa: F401
    from m2pets_link import Message  # noqa: F401

HUNGRY_BELOW_S = 3600
STAMINA_BLOCKS = 9
FULLNESS_MAX = messages.ConditionUpdate.field("fullness").high  # type: int
LOYALTY_MAX = messages.ConditionUpdate.field("loyalty").high  # type: int
ROLES = ("offensive", "support")


class Companion(object):
    """A CompanionView, whose stamina runs on from the moment that it arrived."""

    def __init__(self, view, is_out):
        # type: (Message, bool) -> None
        self.view = view
        self._is_out = is_out
        self._arrived_at_s = app.GetTime()

    def __getitem__(self, field):
        # type: (str) -> Any
        return self.view[field]

    def stamina_s(self):
        # type: () -> int
        change_s = seconds_since(self._arrived_at_s) * (-100 if self._is_out else self["recovery_percent"]) // 100
        return int(max(0, min(self["stamina_s"] + change_s, self["max_stamina_s"])))

    def is_out_of_date(self):
        # type: () -> bool
        """The server says nothing of one that is in, though each block that returns raises its power, and it heals."""
        blocks = self._blocks(self.stamina_s())
        has_changed = blocks != self._blocks(self["stamina_s"]) or self["exhausted"] and blocks > 1
        return not self._is_out and bool(has_changed or self["hp"] < self["max_hp"])

    def book(self, key):
        # type: (str) -> Message
        locked = {"book": key, "points": 0, "points_max": 0}
        return next((book for book in self["books"] if book["book"] == key), locked)

    def _blocks(self, stamina_s):
        # type: (int) -> int
        return int(-(-STAMINA_BLOCKS * stamina_s // max(1, self["max_stamina_s"])))


class Tamed(object):
    """A TamedView, whose times run down from the moment that it arrived."""

    def __init__(self, view):
        # type: (Message) -> None
        self.view = view
        self.is_oblivion = bool(view["monster_vnum"])
        self._arrived_at_s = app.GetTime()

    def __getitem__(self, field):
        # type: (str) -> Any
        return self.view[field]

    def left_of(self, span_s):
        # type: (int) -> int
        return max(0, span_s - seconds_since(self._arrived_at_s))

    def down_s(self):
        # type: () -> int
        return self.left_of(self["down_s"])

    def is_due_up(self):
        # type: () -> bool
        return bool(self["down_s"]) and not self.down_s()

    def hindrance(self):
        # type: () -> str
        """What keeps it from helping, if anything."""
        if self["helps"]:
            return ""
        return "down" if self["down_s"] else "level" if self["fullness"] else "starving"

    def is_hungry(self):
        # type: () -> bool
        return self["hunger"] in ("very_hungry", "hungry")

    def needs_food(self):
        # type: () -> bool
        """A meal would get a full one up too, but at the cost of loyalty."""
        return self.is_hungry() or self.hindrance() == "down" and self["hunger"] == "neutral"

    def statuses(self):
        # type: () -> List[Message]
        return [status for status in self["statuses"] if self.left_of(status["left_s"])]

    def skill(self, role):
        # type: (str) -> Optional[Message]
        """Not one of its monster's own."""
        return next((skill for skill in self["skills"] if skill["role"] == role and not skill["is_own"]), None)


class Pet(object):
    """A PetInfo, whose clocks run on from the moment that it arrived."""

    def __init__(self, info):
        # type: (Message) -> None
        self.info = info
        self.id = info["id"]  # type: int
        self.is_growth = info["kind"] == "growth"
        self.is_tamed = info["kind"] == "tamed"
        self.tamed = Tamed(info["tamed"][0]) if info["tamed"] else None
        self.is_companion = info["kind"] == "companion"
        self.companion = Companion(info["companion"][0], info["summoned"]) if info["companion"] else None
        self._arrived_at_s = app.GetTime()

    def __getitem__(self, field):
        # type: (str) -> Any
        return self.info[field]

    def is_mortal(self):
        # type: () -> bool
        return bool(self["life_runs"] and not self["dead"] and not self["boxed"])

    def is_hungry(self):
        # type: () -> bool
        return self.is_mortal() and self.life_s() < HUNGRY_BELOW_S

    def life_s(self):
        # type: () -> int
        return self._left_of(self["life_s"]) if self.is_mortal() else int(self["life_s"])

    def age_s(self):
        # type: () -> int
        return int(self["age_s"]) + (0 if self["dead"] or self["boxed"] else seconds_since(self._arrived_at_s))

    def box_left_s(self):
        # type: () -> int
        return self._left_of(self["box_left_s"])

    def cooldown_s(self, skill):
        # type: (Message) -> int
        return self._left_of(skill["cooldown_s"])

    def skill_in(self, slot):
        # type: (int) -> Optional[Message]
        return next((skill for skill in self["skills"] if skill["slot"] == slot), None)

    def _left_of(self, span_s):
        # type: (int) -> int
        return max(0, span_s - seconds_since(self._arrived_at_s))


class Pets(object):
    def __init__(self):
        # type: () -> None
        self.by_id = {}  # type: Dict[int, Pet]
        self.is_listed = False
        self.revision = 0
        self.last_out_id = 0

    def all(self):
        # type: () -> List[Pet]
        """The companion comes first."""
        return sorted(self.by_id.values(), key=lambda pet: (not pet.is_companion, pet.id))

    def companion(self):
        # type: () -> Optional[Pet]
        return next((pet for pet in self.by_id.values() if pet.is_companion), None)

    def summoned(self):
        # type: () -> Optional[Pet]
        return next((pet for pet in self.by_id.values() if pet["summoned"]), None)

    def take(self, record, message):
        # type: (Record, Message) -> None
        summoned = self.summoned()
        # A fighting pet's HP and EXP change with every blow, and no preview depends on them.
        if record in (messages.PetInfo, messages.PetList) or summoned and summoned.is_growth:
            self.revision += 1
        if record is messages.PetInfo:
            self.by_id[message["id"]] = Pet(message)
            self.last_out_id = message["id"] if message["summoned"] else self.last_out_id
        elif record is messages.PetList:
            self.by_id = dict((pet_id, self.by_id[pet_id]) for pet_id in message["ids"] if pet_id in self.by_id)
            self.is_listed = True
        elif record is messages.ExpUpdate and summoned:
            summoned.info.update(message)
        elif record is messages.HpUpdate and summoned and summoned.companion:
            summoned.companion.view.update(message)
        elif record is messages.ConditionUpdate and summoned and summoned.tamed:
            summoned.tamed.view.update(message)


class Catalog(object):
    """Items and types go by number, all else by key."""

    def __init__(self):
        # type: () -> None
        self.names = {}  # type: Dict[Tuple[str, Any], str]
        self._entries = {}  # type: Dict[Tuple[str, Any], Message]
        self._arriving = []  # type: List[Message]

    def take_part(self, part):
        # type: (Message) -> None
        self._arriving.extend(part["entries"])

    def finish(self):
        # type: () -> None
        """The parts that have arrived replace all that was known."""
        self._entries = dict(((entry["table"], entry["id" if entry["table"] in ("item", "type") else "key"]), entry)
                             for entry in self._arriving)
        self._arriving = []
        self.names.clear()
        self.names.update((key, entry["name"]) for key, entry in self._entries.items())

    def use_of(self, vnum):
        # type: (int) -> str
        """Empty for an item that has nothing to do with pets."""
        return str(self._field("item", vnum, "detail") or "")

    def unit_of(self, skill_key):
        # type: (str) -> str
        return str(self._field("skill", skill_key, "detail") or "")

    def icon_of(self, table, key):
        # type: (str, str) -> int
        """The vnum of a skill's book or a species' seal or egg; 0 if there is none."""
        return int(self._field(table, key, "vnum") or 0)

    def item_for(self, use):
        # type: (str) -> int
        return min([int(entry["id"]) for (table, _), entry in self._entries.items()
                    if table == "item" and entry["detail"] == use] or [0])

    def tamed_skills(self, role):
        # type: (str) -> List[str]
        return [key for (table, key), entry in self._entries.items()
                if table == "tamed_skill" and entry["detail"] == role]

    def _field(self, table, key, field):
        # type: (str, Any, str) -> Any
        return self._entries.get((table, key), {}).get(field)
