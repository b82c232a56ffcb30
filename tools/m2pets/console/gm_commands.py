"""Commands for GMs, and the two that only a throwaway server has."""
from m2pets.client import world_messages as world
from m2pets.console import naming
from m2pets.console.command import Game, Reply, command
from m2pets.console.pet_commands import TEXT, carry_out, preview
from m2pets.console.words import number, one_of, seconds
from m2pets.errors import Refusal
from m2pets.server.handle import CRASH_KINDS, Supervisor
from m2pets_codec import Text

CLOCK_STEP_DAYS_MAX = 36500


def _line(field: Text, *words: object) -> str:
    line = " ".join(map(str, words))
    if len(line.encode()) > field.bytes_max:
        raise Refusal("line_too_long", f"A GM command can have at most {field.bytes_max} bytes.")
    return line


def _tell_world(game: Game, *words: object) -> Reply:
    return {"message": game.party.me().call(world.Chat, line=_line(world.Chat.field("line"), *words))}


@command("GM", "/level N")
def set_level(game: Game, level: str) -> Reply:
    """Set your level."""
    return _tell_world(game, "/level", number(level))


@command("GM", "/gold N")
def set_gold(game: Game, gold: str) -> Reply:
    """Set your Yang."""
    return _tell_world(game, "/gold", number(gold))


@command("GM", "/item ANY_ITEM [COUNT]")
def add_item(game: Game, item: str, count: str = "1") -> Reply:
    """Add an item to your bag, by key or vnum.
    gear:PRICE is a piece of equipment that sells for PRICE. `show items` lists the keys.
    A seal or token made this way is a blank: /pet earn_token gives the real token."""
    if item.split() != [item]:
        raise naming.refusal(game.party.me(), "unknown_item", {"kind": "words", "text": item})
    return _tell_world(game, "/item", item, number(count))


@command("GM", "/materials")
def add_materials(game: Game) -> Reply:
    """Add the materials that the summoned pet still lacks to evolve."""
    plan = preview(game, "evolve")
    if not plan["needs"] and not plan["allowed"]:
        raise Refusal(plan["reason"], plan["message"])
    lacking = {need["item"]: need["needed"] - need["held"] for need in plan["needs"] if need["held"] < need["needed"]}
    for item, count in lacking.items():
        _tell_world(game, "/item", item, count)
    listed = ", ".join(f"{count} {item}" for item, count in lacking.items())
    return {"added": lacking, "message": f"You receive {listed}." if lacking else "You have them all."}


@command("GM", "/kill EXP [COUNT]")
def kill(game: Game, exp: str, count: str = "1") -> Reply:
    """Kill monsters that are each worth that EXP to you."""
    return _tell_world(game, "/kill", number(exp), number(count))


@command("GM", "/spawn ANY_MONSTER [COUNT]")
def spawn(game: Game, monster: str, count: str = "1") -> Reply:
    """Put a monster beside you, and select it: /spawn poring
    A tamed species gives the monster that its lure works on. The world's own go by name or vnum."""
    return _tell_world(game, "/spawn", "_".join(monster.split()) or "_", number(count))


@command("GM", "/die")
def die(game: Game) -> Reply:
    """Die. A growth pet that is out loses some EXP, and a tamed pet some loyalty."""
    return _tell_world(game, "/die")


@command("GM", "/pet FIELD [VALUE...]")
def pet_command(game: Game, *words: str) -> Reply:
    """Change the summoned pet: /pet level 40
    The fields are level, stage, type, size, slots, age_s, life_s, max_life_s, mob_exp and item_exp; a companion has
    level, mob_exp, stamina_s and hp, and a tamed pet level, mob_exp, hp, sp, fullness and loyalty. The line goes to
    the pet module, so its other GM commands work too, such as /pet reload or /pet status pet poison."""
    me = game.party.me()
    me.refresh_catalog()
    quoted = [f'"{word}"' if " " in word else word for word in words]  # the module splits the line again
    return carry_out(me, {"action": "command", "text": _line(TEXT, *quoted)})


@command("GM", "/grant SPECIES [NAME]")
def grant(game: Game, *words: str) -> Reply:
    """Get a pet for nothing: /grant snow_bear Teddy
    `show species KIND` lists the species. Without a name it gets its species' name."""
    return pet_command(game, "grant", *words)


def _throwaway_supervisor(game: Game) -> Supervisor:
    if not game.server.is_fresh or not game.server.supervisor:
        raise Refusal("fresh_only", "That works only on a throwaway server: m2pets play --fresh")
    return game.server.supervisor


@command("GM", "/time SPAN")
def move_clock(game: Game, span: str) -> Reply:
    """With --fresh: move the server's clock on, by 31d, 12h, 5m or 30s.
    It counts as time lived through: for life, age, stamina, hunger, boxes and cooldowns."""
    _throwaway_supervisor(game)
    if seconds(span) > CLOCK_STEP_DAYS_MAX * 86400:
        raise Refusal("value_out_of_range", f"The clock moves at most {CLOCK_STEP_DAYS_MAX:,} days at a time.")
    offset_s = game.server.folder.move_clock(seconds(span))
    for name in list(game.party.sessions):
        game.party.online(name).sync()
    return {"clock_offset_s": offset_s, "message": f"{span} have passed."}


@command("GM", "/crash PROCESS")
def crash(game: Game, kind: str) -> Reply:
    """With --fresh: kill game, db, sql or all with SIGKILL, restart, and log in again."""
    _throwaway_supervisor(game).ask(crash=one_of(kind, CRASH_KINDS))
    for session in list(game.party.sessions.values()):
        game.party.enter(session.name, session.channel)
    return {"message": "Killed, started again, and everyone is back in."}
