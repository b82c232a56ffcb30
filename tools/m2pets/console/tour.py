"""Plays tour.txt, with its comments as the narration."""
import itertools
from pathlib import Path

from rich.text import Text

from m2pets.console.command import Game, Reply
from m2pets.console.runner import run_line
from m2pets.console.screen import Screen
from m2pets.errors import Failure, Refusal


def _new_keeper(game: Game) -> str:
    """Each tour has a character of its own, so nothing that was done since the last one can get in its way."""
    for name in (f"Keeper{count}" for count in itertools.count(1)):
        try:
            keeper = game.party.online(name)
            is_new = keeper.view.status["level"] == 1 and not keeper.view.bag
            game.party.sessions.pop(name).log_out()
        except Refusal as refusal:
            if refusal.key != "wrong_login":
                raise Failure(f"The tour could not log in: {refusal}") from None
            continue
        if is_new:
            break
    game.server.folder.grant_gm(name)
    return name


def _run(game: Game, screen: Screen, keeper: str, line: str) -> Reply:
    screen.console.print(Text.assemble((f"{keeper}> ", "dim"), (line, "yellow")))
    reply = run_line(game, line)
    assert reply
    screen.show(reply)
    if not reply["ok"]:
        raise Failure("The tour cannot go on. It is written for the default rules; `m2pets play` works with any.")
    return reply


def play_tour(game: Game) -> None:
    screen = Screen(game)
    keeper = _new_keeper(game)
    script = Path(__file__).with_name("tour.txt").read_text("utf-8").splitlines()
    for line in ["# A tour from egg to Heroic, on a real database, db process and game channels.", f"as {keeper}", "",
                 *script]:
        if not line or line.startswith("#"):
            screen.console.print(line.removeprefix("# "), style="bold")
            continue
        while _run(game, screen, keeper, line).get("caught") is False:
            continue  # until the lures run out, which ends the tour
    screen.console.print(f"\nAll of it is saved. In `m2pets play`, `as {keeper}` comes back to them.", style="bold")
