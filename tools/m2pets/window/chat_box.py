"""The chat, whose line takes the console's commands."""
import io

from pygame.rect import Rect
from pygame.surface import Surface
from rich.console import Console

import chat
import ui
import wndMgr
from m2pets.console.screen import Screen
from m2pets.window import lettering
from m2pets.window.client import Client
from m2pets.window.painter import shade
from m2pets_native import weak
from m2pets_text import chat_text

LEFT = 140
WIDTH = 680
LINE_HEIGHT = 14
LINES_WHILE_CLOSED = 7
LINES_KEPT = 47
CONSOLE_COLUMNS = 94
TYPED_MAX = 100


class ConsoleLine(str):
    """It needs a font of even width."""


class ChatBox:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._last_line = ""
        self._is_tall = False
        self.line = ui.EditLine()
        self.line.SetPosition(LEFT + 4, wndMgr.GetScreenHeight() - 20)
        self.line.SetSize(WIDTH - 8, LINE_HEIGHT)
        self.line.SetMax(TYPED_MAX)
        self.line.SetReturnEvent(weak(self._enter))
        self.line.SetEscapeEvent(weak(self._close))

    def open(self) -> None:
        self.line.Show()
        self.line.SetFocus()

    def recall(self) -> None:
        self.line.SetText(self._last_line)

    def run(self, line: str) -> None:
        reply = self._client.command(line)
        if not reply:
            return
        screen, printed = Screen(self._client.console), io.StringIO()
        screen.console = Console(file=printed, width=CONSOLE_COLUMNS, highlight=False, emoji=False, markup=False)
        screen.show({**reply, "events": []})
        rows = printed.getvalue().splitlines()
        chat.lines.extend(ConsoleLine(chat_text(row)) for row in rows)
        self._is_tall = len(rows) > LINES_WHILE_CLOSED

    def paint(self, screen: Surface) -> None:
        del chat.lines[:-LINES_KEPT]
        lines = chat.lines if self._is_tall else chat.lines[-LINES_WHILE_CLOSED:]
        bottom = wndMgr.GetScreenHeight() - 24
        top = bottom - LINE_HEIGHT * len(lines)
        shade(screen, Rect(LEFT, top - 2, WIDTH, bottom - top + 24), 0xe0000000 if self._is_tall else 0x80000000)
        for row, line in enumerate(lines):
            font = lettering.CONSOLE_FONT if isinstance(line, ConsoleLine) else lettering.GAME_FONT
            screen.blit(lettering.picture_of(line, 0xffffe0c8, font), (LEFT + 4, top + LINE_HEIGHT * row))
        if not self.line.IsShow():
            screen.blit(lettering.picture_of("Enter: a command, such as help     P: pets     I: bag", 0xff9aa596),
                        self.line.GetGlobalPosition())

    def is_tall(self) -> bool:
        return self._is_tall

    def _enter(self) -> None:
        typed = self.line.GetText()
        self._close()
        self._last_line = typed or self._last_line
        self.run(typed)
        if self._is_tall:  # it stays for reading until Enter or Esc
            self.open()

    def _close(self) -> None:
        self._is_tall = False
        self.line.SetText("")
        self.line.KillFocus()
        self.line.Hide()
