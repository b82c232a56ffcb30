"""The pet menu: what an owner decides for his companion, whether it is out or not."""
import m2pets_messages as pets
from m2pets.client.session import Session
from m2pets.client.view import Message
from m2pets.console.pet_commands import TEXT, request_command
from m2pets.console.words import cut_to_fit, one_of

GROUP = "Companion"


@request_command("train BOOK", GROUP)
def train(me: Session, book: str) -> Message:
    """Spend one of your companion's points on stamina, attack, ability, speed or health.
    Each level gives it a point. A book that means nothing for its species is locked."""
    return {"action": "train", "text": one_of(book, pets.Book)}


@request_command("reset", GROUP)
def reset(me: Session) -> Message:
    """Take back all of your companion's points, to spend them anew.
    `preview reset` shows the price."""
    return {"action": "reset_points"}


@request_command("stance STANCE", GROUP)
def stance(me: Session, wanted: str) -> Message:
    """Have your companion assist in your fights, or stay passive."""
    return {"action": "stance", "text": one_of(wanted, pets.Stance)}


@request_command("skin [SKIN]", GROUP)
def skin(me: Session, key: str = "") -> Message:
    """Dress your companion in a skin that you own. Alone: take it off.
    A GM grants one with: /pet grant_skin SKIN"""
    return {"action": "wear_skin", "text": cut_to_fit(key, TEXT)}
