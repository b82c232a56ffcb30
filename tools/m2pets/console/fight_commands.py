"""Fighting, healing, duels and loot."""
import collections
import math
import time

from m2pets.client import world_messages as world
from m2pets.client.session import Session
from m2pets.client.view import Message
from m2pets.console.command import Game, Reply, command
from m2pets.console.reports import surroundings
from m2pets.console.words import cut_to_fit, number_within, one_of
from m2pets.errors import Refusal
from m2pets.waiting import attempts

WAIT_S_MAX = 3600
WALK_PATIENCE_S = 10
ARMS_LENGTH = 250  # a little less than the world allows


def target_named(me: Session, word: str, *kinds: str) -> Message:
    """The nearest. Those of `kinds` come first, since an Oblivion pet is named after its monster."""
    wanted = word.replace("_", " ").casefold()
    named = [entity for entity in surroundings(me)
             if wanted in (str(entity["vid"]), entity["name"].replace("_", " ").casefold())]
    if named:
        return min(named, key=lambda entity: entity["kind"] not in kinds)
    raise Refusal("no_such_target", f"There is no {word} on this map. Try `show world`.")


def walk_up_to(me: Session, target: Message) -> None:
    """If it takes too long, the world refuses what comes next as too far."""
    me.call(world.Walk, x=target["x"], y=target["y"])
    for _ in attempts(WALK_PATIENCE_S):
        me.read_waiting()
        if math.dist((me.view.status["x"], me.view.status["y"]), (target["x"], target["y"])) <= ARMS_LENGTH:
            return


@command("Fighting", "attack TARGET [WEAPON]")
def attack(game: Game, word: str, weapon: str = "melee") -> Reply:
    """Walk up to a target and strike once, with melee, bow, skill or poison.
    TARGET is a number from `show world`, or a name for the nearest of that name."""
    me = game.party.me()
    one_of(weapon, world.AttackKind)
    target = target_named(me, word, "monster", "player")
    walk_up_to(me, target)
    me.view.blows.clear()
    me.call(world.Attack, vid=target["vid"], kind=weapon)
    blows = [blow for blow in me.view.blows
             if (blow["attacker_vid"], blow["victim_vid"]) == (me.view.me["vid"], target["vid"])]
    for blow in blows:
        me.view.blows.remove(blow)
    if not any(blow["damage"] for blow in blows):
        return {"damage": 0, "hp_left": None, "message": f"You miss {target['name']}."}
    damage, hp_left = sum(blow["damage"] for blow in blows), blows[-1]["hp_left"]
    outcome = f"{hp_left:,} HP left" if hp_left else "it falls"
    damages = " and ".join(f"{blow['damage']:,}" for blow in blows)
    return {"damage": damage, "hp_left": hp_left, "message": f"You hit {target['name']} for {damages}: {outcome}."}


@command("Fighting", "select TARGET")
def select(game: Game, word: str) -> Reply:
    """Select a monster without attacking it, for a capture.
    `attack` and `/spawn` select theirs too."""
    me = game.party.me()
    target = target_named(me, word, "monster")
    me.call(world.Select, vid=target["vid"])
    return {"message": f"You have selected {target['name']}, level {target['level']}."}


@command("Fighting", "wait SECONDS")
def wait(game: Game, word: str) -> Reply:
    """Let a fight run, and see who has hit whom since your last attack or wait.
    The seconds are real ones. `/time` moves the clock at once, but no fight happens in it."""
    me = game.party.me()
    ends_at = time.monotonic() + number_within(word, "The wait", 0, WAIT_S_MAX)
    while time.monotonic() < ends_at:
        time.sleep(0.05)
        game.party.read_waiting()
    damages = collections.defaultdict(list)
    for blow in me.view.blows:
        damages[blow["attacker"], blow["victim"]].append(blow["damage"])
    me.view.blows.clear()
    return {"blows": [{"attacker": attacker, "victim": victim, "count": len(dealt), "damage": sum(dealt)}
                      for (attacker, victim), dealt in damages.items()]}


@command("Fighting", "heal [FRIEND]")
def heal(game: Game, word: str = "") -> Reply:
    """Heal a pet or a character within 10 m. Alone: yourself.
    It shares its price in SP and its cooldown with `attack TARGET skill`."""
    me = game.party.me()
    target = target_named(me, word, "pet", "player") if word not in ("", me.name) else me.view.me
    return {"message": me.call(world.Heal, vid=target["vid"])}


@command("Fighting", "pickup")
def pick_up(game: Game) -> Reply:
    """Walk up to the nearest drop and take it. Your own come first."""
    me = game.party.me()
    drops = [entity for entity in surroundings(me) if entity["kind"] == "drop"]
    if not drops:
        raise Refusal("no_such_target", "Nothing lies on this map.")
    drop = min(drops, key=lambda entity: bool(entity["owner_vid"] != me.view.me["vid"]))
    walk_up_to(me, drop)
    return {"message": me.call(world.PickUp, vid=drop["vid"])}


@command("Fighting", "duel CHARACTER")
def duel(game: Game, name: str) -> Reply:
    """Challenge a character on your map, or take up his challenge.
    The duel begins once each has challenged the other, and fighting pets stay out of it."""
    if not name:
        raise Refusal("no_such_target", "Name a character.")
    return {"message": game.party.me().call(world.Duel, rival=cut_to_fit(name, world.Duel.field("rival")))}


@command("Fighting", "yield")
def give_up(game: Game) -> Reply:
    """End your duel, or take back your challenge."""
    return {"message": game.party.me().call(world.Duel, rival="")}


@command("Fighting", "stand")
def stand(game: Game) -> Reply:
    """Get up again after dying."""
    game.party.me().call(world.StandUp)
    return {"message": "You are on your feet."}
