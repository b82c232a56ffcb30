"""The simulation's audit (docs/journal.md), on what SQL holds. Each check yields the promises that it finds broken."""
import collections
import copy
import functools

from ledger import YANG
from servers import ENDLESS_LEVEL

BIRTHS = {"growth": "hatch", "companion": "earn_token", "tamed": "capture"}
BOX_VNUM = 55002
COMPANION_LEVEL_XP = 1000


def is_token(pet):
    return pet["kind"] == "companion" and pet["species"] == 0


def gain_of(intent, yang=True, items=True):
    """What it changes in its player's wealth."""
    gain = collections.Counter({YANG: -intent["yang"] if yang else 0})
    for take in intent["takes"] if items else ():
        gain[take["vnum"]] -= 0 if take["pet_id"] else take["count"]
    for give in intent["gives"] if items else ():
        gain[give["vnum"]] += 0 if give["holds_pet"] else give["count"]
    return gain


def paid_part_of(pet):
    """What only an intent may change."""
    return ([pet[field] for field in ("kind", "place", "owner_id", "key", "name", "species", "stage")],
            [(skill["id"], skill["level"]) for skill in pet["skills"]],
            pet["points"], pet.get("tamed", {}).get("accessory"))


def is_possible(before, action, after):
    if before is None:
        return action == BIRTHS[after["kind"]]
    if before["place"] != "sealed":
        return before["place"] == "boxed" and action in ("unbox", "repair")
    needs_token = action in ("adopt", "recover") and after["kind"] == "companion"
    return before["owner_id"] == after["owner_id"] and action != "unbox" and is_token(before) == needs_token


def replayed(steps):
    """Stage, skill level, points, companion's XP and accessories, as the actions add up to them."""
    stage = skill = points = xp = worn = 0
    for intent, _ in steps:
        action = intent["action"]
        stage += action == "evolve"
        skill = 0 if action == "forget" else skill + (action in ("learn", "upgrade"))
        points = 0 if action in ("hand_back", "reset_points") else points + (action == "train")
        xp = 0 if action == "hand_back" else xp + intent["exp_gift"]
        worn += (action == "dress") - (action == "undress")
    return stage, skill, points, xp, worn


