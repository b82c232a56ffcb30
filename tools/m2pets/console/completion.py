"""What Tab offers. It goes by what the server has already said, and asks it nothing."""
import shlex
from typing import Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from m2pets.client import world_messages as world
from m2pets.client.view import View, pet_id_of
from m2pets.console.card import visible
from m2pets.console.command import COMMANDS, Game, match_command
from m2pets.console.reports import PET_KINDS
from m2pets.console.words import split_words
from m2pets.errors import Refusal
from m2pets.server.handle import CRASH_KINDS
from m2pets_messages import Book, Stance

PET_FIELDS = ["level", "stage", "type", "size", "slots", "age_s", "life_s", "max_life_s", "mob_exp", "item_exp",
              "stamina_s", "hp", "sp", "fullness", "loyalty", "status"]


def _candidates(game: Game, placeholder: str) -> Iterable[str]:
    view = game.party.acting.view if game.party.acting else View()
    held = [item["key"] for item in view.bag if not pet_id_of(item)]
    pets = [pet["name"] for pet in view.pets.values()]
    skills = [skill["key"] for pet in view.pets.values() for skill in pet["skills"]]

    def around(kind: str) -> list[str]:
        return [entity["name"].lower().replace(" ", "_") for entity in view.entities.values() if entity["kind"] == kind]

    def tamed_skills(role: str) -> list[str]:
        return [key for key, rule in view.catalog["tamed_skill"].items() if rule["detail"] == role]

    by_placeholder: dict[str, Iterable[str]] = {
        "ITEM": held, "PET": pets, "ITEM_OR_PET": held + pets, "SKILL": skills, "ARG": skills,
        "EGG": [key for key in held if view.catalog["item"].get(key, {}).get("detail") == "egg"],
        "ANY_ITEM": [*view.catalog["item"], "potion", "gear:"], "CHARACTER": game.party.sessions,
        "NPC": around("npc"), "TARGET": around("monster"), "WEAPON": world.AttackKind, "KIND": PET_KINDS,
        "PROCESS": CRASH_KINDS, "FIELD": PET_FIELDS, "VALUE": view.catalog["stage"], "BOOK": Book, "STANCE": Stance,
        "SKIN": view.catalog["skin"], "SPECIES": [key for table in PET_KINDS.values() for key in view.catalog[table]],
        "MONSTER": around("monster"), "ANY_MONSTER": [*view.catalog["tamed"], *around("monster")],
        "OFFENSIVE": tamed_skills("offensive"), "SUPPORT": tamed_skills("support"),
        "STATUS": view.catalog["status"], "FRIEND": around("pet") + around("player")}
    return by_placeholder.get(placeholder, [])


def next_words(game: Game, before: list[str]) -> dict[str, str]:
    """The words that may follow `before`, each with a hint."""
    found = match_command(before)
    if not found:
        return {known.words[len(before)]: known.summary if len(known.words) == len(before) + 1 else ""
                for known in COMMANDS.values() if known.words[:len(before)] == before}
    arguments = before[len(found.words):]
    placeholder = found.placeholder(len(arguments)) or ""
    if placeholder == "COMMAND":
        return next_words(game, arguments)
    if placeholder == "VALUE" and arguments[0] == "status" and len(arguments) < 3:
        return dict.fromkeys(["pet", "me"] if len(arguments) == 1 else _candidates(game, "STATUS"), "")
    if placeholder == "VALUE" and arguments != ["stage"]:
        return {}
    return dict.fromkeys(_candidates(game, placeholder), "")


class GameCompleter(Completer):
    def __init__(self, game: Game) -> None:
        self._game = game

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        head, _, begun = document.text_before_cursor.rpartition(" ")
        try:
            before = split_words(head)
        except Refusal:
            return
        for word, hint in sorted(next_words(self._game, before).items()):
            if word.casefold().startswith(begun.lstrip("'\"").casefold()):
                yield Completion(shlex.quote(word), -len(begun), visible(word), hint)
