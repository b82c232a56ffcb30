"""`m2pets play`. rich and prompt_toolkit are imported only when needed, which keeps a JSON script's start quick."""
import contextlib
import json
import sys
from typing import Callable, Iterator, TextIO

from m2pets.client.party import Party
from m2pets.console.command import Game, Reply
from m2pets.console.runner import run_line
from m2pets.server.handle import Server


@contextlib.contextmanager
def game_on(server: Server) -> Iterator[Game]:
    with contextlib.closing(Party(server.folder)) as party:
        yield Game(server, party)


def _print_json(reply: Reply) -> None:
    print(json.dumps(reply), flush=True)


def play(game: Game, script: TextIO, as_json: bool) -> None:
    show: Callable[[Reply], None] = _print_json
    if not as_json:
        from m2pets.console.screen import Screen
        show = Screen(game).show
    if script.isatty() and sys.stdout.isatty():
        from m2pets.console.prompt import Prompt
        Prompt(game, show, None if game.server.is_fresh else game.server.folder.path / "history").run(not as_json)
        return
    for line in script:
        if reply := run_line(game, line.rstrip("\n")):
            show(reply)
        if game.is_over:
            return
