"""Runs one line. Whatever goes wrong in it becomes its reply."""
import traceback
from typing import Optional

from m2pets.console import (  # noqa: F401 (they fill the table)
    companion_commands, dialogue, fight_commands, gm_commands, pet_commands, reports, tamed_commands, world_commands)
from m2pets.console.command import COMMANDS, Game, Reply, command, find_command
from m2pets.console.words import split_words
from m2pets.errors import Failure, Refusal

GROUPS = ["Characters", "Pets", "Companion", "Tamed pets", "Looking", "World", "Fighting", "GM", "Console"]


@command("Console", "help [COMMAND...]")
def show_help(game: Game, *words: str) -> Reply:
    """List the commands, or explain one."""
    chosen = [known for known in COMMANDS.values()
              if " ".join(known.words[:len(words)]).lstrip("/@") == " ".join(words).lstrip("/@")]
    return {"commands": [
        {"group": known.group, "usage": known.usage, "summary": known.summary, "details": known.details}
        for known in sorted(chosen or [find_command(list(words))], key=lambda known: GROUPS.index(known.group))]}


@command("Console", "quit")
def leave(game: Game) -> Reply:
    """Leave. Ctrl-D does too."""
    game.is_over = True
    return {}


def _carry_out(game: Game, words: list[str]) -> Reply:
    found = find_command(words)
    arguments = words[len(found.words):]
    found.check_count(arguments)
    game.party.read_waiting()
    reply = {"ok": True, "command": found.name, **found.run(game, *arguments)}
    if game.party.acting and found.group not in ("Looking", "Console") and not game.party.me().sync():
        reply["durable"] = False
    return reply


def run_line(game: Game, line: str) -> Optional[Reply]:
    """None for a line that holds no command."""
    try:
        words = split_words(line)
        if not words:
            return None
        reply = _carry_out(game, words)
    except Refusal as refusal:
        reply = {"ok": False, "error": refusal.key, "message": str(refusal)}
    except Failure as failure:
        reply = {"ok": False, "error": "server_failed", "message": str(failure)}
    except Exception as mistake:
        traceback.print_exc()
        reply = {"ok": False, "error": "internal_error", "message": repr(mistake)}
    if game.party.acting and game.party.acting.view.events:
        reply["events"] = game.party.acting.view.take_events()
    return reply
