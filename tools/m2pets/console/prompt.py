"""The console on a terminal: history, completion, a status line, and events as they happen."""
import asyncio
import functools
from pathlib import Path
from typing import Callable, Optional

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.styles import Style

from m2pets.client.view import Message
from m2pets.console.card import red_and_blue, visible
from m2pets.console.command import Game, Reply
from m2pets.console.companion_card import stamina_blocks
from m2pets.console.completion import GameCompleter
from m2pets.console.dialogue import choose
from m2pets.console.runner import run_line
from m2pets.console.screen import Screen
from m2pets.errors import Refusal

WATCH_INTERVAL_S = 0.25


class Prompt:
    def __init__(self, game: Game, show: Callable[[Reply], None], history_file: Optional[Path]) -> None:
        self._game = game
        self._show = show
        self._screen = Screen(game)
        keys = KeyBindings()

        @keys.add("c-c", filter=Condition(lambda: bool(self._session.default_buffer.text)))
        def clear_line(event: KeyPressEvent) -> None:
            event.current_buffer.reset()

        self._session: PromptSession[str] = PromptSession(
            self._prompt_text, history=FileHistory(str(history_file)) if history_file else InMemoryHistory(),
            completer=GameCompleter(game), complete_while_typing=False, auto_suggest=AutoSuggestFromHistory(),
            bottom_toolbar=self._status_line, key_bindings=keys, reserve_space_for_menu=6,
            style=Style.from_dict({"bottom-toolbar": "noreverse"}))

    def run(self, is_talkative: bool) -> None:
        """With --json it is not talkative: nothing is printed but one line for each command."""
        if is_talkative:
            self._game.ask = self._ask
            start = "" if self._game.party.acting else "Start with `as NAME`. "
            self._screen.console.print(f"{start}`help` lists the commands, Tab completes, Ctrl-D leaves.", style="dim")
        while not self._game.is_over:
            try:
                typed = asyncio.run(self._read_line(is_talkative))
            except (EOFError, KeyboardInterrupt):
                return
            for line in typed.split("\n"):  # a paste may hold several
                if reply := run_line(self._game, line):
                    self._show(reply)

    async def _read_line(self, shows_events: bool) -> str:
        watcher = asyncio.create_task(self._watch(shows_events))
        try:
            return await self._session.prompt_async()
        finally:
            watcher.cancel()

    async def _watch(self, shows_events: bool) -> None:
        while True:
            await asyncio.sleep(WATCH_INTERVAL_S)
            self._game.party.read_waiting()
            me = self._game.party.acting
            if shows_events and me and me.view.events:
                await run_in_terminal(functools.partial(self._screen.events, me.view.take_events()))
            self._session.app.invalidate()

    def _ask(self, page: Message) -> Optional[str]:
        self._screen.page(page)
        while True:
            try:
                answer: str = PromptSession("   ? ", placeholder=[("italic ansibrightblack", "Enter leaves")]).prompt()
                if answer and page["options"]:
                    choose(page["options"], answer)
                return answer
            except (EOFError, KeyboardInterrupt):
                return None
            except Refusal:
                self._screen.console.print("Give an option's number, or one of its words.", style="red")

    def _prompt_text(self) -> StyleAndTextTuples:
        me = self._game.party.acting
        return [("bold ansigreen", f"{visible(me.name) if me else 'm2pets'}> ")]

    def _status_line(self) -> StyleAndTextTuples:
        me = self._game.party.acting
        if not me:
            return [("ansibrightblack", "nobody is logged in")]
        status, pet = me.view.status, me.view.summoned_pet()
        line: StyleAndTextTuples = [(
            "ansibrightblack",
            f"level {status['level']} · {status['hp']:,}/{status['max_hp']:,} HP · {status['gold']:,} Yang")]
        if not pet:
            return line
        line.append(("", f"   {visible(pet['name'])} {pet['level']} "))
        for figures in pet["companion"]:
            line.append(("ansiyellow", stamina_blocks(figures["stamina_s"], figures["max_stamina_s"])))
        for figures in pet["tamed"]:
            line.append(("ansigreen" if figures["helps"] else "ansired",
                         f"{figures['hp']:,}/{figures['max_hp']:,} HP · {figures['hunger'].replace('_', ' ')}"))
        if pet["kind"] == "growth":
            red, blue = red_and_blue(pet)
            line += [("ansired", red), ("ansibrightblue", f" {blue}")]
        return line
