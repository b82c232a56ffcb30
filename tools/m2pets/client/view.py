"""What the server has told one character."""
import collections
from typing import Any, Optional

import m2pets_messages as pets
from m2pets.client import world_messages as world
from m2pets.layout import SHARE
from m2pets_codec import Record
from m2pets_text import Translator, read_sentences

Message = dict[str, Any]

BLOWS_KEPT_MAX = 100000
SENTENCES = read_sentences((SHARE / "client_patch/m2pets_en.txt").read_text("utf-8").splitlines())


def pet_id_of(item: Message) -> int:
    """0 for all but a seal or a filled box."""
    return int(item["sockets"][0])


class View:
    def __init__(self) -> None:
        self.me: Message = {}
        self.status: Message = {}
        self.bag: list[Message] = []
        self.letters: list[str] = []
        self._announced_letters: set[str] = set()  # a warp takes them away and brings them again
        self.entities: dict[int, Message] = {}
        self.pets: dict[int, Message] = {}
        self.catalog: dict[str, dict[str, Message]] = {table: {} for table in pets.CatalogTable}
        self.catalog_is_stale = True
        self._names: dict[tuple[str, Any], str] = {}
        # Players' words stay as they are here. JSON and the screen each make them harmless in their own way.
        self.translator = Translator(SENTENCES, self._names, escape=str)
        # These gather until a command takes them.
        self.events: list[Message] = []
        self.pages: list[Message] = []
        self.blows: collections.deque[Message] = collections.deque(maxlen=BLOWS_KEPT_MAX)
        self.preview: Optional[Message] = None

    def summoned_pet(self) -> Optional[Message]:
        return next((pet for pet in self.pets.values() if pet["summoned"]), None)

    def holds_a_pet(self, item: Message) -> bool:
        """A token has a pet's sockets too, but stands for no pet yet."""
        return bool(pet_id_of(item)) and self.catalog["item"].get(item["key"], {}).get("detail") != "token"

    def take_events(self) -> list[Message]:
        events, self.events = self.events, []
        return events

    def forget_catalog(self) -> None:
        for table in self.catalog.values():
            table.clear()

    def _name_of(self, vid: int) -> Optional[str]:
        return "you" if vid == self.me["vid"] else self.entities.get(vid, {}).get("name")

    def _speech(self, speech: Message) -> Message:
        """A skill's line has the pet's name in it already."""
        key, line = speech["notice"]["key"], self.translator.sentence(speech["notice"])
        if not key.startswith("say_"):
            return {"ok": True, "key": key, "message": line}
        return {"ok": True, "key": "speech", "message": f"{self._name_of(speech['vid']) or 'Your pet'}: {line}"}

    def apply(self, record: Record, message: Message) -> None:
        match record:
            case world.Entered:
                self.me = message
                self.entities.clear()
            case world.Status:
                self.status = message
            case world.Bag:
                self.bag = message["items"]
                for item in self.bag:
                    self._names.setdefault(("item", item["vnum"]), item["key"].partition(":")[0])
            case world.Appeared:
                self.entities[message["vid"]] = message
            case world.Moved if message["vid"] in self.entities:
                self.entities[message["vid"]].update(x=message["x"], y=message["y"])
            case world.Vanished:
                self.entities.pop(message["vid"], None)
            case world.Damaged:
                names = {side: self._name_of(message[f"{side}_vid"]) for side in ("attacker", "victim")}
                self.blows.append({**message, **names})
            case world.Letters:
                self.events += [{"ok": True, "key": "letter", "message": f"You have a letter: {title}"}
                                for title in message["titles"] if title not in self._announced_letters]
                self._announced_letters.update(message["titles"])
                self.letters = message["titles"]
            case world.Dialog:
                self.pages.append(message)
            case world.Said:
                line = f"{message['speaker']}: {message['line']}" if message["speaker"] else message["line"]
                self.events.append({"ok": True, "key": "said", "message": line})
            case _:
                self._apply_pet_message(record, message)

    def _apply_pet_message(self, record: Record, message: Message) -> None:
        match record:
            case pets.PetInfo:
                self.pets[message["id"]] = message
            case pets.PetList:
                self.pets = {pet_id: self.pets[pet_id] for pet_id in message["ids"] if pet_id in self.pets}
            case pets.ExpUpdate if summoned := self.summoned_pet():
                summoned.update(message)
            case pets.HpUpdate if summoned := self.summoned_pet():
                for figures in summoned["companion"]:
                    figures.update(message)
            case pets.ConditionUpdate if summoned := self.summoned_pet():
                for figures in summoned["tamed"]:
                    figures.update(message)
            case pets.Speech:
                self.events.append(self._speech(message))
            case pets.Preview:
                self.preview = message
            case pets.Announcement:
                notice = message["notice"]
                self.events.append(
                    {"ok": message["ok"], "key": notice["key"], "message": self.translator.sentence(notice)})
            case pets.Catalog:
                for entry in message["entries"]:
                    table = entry["table"]
                    self.catalog[table][entry["key"]] = entry
                    self._names[table, entry["id" if table in ("item", "type") else "key"]] = entry["name"]
            case pets.RulesChanged:
                self.catalog_is_stale = True
