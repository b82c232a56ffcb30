"""All that SQL holds of pets, payments and bags, read in one transaction."""
import collections
import json
import subprocess

from m2pets.layout import BIN
from sql_server import sql

Item = collections.namedtuple("Item", "owner vnum count pet_id pet_key")
Report = collections.namedtuple("Report", "character trouble serial pet_id")
YANG = 0  # its place among the vnums

QUERIES = {
    "pet": "HEX(record) FROM m2pets_pet",
    "intent": "HEX(record), state FROM m2pets_journal ORDER BY character_id, serial",
    "exp": "pet_id, mob_exp FROM m2pets_exp",
    "late": "pet_id, SUM(mob_exp) FROM m2pets_late_exp GROUP BY pet_id",
    "report": "character_id, trouble, serial, pet_id FROM m2pets_report",
    "character": "name, id, gold FROM world_characters",
    "item": "owner_id, vnum, count, socket0, socket1 FROM world_items",
}


def decode(kind, rows):
    done = subprocess.run([BIN / "m2pets-records"], input="".join(f"{kind} {row[0]}\n" for row in rows), text=True,
                          stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


class Ledger:
    def __init__(self, folder, planted="DO 0"):
        """`planted` is a statement whose effect is read too, and then rolled back."""
        selects = "".join(f"SELECT '{name}', {query};" for name, query in QUERIES.items())
        rows = collections.defaultdict(list)
        for name, *row in sql(folder, f"START TRANSACTION; {planted}; {selects} ROLLBACK"):
            rows[name].append(row if name in ("pet", "intent") else [int(v) if v.isdigit() else v for v in row])
        self.pets = {pet["id"]: pet for pet in decode("pet", rows["pet"])}
        for pet_id, exp in rows["exp"]:
            self.pets.get(pet_id, {})["mob_exp"] = exp
        self.late_exp = collections.Counter(dict(rows["late"]))
        self.intents = [{**intent, "state": state}
                        for intent, (_, state) in zip(decode("intent", rows["intent"]), rows["intent"])]
        self.committed = [intent for intent in self.intents if intent["state"] == "committed"]
        self.reports = [Report(*row) for row in rows["report"]]
        self.items = [Item(*row) for row in rows["item"]]
        self.ids = {name: character for name, character, _ in rows["character"]}
        self._gold = {character: gold for _, character, gold in rows["character"]}

    def wealth(self, characters):
        """By vnum. Seals, tokens and filled boxes are only keys, and are checked by what they open."""
        held = collections.Counter({YANG: sum(self._gold[character] for character in characters)})
        for item in self.items:
            if item.owner in characters and not item.pet_id:
                held[item.vnum] += item.count
        return held
