"""The window itself: pygame's events in, a frame out."""
import itertools
import os
from typing import Iterable, Optional

import pygame

import app
import chat
import dbg
import player
import wndMgr
from m2pets.errors import Failure
from m2pets.server.handle import Server
from m2pets.window.chat_box import ChatBox
from m2pets.window.client import Client, client_on
from m2pets.window.painter import new_screen, paint_windows
from m2pets.window.scenery import monster_places, paint_scenery

FRAMES_PER_SECOND = 30
LOOK_AROUND_EVERY_FRAMES = 30
KEYS = {pygame.K_i: app.DIK_I, pygame.K_p: app.DIK_P}
FRESH_START = ("as Player", "/level 105", "/gold 100000000", "/item monkey_egg", "/item meley_egg",
               "/item protein_snack 5", "/item tasty_treat 5", "/item pet_destiny_orb",
               "/item unripe_apple 10", "/item apple_juice 10", "/item necklace_of_oblivion 10", "/item pet_food 10")


class Window:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.screen = new_screen()
        self.chat_box = ChatBox(client)

    def take(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.client.console.is_over = True
        elif event.type == pygame.MOUSEMOTION:
            wndMgr.move(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            if event.button == pygame.BUTTON_LEFT and not wndMgr.pick(wndMgr.top_level):
                self._click_the_scenery()
            wndMgr.press(is_right=event.button == pygame.BUTTON_RIGHT)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            wndMgr.release()
        elif event.type == pygame.KEYDOWN:
            self._take_key(event.key)
        elif event.type == pygame.TEXTINPUT and (focus := wndMgr.focus()):
            focus.on_text(event.text)

    def paint(self) -> None:
        paint_scenery(self.screen, self.client)
        if not self.chat_box.is_tall():
            self.chat_box.paint(self.screen)
        paint_windows(self.screen)
        if self.chat_box.is_tall():
            self.chat_box.paint(self.screen)

    def _click_the_scenery(self) -> None:
        """One click selects a monster, and each further one strikes it."""
        for monster, place in monster_places(self.client):
            if place.collidepoint(wndMgr.mouse):
                self.chat_box.run(f"{'attack' if monster['vid'] == player.target_vid else 'select'} {monster['vid']}")

    def _take_key(self, key: int) -> None:
        focus = wndMgr.focus()
        if key == pygame.K_ESCAPE:
            wndMgr.escape()
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            (focus.on_return if focus else self.chat_box.open)()
        elif focus and key == pygame.K_BACKSPACE:
            focus.on_text("\b")
        elif focus is self.chat_box.line and key == pygame.K_UP:
            self.chat_box.recall()
        elif not focus and self.client.game and key in KEYS:
            self.client.game.onPressKeyDict[KEYS[key]]()


def open_display() -> pygame.surface.Surface:
    """Without a screen SDL would draw into nothing, and the window would only seem to hang."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Failure(f"Cannot open a window: {error}. Without --window you play at a prompt.") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise Failure("There is no display to open a window on. Without --window you play at a prompt.")
    pygame.display.set_caption("m2pets: the client patch on a stand-in client")
    pygame.key.set_repeat(400, 40)
    return pygame.display.set_mode((wndMgr.GetScreenWidth(), wndMgr.GetScreenHeight()))


def play_in_window(display: pygame.surface.Surface, server: Server, script: Optional[Iterable[str]], transport: str,
                   language: str) -> None:
    with client_on(server, transport, language) as client:
        window = Window(client)
        for line in script or (FRESH_START if server.is_fresh else ()):
            window.chat_box.run(line.rstrip("\n"))
        if not script:
            chat.lines[:] = ["Right-click an egg to hatch it." if client.game else "Press Enter and type: as NAME"]
        clock = pygame.time.Clock()
        for frame in itertools.takewhile(lambda _: not client.console.is_over, itertools.count()):
            if frame % LOOK_AROUND_EVERY_FRAMES == 0:
                client.look_around()
            for event in pygame.event.get():
                window.take(event)
            client.run_frame(clock.tick(FRAMES_PER_SECOND) / 1000)
            chat.lines.extend(dbg.errors)
            dbg.errors.clear()
            window.paint()
            display.blit(window.screen, (0, 0))
            pygame.display.flip()
