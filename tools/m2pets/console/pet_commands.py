"""Commands that become one request to the pet module. Each can also be previewed."""
import functools
from typing import Callable, Optional

import m2pets_messages as pets
from m2pets.client import world_messages as world
from m2pets.client.session import Session
from m2pets.client.view import Message
from m2pets.console import naming
from m2pets.console.command import Game, Handler, Reply, command, find_command
from m2pets.console.dialogue import choose
from m2pets.console.reports import pet_report
from m2pets.console.words import cut_to_fit
from m2pets.errors import Refusal

SLOTS_MAX = pets.Request.field("slot").high
CELLS_MAX = pets.Request.field("items").count_max
TEXT = pets.Request.field("text")

REQUESTS: dict[str, Callable[..., Message]] = {}


def reply_to(me: Session, notice: Message) -> Reply:
    return {"result": notice["key"], "message": me.view.translator.sentence(notice)}


def carry_out(me: Session, request: Message) -> Reply:
    return reply_to(me, me.request(**request))


def _ask_before_waste(game: Game, me: Session, request: Message) -> None:
    """Only at a terminal: a script has `preview`."""
    if not game.ask or request["action"] not in ("feed", "sacrifice", "use"):
        return
    me.view.preview = None
    me.request(**request, preview=True)
    plan = me.view.preview
    if plan and plan["wasted"] > plan["gained"]:
        percent = 100 * plan["wasted"] // (plan["wasted"] + plan["gained"])
        options = ["Yes, go on", "Cancel"]
        answer = game.ask({"lines": [f"{percent}% of that would be wasted."], "options": options, "waits": "select"})
        if not answer or choose(options, answer) != 1:
            raise Refusal("cancelled", "Nothing was used.")


def request_command(usage: str, group: str = "Pets") -> Callable[[Handler], Handler]:
    """Adds a command from a function of (session, *words) that returns the request's fields."""
    def add(build: Handler) -> Handler:
        @command(group, usage)
        @functools.wraps(build)
        def run(game: Game, *words: str) -> Reply:
            me = game.party.me()
            me.refresh_catalog()
            request = build(me, *words)
            if "world_cell" in request:
                return {"message": me.call(world.UseItem, cell=request["world_cell"])}
            _ask_before_waste(game, me, request)
            return carry_out(me, request)

        REQUESTS[usage.split()[0]] = build
        return build
    return add


def _window(me: Session, words: tuple[str, ...]) -> list[Message]:
    items = naming.offers(me, words)
    if len(items) > CELLS_MAX:
        raise Refusal("too_many_items", f"The feed window holds {CELLS_MAX} stacks.")
    return items


def one_piece(me: Session, word: str) -> list[Message]:
    return [naming.offer(naming.stacks_named(me, word)[0])]


@request_command("hatch EGG NAME")
def hatch(me: Session, egg: str, name: str) -> Message:
    """Hatch an egg, for its price in Yang.
    Put a name with spaces in quotes: hatch monkey_egg "Sir Bananas" """
    return {"action": "hatch", "items": one_piece(me, egg), "text": cut_to_fit(name, TEXT)}


@request_command("summon PET")
def summon(me: Session, pet: str) -> Message:
    """Call a pet to your side.
    A growth pet shares the EXP of your kills and gives you its bonuses and skills. A companion fights, on stamina.
    A tamed pet fights, shares your EXP, and gets hungry."""
    return {"action": "summon", "pet_id": naming.pet_named(me, pet)["id"]}


@request_command("dismiss")
def dismiss(me: Session) -> Message:
    """Send the summoned pet back into its seal, or a companion to rest."""
    return {"action": "dismiss"}


def _feed_request(me: Session, *food: str) -> Message:
    return {"action": "feed", "items": _window(me, food)}


REQUESTS["feed"] = _feed_request


@command("Pets", "feed ITEM_OR_PET...")
def feed(game: Game, *food: str) -> Reply:
    """Restore the summoned pet's life with snacks, eggs or other pets, or give a tamed pet its food.
    Each word takes one piece. A pet that is eaten is gone for good. A tamed pet's food heals and revives it. It eats
    the first piece even if it is not hungry, which costs loyalty, and leaves the others once it has had enough."""
    me = game.party.me()
    me.refresh_catalog()
    pieces_before = sum(stack["count"] for stack in me.view.bag)
    request = _feed_request(me, *food)
    _ask_before_waste(game, me, request)
    reply = carry_out(me, request)
    me.sync()
    left = len(food) - (pieces_before - sum(stack["count"] for stack in me.view.bag))
    if reply["result"] in ("meal_enjoyed", "overfed") and 0 < left < len(food):
        reply["message"] += f" It has had enough, and leaves {left}."
    return reply


