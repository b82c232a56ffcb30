"""Finds the items, pets and skills that a player names."""
import collections
from typing import Optional, Sequence

from m2pets.client.session import Session
from m2pets.client.view import Message, pet_id_of
from m2pets.console.words import is_number, number_within
from m2pets.errors import Refusal


def refusal(me: Session, key: str, *arguments: Message) -> Refusal:
    """What the console can tell by itself, it says as the module would."""
    return me.refusal({"key": key, "arguments": arguments})


def _pets_named(me: Session, word: str) -> list[Message]:
    return [pet for pet in me.listed_pets() if word in (pet["name"], f"@{pet['id']}")]


def companion(me: Session) -> Optional[Message]:
    return next((pet for pet in me.listed_pets() if pet["kind"] == "companion"), None)


def pet_named(me: Session, word: str) -> Message:
    """A character has one companion, so its species names it too."""
    pets = _pets_named(me, word)
    if not pets and (only := companion(me)) and only["species"] == word:
        return only
    if not pets:
        raise refusal(me, "no_such_pet")
    if len(pets) > 1:
        ids = ", ".join(f"@{pet['id']}" for pet in pets)
        raise Refusal("ambiguous_pet", f"Several of your pets have that name. Name one by its number: {ids}")
    return pets[0]


def named_or_summoned_pet(me: Session, word: Optional[str], otherwise: Optional[Message] = None) -> Message:
    if word is not None:
        return pet_named(me, word)
    for pet in me.listed_pets():
        if pet["summoned"]:
            return pet
    if otherwise:
        return otherwise
    raise refusal(me, "no_pet_summoned")


def _is_named(word: str, key: str, vnum: int) -> bool:
    return word == key or (is_number(word) and int(word) == vnum)


def item_rule(me: Session, word: str) -> Optional[Message]:
    return next((rule for rule in me.view.catalog["item"].values() if _is_named(word, rule["key"], rule["id"])), None)


def stacks_named(me: Session, word: str) -> list[Message]:
    """An item that holds a pet counts only if there is no other, so `transport_box` means an empty one."""
    stacks = [item for item in me.view.bag if _is_named(word, item["key"], item["vnum"])]
    if not stacks and (item_rule(me, word) or word.startswith("gear:") or word == "potion"):
        raise refusal(me, "item_missing")
    if not stacks:
        raise refusal(me, "unknown_item", {"kind": "words", "text": word})
    return [item for item in stacks if not pet_id_of(item)] or stacks


def _stacks_of_item_or_pet(me: Session, word: str) -> list[Message]:
    """A pet is offered only by its name, so that none is eaten or given away in place of a plain item."""
    plain = [item for item in me.view.bag
             if _is_named(word, item["key"], item["vnum"]) and not me.view.holds_a_pet(item)]
    if plain:
        return plain
    if not _pets_named(me, word):
        try:
            stacks_named(me, word)
        except Refusal as unknown:
            if unknown.key != "unknown_item":
                raise
            raise Refusal(unknown.key, f"There is no item called {word}, and you have no such pet.") from None
        raise Refusal("name_the_pet", f"Your {word} holds a pet. If you mean that pet, name it.")
    pet = pet_named(me, word)
    if pet["kind"] == "companion":
        raise refusal(me, "wrong_kind", {"kind": "words", "text": pet["name"]})
    holders = [item for item in me.view.bag if pet_id_of(item) == pet["id"]]
    if not holders:
        raise refusal(me, "seal_missing", {"kind": "words", "text": pet["name"]})
    return holders[:1]


def offer(stack: Message, count: int = 1) -> Message:
    return {"cell": stack["cell"], "vnum": stack["vnum"], "count": count}


def offers(me: Session, words: Sequence[str]) -> list[Message]:
    """One piece for each word. Pieces from one stack make one offer."""
    by_cell: dict[int, Message] = {}
    for word, needed in collections.Counter(words).items():
        stacks = _stacks_of_item_or_pet(me, word)
        left = needed
        for stack in stacks:
            offered = by_cell.setdefault(stack["cell"], offer(stack, 0))
            taken = min(left, stack["count"] - offered["count"])
            offered["count"] += taken
            left -= taken
        if left:
            raise refusal(me, "not_enough_items", {"kind": "item", "value": stacks[0]["vnum"]},
                          {"kind": "count", "value": needed - left}, {"kind": "count", "value": needed})
    return [offered for offered in by_cell.values() if offered["count"]]


def slot_named(me: Session, pet: Message, word: str, slots_max: int) -> int:
    """By a skill's key, or by a slot's number from 1."""
    if pet["kind"] == "tamed":
        raise refusal(me, "wrong_kind", {"kind": "words", "text": pet["name"]})
    if is_number(word):
        return number_within(word, "A slot", 1, slots_max) - 1
    for skill in pet["skills"]:
        if skill["key"] == word:
            return int(skill["slot"])
    raise Refusal("no_skill_there", f"{pet['name']} does not know {me.view.translator.name('skill', word)}.")
