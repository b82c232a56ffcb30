"""Catching a monster, and what only a tamed pet can be asked."""
from typing import Optional

from m2pets.client.session import Session
from m2pets.client.view import Message
from m2pets.console import naming
from m2pets.console.command import Game, Reply, command
from m2pets.console.fight_commands import target_named, walk_up_to
from m2pets.console.pet_commands import REQUESTS, TEXT, one_piece, reply_to, request_command
from m2pets.console.words import cut_to_fit

GROUP = "Tamed pets"


def _capture_request(me: Session, item: str, monster: Optional[str] = None, name: str = "") -> Message:
    return {"action": "capture", "items": one_piece(me, item), "text": cut_to_fit(name, TEXT),
            "target": 0 if monster is None else target_named(me, monster, "monster")["vid"]}


REQUESTS["capture"] = _capture_request  # a preview does not walk


@command(GROUP, "capture ITEM [MONSTER] [NAME]")
def capture(game: Game, *words: str) -> Reply:
    """Walk up to a monster and try to catch it, with a lure or a Necklace of Oblivion.
    Without MONSTER it is the selected one. The item is spent either way. Your lead in levels and the monster's wounds
    raise the chance, which `preview capture ...` shows."""
    me = game.party.me()
    me.refresh_catalog()
    request = _capture_request(me, *words)
    prey = me.view.entities.get(request["target"])
    if prey and prey["kind"] == "monster":
        walk_up_to(me, prey)
    notice = me.request(**request)
    return {**reply_to(me, notice), "caught": notice["key"] == "captured",
            "chance_percent": notice["arguments"][1]["value"]}


def _pet_id(me: Session, word: Optional[str]) -> int:
    return int(naming.named_or_summoned_pet(me, word)["id"])


@request_command("name NAME [PET]", GROUP)
def christen(me: Session, name: str, pet: Optional[str] = None) -> Message:
    """Give a tamed pet its first name, for nothing. By default it is the summoned pet.
    Any later name takes a name scroll."""
    return {"action": "christen", "pet_id": _pet_id(me, pet), "text": cut_to_fit(name, TEXT)}


@request_command("@petskill [OFFENSIVE] [SUPPORT]", GROUP)
def petskill(me: Session, *skills: str) -> Message:
    """Give the summoned Oblivion pet one offensive and one support skill.
    Name both, or neither to leave them to chance. `show skills` lists them."""
    return {"action": "petskill", "text": cut_to_fit(" ".join(skills), TEXT)}


@request_command("undress [PET]", GROUP)
def undress(me: Session, pet: Optional[str] = None) -> Message:
    """Take a tamed pet's accessory back into your bag.
    `use ACCESSORY PET` puts it on."""
    return {"action": "undress", "pet_id": _pet_id(me, pet)}


@command(GROUP, "pat")
def pat(game: Game) -> Reply:
    """Talk to the summoned tamed pet. It answers by its species and its mood."""
    me = game.party.me()
    me.request("talk")
    answer = next(event for event in reversed(me.view.events) if event["key"] == "speech")
    me.view.events.remove(answer)
    return {"message": answer["message"]}
