"""What the server has said: the player's pets, and the catalog of names."""
import app

import m2pets_messages as messages

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional, Tuple  # noqa: F401
    from m2pets_codec import Record  # noqa: F401
    from m2pets_link import Message  # noqa: F401

HUNGRY_BELOW_S = 3600


class Pet(object):
    """A PetInfo, whose clocks run on from the moment that it arrived."""

    def __init__(self, info):
        # type: (Message) -> None
        self.info = info
        self.id = info["id"]  # type: int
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
        return int(self["age_s"]) + (0 if self["dead"] or self["boxed"] else self._elapsed_s())

    def box_left_s(self):
        # type: () -> int
        return self._left_of(self["box_left_s"])

    def cooldown_s(self, skill):
        # type: (Message) -> int
        return self._left_of(skill["cooldown_s"])

    def skill_in(self, slot):
        # type: (int) -> Optional[Message]
        return next((skill for skill in self["skills"] if skill["slot"] == slot), None)

    def _elapsed_s(self):
        # type: () -> int
        return max(0, int(app.GetTime() - self._arrived_at_s))

    def _left_of(self, span_s):
        # type: (int) -> int
        return max(0, span_s - self._elapsed_s())


class Pets(object):
    def __init__(self):
        # type: () -> None
        self.by_id = {}  # type: Dict[int, Pet]
        self.is_listed = False
        self.revision = 0

    def all(self):
        # type: () -> List[Pet]
        return [self.by_id[pet_id] for pet_id in sorted(self.by_id)]

    def summoned(self):
        # type: () -> Optional[Pet]
        return next((pet for pet in self.by_id.values() if pet["summoned"]), None)

    def take(self, record, message):
        # type: (Record, Message) -> None
        self.revision += 1
        if record is messages.PetInfo:
            self.by_id[message["id"]] = Pet(message)
        elif record is messages.PetList:
            self.by_id = dict((pet_id, self.by_id[pet_id]) for pet_id in message["ids"] if pet_id in self.by_id)
            self.is_listed = True
        elif record is messages.ExpUpdate:
            summoned = self.summoned()
            if summoned:
                summoned.info.update(message)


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
        """The vnum of a skill's book or a species' seal; 0 if there is none."""
        return int(self._field(table, key, "vnum") or 0)

    def item_for(self, use):
        # type: (str) -> int
        return min([int(entry["id"]) for (table, _), entry in self._entries.items()
                    if table == "item" and entry["detail"] == use] or [0])

    def _field(self, table, key, field):
        # type: (str, Any, str) -> Any
        return self._entries.get((table, key), {}).get(field)