@request_command("sacrifice ITEM...")
def sacrifice(me: Session, *items: str) -> Message:
    """Fill the summoned pet's blue bubble with equipment or treats.
    Each word takes one piece. `preview sacrifice ...` shows how much would be lost."""
    return {"action": "sacrifice", "items": _window(me, items)}


@request_command("evolve")
def evolve(me: Session) -> Message:
    """Take the summoned pet to its next stage, with materials from the bag.
    `preview evolve` lists what it needs."""
    return {"action": "evolve"}


@request_command("use ITEM [PET] [ARG]")
def use(me: Session, item: str, pet_word: Optional[str] = None, argument: Optional[str] = None) -> Message:
    """Use an item on a pet: food, a book, scroll, box, orb or accessory. Alone: open a chest.
    ARG is the new name for a name scroll, the skill to forget for Pet Revertus, or the slot (from 1) for a book."""
    items = one_piece(me, item)
    rule = naming.item_rule(me, item)
    if pet_word is None:
        return {"action": "use", "items": items} if rule else {"world_cell": items[0]["cell"]}
    pet = naming.pet_named(me, pet_word)
    request = {"action": "use", "items": items, "pet_id": pet["id"]}
    if argument is not None and rule and rule["detail"] in ("skill_book", "forget_one"):
        request["slot"] = naming.slot_named(me, pet, argument, SLOTS_MAX)
    elif argument is not None:
        request["text"] = cut_to_fit(argument, TEXT)
    return request


@request_command("upgrade SKILL [PET]")
def upgrade(me: Session, skill: str, pet_word: Optional[str] = None) -> Message:
    """Buy the next level of a skill of the summoned pet, or of another."""
    pet = naming.named_or_summoned_pet(me, pet_word)
    return {"action": "upgrade", "pet_id": pet["id"], "slot": naming.slot_named(me, pet, skill, SLOTS_MAX)}


@request_command("revive PET")
def revive(me: Session, pet: str) -> Message:
    """Revive a dead pet with Divine Protein Bites, keeping most of its age.
    `use protein_snack PET` revives it too, but at age zero."""
    return {"action": "revive", "pet_id": naming.pet_named(me, pet)["id"]}


@request_command("unbox PET")
def unbox(me: Session, pet: str) -> Message:
    """Take a pet out of its Transport Box.
    `use transport_box PET` puts it in, or moves it from an expired box to a new one."""
    return {"action": "unbox", "pet_id": naming.pet_named(me, pet)["id"]}


@request_command("recover")
def recover(me: Session) -> Message:
    """Get a new seal for a pet whose seal is lost, or a lost Black Market Token."""
    return {"action": "recover"}


@command("Pets", "preview COMMAND...")
def preview(game: Game, *words: str) -> Reply:
    """Show what a pet command would cost and do, and change nothing.
    For example: preview evolve"""
    previewed = find_command(list(words))
    previewed.check_count(list(words[1:]))
    me = game.party.me()
    me.refresh_catalog()
    request = REQUESTS[previewed.name](me, *words[1:]) if previewed.name in REQUESTS else {}
    if "action" not in request:
        raise Refusal("no_preview", f"Only these can be previewed, with pet items: {', '.join(REQUESTS)}.")
    me.view.preview = None
    reply: Reply = {"allowed": True}
    try:
        me.request(**request, preview=True)
    except Refusal as refusal:
        if not me.is_open:
            raise
        reply = {"allowed": False, "reason": refusal.key, "message": str(refusal)}
    plan: Message = me.view.preview or {"yang": 0, "needs": [], "gained": 0, "wasted": 0, "chance_bp": 0, "after": []}
    keys = {rule["id"]: key for key, rule in me.view.catalog["item"].items()}
    needs = [{"item": keys.get(need["vnum"], str(need["vnum"])), **need} for need in plan["needs"]]
    return {**reply, **plan, "action": request["action"], "needs": needs,
            "after": pet_report(plan["after"][0]) if plan["after"] else None}
