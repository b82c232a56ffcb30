"""Walks the dialogue of an NPC or a letter with the words that the player gave."""
import re

from m2pets.client import world_messages as world
from m2pets.client.session import Session
from m2pets.client.view import Message
from m2pets.console.command import Game, Reply, command
from m2pets.console.words import cut_to_fit, is_number
from m2pets.errors import Refusal
from m2pets_codec import Record

PAGES_MAX = 1000
MORE = "More"  # the button that turns the page of a long menu


def _find(options: list[str], word: str) -> int | None:
    """The option's number, from 1: by position, or the first that the word is, has as whole words, or is a part of."""
    if is_number(word) and 1 <= int(word) <= len(options):
        return int(word)
    wanted = re.escape(word.replace("_", " ").casefold())
    for pattern in (f"^{wanted}$", rf"\b{wanted}\b", wanted) if word else ():
        for position, option in enumerate(options, 1):
            if re.search(pattern, option.casefold()):
                return position
    return None


def choose(options: list[str], word: str) -> int:
    position = _find(options, word)
    if position is None:
        raise Refusal("no_such_choice", f"Nothing matches {word}. The choices are: {'; '.join(options)}")
    return position


def _take_page(me: Session) -> Message:
    pages, me.view.pages = me.view.pages, []
    last = pages[-1] if pages else {"waits": "end", "options": []}
    return {**last, "lines": [line for page in pages for line in page["lines"]]}


def _walk(game: Game, me: Session, words: list[str]) -> Message:
    """Returns the last page, with the lines that the player has not yet seen."""
    lines: list[str] = []
    for _ in range(PAGES_MAX):
        page = _take_page(me)
        lines += page["lines"]
        if page["waits"] == "next":
            me.call(world.Reply, option=1)
            continue
        if page["waits"] == "end":
            return {**page, "lines": lines}
        if words:
            word = words.pop(0)
        elif not game.ask:
            return {**page, "lines": lines}
        elif answer := game.ask({**page, "lines": lines}):
            word, lines = answer, []
        else:
            return {**page, "lines": [], "options": []}
        if page["waits"] == "select" and MORE in page["options"] and not _find(page["options"], word):
            words.insert(0, word)
            me.call(world.Reply, option=choose(page["options"], MORE))
        elif page["waits"] == "select":
            me.call(world.Reply, option=choose(page["options"], word))
        else:
            me.call(world.Reply, option=1, text=cut_to_fit(word, world.Reply.field("text")))
    raise Refusal("endless_dialogue", f"The dialogue had not ended after {PAGES_MAX} pages.")


@command("World", "talk NPC [CHOICE...]")
def talk(game: Game, npc: str, *choices: str) -> Reply:
    """Walk an NPC's dialogue: talk pet_trainer
    A choice is a number, a word of the option (also of one under More), or the text asked for. When they run out,
    a terminal asks you, and a script leaves the dialogue."""
    return _converse(game, choices, world.Talk, npc=cut_to_fit(npc, world.Talk.field("npc")))


@command("World", "read [LETTER] [CHOICE...]")
def read(game: Game, letter: str = "1", *choices: str) -> Reply:
    """Open a quest letter, by its number or a word of its title; by default the first."""
    me = game.party.me()
    me.sync()
    if not me.view.letters:
        raise Refusal("no_such_letter", "You have no letters.")
    return _converse(game, choices, world.OpenLetter, title=me.view.letters[choose(me.view.letters, letter) - 1])


def _converse(game: Game, choices: tuple[str, ...], opening: Record, **fields: str) -> Reply:
    me = game.party.me()
    me.refresh_catalog()
    me.view.pages.clear()
    earlier_events = len(me.view.events)
    me.call(opening, **fields)
    words = list(choices)
    page = None
    try:
        page = _walk(game, me, words)
    finally:
        if me.is_open and (not page or page["waits"] != "end"):
            me.call(world.Reply, option=0)
    me.sync()  # what was ordered is paid after the last page
    for event in me.view.events[earlier_events:]:
        if not event["ok"]:
            me.view.events.remove(event)
            raise Refusal(event["key"], event["message"])
    if words:
        raise Refusal("dialogue_ended", " ".join([f"The dialogue ended before {words[0]}:", *page["lines"]]))
    return {"lines": page["lines"], "options": page["options"], "finished": page["waits"] == "end"}
