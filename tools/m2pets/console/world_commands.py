"""Characters, moving and trade."""
import contextlib

from m2pets.client import world_messages as world
from m2pets.console import naming
from m2pets.console.command import Game, Reply, command
from m2pets.console.words import number_within
from m2pets.errors import Refusal


@command("Characters", "as CHARACTER")
def act_as(game: Game, name: str) -> Reply:
    """Act as that character. First use makes it; the others stay online."""
    game.party.acting = me = game.party.online(name)
    return {"message": f"You are {name}, level {me.view.status['level']}, on channel {me.channel}."}


@command("Characters", "logout")
def logout(game: Game) -> Reply:
    """Log the acting character out. The next `as` logs in again."""
    game.party.leave()
    return {"message": "Logged out."}


@command("Characters", "channel N")
def channel(game: Game, word: str) -> Reply:
    """Change channel. Your pet comes along."""
    wanted = number_within(word, "The channel", 1, game.server.folder.config["game"]["channels"])
    game.party.enter(game.party.me().name, wanted)
    return {"message": f"You are on channel {wanted}."}


@command("Characters", "give ITEM_OR_PET CHARACTER")
def give(game: Game, word: str, receiver_name: str) -> Reply:
    """Trade one piece, or a boxed pet, to another of your characters.
    Both must be online, on the same channel."""
    me = game.party.me()
    if receiver_name not in game.party.sessions:
        raise Refusal("not_online", f"{receiver_name} is not online in this console. Log in with `as` first.")
    receiver = game.party.online(receiver_name)
    me.refresh_catalog()
    me.call(world.OfferTrade, to=receiver_name, items=naming.offers(me, [word]))
    try:
        receiver.call(world.AcceptTrade, giver=me.name)
    except Refusal:
        with contextlib.suppress(Refusal):  # an offer left open would bar the giver from paying
            me.call(world.CancelTrade)
        raise
    receiver.sync()
    return {"message": f"{receiver_name} has it now."}


@command("World", "walk X Y")
def walk(game: Game, x: str, y: str) -> Reply:
    """Go to a place on this map. A metre is 100 units."""
    most = world.Walk.field("x").high
    game.party.me().call(world.Walk, x=number_within(x, "X", 0, most), y=number_within(y, "Y", 0, most))
    return {"message": f"You are at {x}, {y}."}


@command("World", "warp MAP")
def warp(game: Game, map_index: str) -> Reply:
    """Go to another map: 1 (the village), 2 or 3."""
    most = world.Warp.field("map_index").high
    game.party.me().call(world.Warp, map_index=number_within(map_index, "The map", 1, most))
    return {"message": f"You are on map {map_index}."}