class Audit:
    def __init__(self, start, end, bots):
        """`start` and `end` are ledgers."""
        self._start, self._end, self._bots = start, end, bots
        self._reported = collections.defaultdict(list)
        for report in end.reports:
            self._reported[report.character, report.trouble].append(report.serial)

    def violations(self):
        checks = (self._intents, self._histories, self._reach, self._books, self._answers, self._exp)
        return [violation for check in checks for violation in check()]

    def _intents(self):
        for intent in self._end.intents:
            if intent["state"] == "open":
                yield f"intent {intent['serial']} of character {intent['character']} never ended"

    def _histories(self):
        histories = collections.defaultdict(list, {pet_id: [] for pet_id in self._end.pets})
        for intent in self._end.committed:
            for after in intent["pets"]:
                histories[after["id"]].append((intent, after))
        for pet_id, steps in histories.items():
            steps.sort(key=lambda step: step[1]["version"])
            yield from (f"pet {pet_id} {fault}" for fault in self._history(self._end.pets.get(pet_id), steps))

    def _history(self, pet, steps):
        if pet is None or not steps:
            yield "was paid for and is gone" if steps else "was never paid for"
            return
        if len({after["version"] for _, after in steps}) < len(steps):
            yield "exists twice: two intents made the same version of it"
        for (_, before), (intent, after) in zip([(None, None), *steps], steps):
            if not is_possible(before, intent["action"], after):
                yield f"went through an impossible {intent['action']}"
        xp = pet["level"] * COMPANION_LEVEL_XP + pet["mob_exp"] if pet["kind"] == "companion" else 0
        held = (pet["stage"], sum(skill["level"] for skill in pet["skills"]), sum(pet["points"]), xp,
                int(bool(pet.get("tamed", {}).get("accessory"))))
        if paid_part_of(pet) != paid_part_of(steps[-1][1]) or held != replayed(steps):
            yield f"is not what was paid for: {held}, and its history makes {replayed(steps)}"

    def _reach(self):
        holders = collections.defaultdict(list)
        for item in self._end.items:
            if item.pet_id:
                holders[item.pet_id, item.pet_key].append(item)
        for pet in self._end.pets.values():
            fitting = holders.pop((pet["id"], pet["key"]), [])
            needs_none = pet["place"] in ("eaten", "fled") or pet["kind"] == "companion" and not is_token(pet)
            usable = [item for item in fitting if (
                item.vnum == BOX_VNUM if pet["place"] == "boxed" else item.owner == pet["owner_id"])]
            if len(fitting) > (0 if needs_none else 1):
                yield f"pet {pet['id']} exists twice: an item too many fits it"
            elif not needs_none and not usable:
                yield f"nobody can reach pet {pet['id']}"
        for pet_id, _ in holders:
            yield f"an item of pet {pet_id} opens nothing"
        companions = [pet["owner_id"] for pet in self._end.pets.values() if pet["kind"] == "companion"]
        if len(set(companions)) < len(companions):
            yield "somebody has two companions, or has earned two tokens"

    @functools.cached_property
    def _journals(self):
        journals = collections.defaultdict(list)
        for intent in self._end.intents:
            journals[intent["character"]].append(intent)
        return journals

    def _books(self):
        before = {(intent["character"], intent["serial"]) for intent in self._start.intents}
        for pair in {frozenset(self._end.ids[each.name] for each in (bot, bot.partner)) for bot in self._bots}:
            due, leeway = self._start.wealth(pair), collections.Counter()
            for intent in (intent for character in pair for intent in self._journals[character]):
                character, serial = intent["character"], intent["serial"]
                counts = intent["state"] == "committed" and intent["action"] != "repair"
                if counts and (character, serial) not in before:
                    due.update(gain_of(intent))
                unpaid, unsettled, for_nothing = (serial in self._reported[character, trouble] for trouble in (
                    "yang_unpaid", "items_unsettled", "paid_for_nothing"))
                reported = gain_of(intent, unpaid or for_nothing, unsettled or for_nothing)
                leeway.update({vnum: abs(count) for vnum, count in reported.items()})
            held = self._end.wealth(pair)
            for vnum in {*held, *due}:
                if abs(held[vnum] - due[vnum]) > leeway[vnum]:
                    yield (f"characters {sorted(pair)} hold {held[vnum]} {f'of item {vnum}' if vnum else 'Yang'} where "
                           f"their results come to {due[vnum]}, and no GM was told")

    def _answers(self):
        for bot in self._bots:
            lasted = collections.Counter(intent["action"] for intent in self._journals[self._end.ids[bot.name]]
                                         if intent["state"] == "committed")
            for action in {*lasted, *bot.told} - {"repair", "recover", "run_away"}:
                if bot.told[action] > lasted[action]:
                    yield f"{bot.name} was told of {action} more often than it lasted"
                if lasted[action] > bot.told[action] + bot.unsure[action]:
                    yield f"{bot.name} paid for {action} more often than he asked, or after a refusal"

    def _exp(self):
        """Every bot has come back and read his meter since the last kill, so SQL must agree with that."""
        named = {pet["name"]: pet for pet in self._end.pets.values()}
        for bot in self._bots:
            pet = named.get(bot.meter_name)
            if pet is None or pet["level"] != ENDLESS_LEVEL:
                yield f"{bot.meter_name} is gone, or has lost a level"
                continue
            meter = copy.deepcopy(bot.meter)
            late = self._end.late_exp[pet["id"]]
            meter.read(pet["mob_exp"] + late - pet["late_exp_taken"])
            if meter.doubled or meter.came_late > late:
                yield f"the EXP of {bot.meter_name} was doubled"
            if len(meter.lost) > len(bot.meter.lost):
                yield f"{bot.meter_name} has lost EXP that was durable"
