"""The table of commands. A usage line gives a command its name, its number of words and its completions."""
import dataclasses
import difflib
import inspect
import itertools
from typing import Any, Callable, Optional, TypeVar

from m2pets.client.party import Party
from m2pets.errors import Refusal
from m2pets.server.handle import Server

Reply = dict[str, Any]
Handler = TypeVar("Handler", bound=Callable[..., Any])


@dataclasses.dataclass
class Game:
    """What commands act on."""
    server: Server
    party: Party
    # On a terminal: shows a page of dialogue, and returns the player's answer or None to leave.
    ask: Optional[Callable[[dict[str, Any]], Optional[str]]] = None
    is_over: bool = False


class Command:
    def __init__(self, group: str, usage: str, run: Callable[..., Reply], description: str) -> None:
        self.group = group
        self.usage = usage
        self.run = run
        self.summary, _, details = description.partition("\n")
        self.details = " ".join(details.split())
        self.words = list(itertools.takewhile(str.islower, usage.split()))
        self.name = " ".join(self.words)
        self._placeholders = usage.split()[len(self.words):]

    def placeholder(self, position: int) -> Optional[str]:
        """What the argument at this position stands for, such as PET."""
        if position < len(self._placeholders) or "..." in self.usage:
            return self._placeholders[min(position, len(self._placeholders) - 1)].strip("[].")
        return None

    def check_count(self, arguments: list[str]) -> None:
        required = sum(not placeholder.startswith("[") for placeholder in self._placeholders)
        if len(arguments) < required or (arguments and not self.placeholder(len(arguments) - 1)):
            raise Refusal("command_usage", f"Usage: {self.usage}")


COMMANDS: dict[str, Command] = {}


def command(group: str, usage: str) -> Callable[[Handler], Handler]:
    """Adds a function of (game, *words) to the table. Its docstring is its help."""
    def add(run: Handler) -> Handler:
        added = Command(group, usage, run, inspect.getdoc(run) or "")
        COMMANDS[added.name] = added
        return run
    return add


def match_command(words: list[str]) -> Optional[Command]:
    return next((known for known in COMMANDS.values() if words[:len(known.words)] == known.words), None)


def find_command(words: list[str]) -> Command:
    found = match_command(words)
    if found:
        return found
    family = [known.usage for known in COMMANDS.values() if known.words[0] == words[0]]
    if family:
        raise Refusal("command_usage", f"Usage: {' | '.join(family)}")
    near = difflib.get_close_matches(words[0].lower(), [known.words[0] for known in COMMANDS.values()], 1)
    advice = f"Did you mean `{near[0]}`?" if near else "Try `help`."
    raise Refusal("unknown_command", f"There is no command {words[0]}. {advice}")
