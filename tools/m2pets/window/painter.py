"""Draws the stock widgets, in a plain look of our own."""
from typing import Collection

import pygame
from pygame import draw
from pygame.rect import Rect
from pygame.surface import Surface

import app
import m2pets_hooks
import mouseModule
import ui
import uiSlots
import wndMgr
from m2pets.window import lettering
from m2pets.window.icons import icon_of

OWN_SHAPES = {10: "gear", 55530: "oblivion"}  # by vnum
BOARD = (46, 39, 34)
EDGE = (122, 102, 72)
WELL = (16, 14, 13)
WELL_EDGE = (82, 72, 60)
GLOW = (255, 214, 90)


def rect_of(window: ui.Window) -> Rect:
    return Rect(window.GetGlobalPosition(), (window.width, window.height))


def shade(screen: Surface, rect: Rect, argb: int) -> None:
    layer = Surface(rect.size, pygame.SRCALPHA)
    layer.fill(pygame.Color((argb << 8 | argb >> 24) & 0xffffffff))
    screen.blit(layer, rect)


def _frame(screen: Surface, rect: Rect, fill: tuple[int, int, int], edge: tuple[int, int, int], radius: int) -> None:
    draw.rect(screen, fill, rect, border_radius=radius)
    draw.rect(screen, edge, rect, 1, border_radius=radius)


def _icon(vnum: int, side: int = uiSlots.SIDE) -> Surface:
    use = m2pets_hooks.interface.catalog.use_of(vnum) if m2pets_hooks.interface else ""
    return icon_of(vnum, OWN_SHAPES.get(vnum, use), side)


def _text(screen: Surface, line: ui.TextLine, rect: Rect) -> None:
    picture = lettering.picture_of(line.text, line.colour)
    width = lettering.width_of(line.text)
    is_from_right = isinstance(line, ui.EditLine) and app.locale == "ae"
    x = rect.x - width // 2 if line.is_centred else rect.right - width if is_from_right else rect.x
    screen.blit(picture, (x, rect.y))
    if wndMgr.focus() is line:
        draw.rect(screen, GLOW, (x - 2 if is_from_right else x + width + 1, rect.y, 1, ui.TEXT_HEIGHT))


def _button(screen: Surface, button: ui.Button, rect: Rect) -> None:
    if not button.is_enabled:
        _frame(screen, rect, (50, 45, 41), (74, 66, 57), 3)
    elif button.is_down:
        _frame(screen, rect, (104, 40, 30), (190, 150, 90), 3)
    else:
        _frame(screen, rect, (112, 92, 66) if wndMgr.hovered() is button else (84, 69, 52), (150, 126, 88), 3)
    if "close_button" in button.image:
        cross = rect.inflate(-9, -9)
        draw.line(screen, (240, 225, 195), cross.topleft, cross.bottomright)
        draw.line(screen, (240, 225, 195), cross.bottomleft, cross.topright)


def _slots(screen: Surface, window: ui.SlotWindow, rect: Rect) -> None:
    for number, slot in window.slots.items():
        cell = Rect(rect.x + slot.x, rect.y + slot.y, uiSlots.SIDE, uiSlots.SIDE)
        _frame(screen, cell, WELL, WELL_EDGE, 0)
        if not slot.vnum:
            continue
        screen.blit(_icon(slot.vnum), cell)
        began_s, length_s = slot.cooldown
        if app.time_s < began_s + length_s:
            left = 1 - (app.time_s - began_s) / length_s
            shade(screen, Rect(cell.topleft, (cell.width, round(cell.height * left))), 0x99000000)
        if slot.is_red:
            shade(screen, cell, 0x60ff0000)
        if slot.is_glowing or (window.is_usable and wndMgr.hovered() is window and window.under_mouse() == number):
            draw.rect(screen, GLOW, cell, 2)
        if slot.number:
            digits = lettering.picture_of(str(slot.number), 0xffffffff)
            place = digits.get_rect(bottomright=cell.move(-2, -1).bottomright)
            shade(screen, place, 0xa0000000)
            screen.blit(digits, place)
        if slot.has_plus:
            plus = Rect(uiSlots.PLUS_BOX).move(cell.topleft)
            _frame(screen, plus, (150, 44, 30), GLOW, 2)
            draw.rect(screen, GLOW, plus.inflate(-6, -12))
            draw.rect(screen, GLOW, plus.inflate(-12, -6))


def _widget(screen: Surface, window: ui.Window) -> None:
    rect = rect_of(window)
    match window:
        case ui.TextLine():
            _text(screen, window, rect)
        case ui.Bar():
            shade(screen, rect, window.colour)
        case ui.Button():
            _button(screen, window, rect)
        case ui.SlotWindow():
            _slots(screen, window, rect)
        case ui.SlotBar():
            _frame(screen, rect, WELL, WELL_EDGE, 0)
        case ui.Gauge():
            _frame(screen, rect, WELL, WELL_EDGE, 3)
            draw.rect(screen, (214, 58, 46), (rect.x + 2, rect.y + 2, round((rect.width - 4) * window.fraction), 3))
        case ui.ExpandedImageBox():
            screen.blit(_icon(int(window.image.removeprefix("icon/item/").removesuffix(".tga")), rect.width), rect)
        case ui.BoardWithTitleBar():
            _frame(screen, rect, BOARD, EDGE, 5)
            _frame(screen, Rect(rect.x + 8, rect.y + 7, rect.width - 16, 23), (104, 34, 26), EDGE, 3)
        case ui.ThinBoard():
            _frame(screen, rect, (20, 18, 17), EDGE, 4)


def paint_windows(screen: Surface, only: Collection[ui.Window] = ()) -> None:
    for window in wndMgr.shown():
        if not only or window.outermost() in only:
            _widget(screen, window)
    if mouseModule.mouseController.isAttached():
        carried = _icon(mouseModule.mouseController.vnum)
        screen.blit(carried, carried.get_rect(center=wndMgr.mouse))


def new_screen() -> Surface:
    """From now on the widgets measure their text with the font that draws it."""
    wndMgr.text_width = lettering.width_of
    return Surface((wndMgr.GetScreenWidth(), wndMgr.GetScreenHeight()))
