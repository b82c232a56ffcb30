"""The `show` commands."""
import collections
import math
from typing import Optional

from m2pets.client import world_messages as world
from m2pets.client.session import Session
from m2pets.client.view import Message
from m2pets.console.command import Game, Reply, command
from m2pets.console.naming import companion, named_or_summoned_pet
from m2pets.console.words import one_of

UNITS_PER_METRE = 100
PET_KINDS = {"growth": "species", "companion": "companion", "tamed": "tamed"}  # to the catalog's table
GROWTH_FIELDS = ("stage", "item_exp", "item_exp_needed", "age_s", "life_s", "max_life_s")
STATS = ("strength", "agility", "vitality", "intellect", "dexterity", "luck")
ONLOOKER = "m2pets_onlooker"


def _companion_report(pet: Message) -> Reply:
    report = dict.fromkeys(GROWTH_FIELDS)
    if not pet["companion"]:  # it is set aside
        return {**report, "stamina_s": None, "max_stamina_s": None, "power": None}
    figures = dict(pet["companion"][0])
    figures["power"] = figures.pop("power_thousandths")
    figures["skin"] = figures["skin"] or None
    figures["books"] = {
        book["book"]: {"points": book["points"], "points_max": book["points_max"], "locked": not book["points_max"]}
        for book in figures["books"]}
    figures["abilities"] = {ability["key"]: ability["amount_thousandths"] for ability in figures["abilities"]}
    return {**report, **figures}


def _tamed_report(pet: Message) -> Reply:
    report = dict.fromkeys(GROWTH_FIELDS)
    if not pet["tamed"]:  # it is set aside
        return {**report, **dict.fromkeys(("hp", "max_hp", "fullness", "loyalty")), "helps": False}
    figures = pet["tamed"][0]
    return {
        **report, **figures, **{field: figures[field] or None for field in ("cure", "bonus", "monster_name")},
        "defeated": figures["down_s"] > 0,
        "stats": dict(zip(STATS, figures["stats"])),
        "skills": [{"key": skill["key"], "level": skill["level"], "value": None} for skill in figures["skills"]],
        "skill_details": {skill["key"]: {field: skill[field] for field in ("role", "is_own", "sp", "cooldown_s")}
                          for skill in reversed(figures["skills"])},  # a given skill may also be its own
    }


def pet_report(pet: Message) -> Reply:
    return {
        **{field: value for field, value in pet.items() if field not in ("companion", "tamed")},
        "type": pet["type"] or None,
        "bonuses": {bonus["key"]: bonus["tenths"] for bonus in pet["bonuses"]},
        "skills": [{field: skill[field] for field in ("key", "level", "value")} for skill in pet["skills"]],
        "skill_details": {
            skill["key"]: {"slot": skill["slot"] + 1,
                           **{field: skill[field] for field in ("next_value", "upgrade_yang", "cooldown_s")}}
            for skill in pet["skills"]},
        **(_companion_report(pet) if pet["kind"] == "companion" else {}),
        **(_tamed_report(pet) if pet["kind"] == "tamed" else {}),
    }


def surroundings(me: Session) -> list[Message]:
    """Everything else on the map, the nearest first."""
    me.call(world.LookAround)
    here = me.view.status["x"], me.view.status["y"]
    seen = [{**entity, "distance_m": round(math.dist(here, (entity["x"], entity["y"])) / UNITS_PER_METRE, 1)}
            for entity in me.view.entities.values() if entity["vid"] != me.view.me["vid"]]
    return sorted(seen, key=lambda entity: (entity["distance_m"], entity["vid"]))


def _catalog(game: Game) -> dict[str, dict[str, Message]]:
    """Only a character can ask. A throwaway server lends one, so that a script need not start with `as`."""
    party = game.party
    me = party.online(ONLOOKER) if game.server.is_fresh and not party.acting else party.me()
    me.refresh_catalog()
    if not party.acting:
        party.sessions.pop(ONLOOKER).log_out()
    return me.view.catalog


@command("Looking", "show me")
def show_me(game: Game) -> Reply:
    """Your level, Yang, points, bag and pets."""
    me = game.party.me()
    me.refresh_catalog()
    names = [pet["name"] for pet in me.listed_pets()]
    seals = {rule["id"] for rule in me.view.catalog["item"].values() if rule["detail"] == "seal"}
    items: collections.Counter[str] = collections.Counter()
    for item in me.view.bag:
        if not me.view.holds_a_pet(item) and item["vnum"] not in seals:
            items[item["key"]] += item["count"]
    return {"name": me.name, "channel": me.channel, "is_gm": me.view.me["is_gm"], **me.view.status,
            "items": items, "pets": names}


@command("Looking", "show pet [PET]")
def show_pet(game: Game, word: Optional[str] = None) -> Reply:
    """A pet's card; without a name, the summoned pet's, or else your companion's.
    Four red bubbles fill with the EXP of your kills, and the blue one with sacrificed items. A companion loses
    power with each of its nine stamina blocks. A tamed pet helps more often as its loyalty grows."""
    me = game.party.me()
    me.refresh_catalog()
    return pet_report(named_or_summoned_pet(me, word, otherwise=None if word else companion(me)))


@command("Looking", "show species KIND")
def show_species(game: Game, kind: str) -> Reply:
    """The species of a kind of pet: growth, companion or tamed."""
    one_of(kind, list(PET_KINDS))
    return {"kind": kind, "species": list(_catalog(game)[PET_KINDS[kind]])}


@command("Looking", "show items")
def show_items(game: Game) -> Reply:
    """The key of every item in the rules, by its use."""
    by_use = collections.defaultdict(list)
    for key, rule in _catalog(game)["item"].items():
        by_use[rule["detail"]].append(key)
    return {"uses": by_use}


@command("Looking", "show skills")
def show_skills(game: Game) -> Reply:
    """The skills that `@petskill` can give, offensive and support."""
    skills = _catalog(game)["tamed_skill"]
    return {"uses": {role: [key for key, rule in skills.items() if rule["detail"] == role]
                     for role in ("offensive", "support")}}


@command("Looking", "show letters")
def show_letters(game: Game) -> Reply:
    """The titles of your quest letters. `read LETTER` opens one."""
    me = game.party.me()
    me.sync()
    return {"letters": me.view.letters}


@command("Looking", "show world")
def show_world(game: Game) -> Reply:
    """Who and what is on your map, the nearest first."""
    me = game.party.me()
    entities = surroundings(me)
    return {**{field: me.view.status[field] for field in ("map_index", "x", "y")}, "entities": entities}
