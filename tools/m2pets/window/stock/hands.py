"""Plays as a person does: finds things on the screen, and works the mouse and the keyboard."""
import m2pets_hooks
import player
import ui
import wndMgr

MYPY = False
if MYPY:
    from typing import Any, Callable, List, Tuple  # noqa: F401
    from m2pets_interface import Interface  # noqa: F401
    Point = Tuple[int, int]


def centre(window):
    # type: (ui.Window) -> Point
    x, y = window.GetGlobalPosition()
    return x + window.width // 2, y + window.height // 2


def texts(window=None):
    # type: (Any) -> List[str]
    """All that can be read on the screen, or in one window."""
    widgets = [] if window and not window.IsShow() else wndMgr.shown(window and window.children)
    return [widget.text for widget in widgets if isinstance(widget, ui.TextLine) and widget.text]


class Hands(object):
    """`client` has a `game`, and a `settle()` that runs frames until the server has nothing more to say."""

    def __init__(self, client):
        # type: (Any) -> None
        self._client = client

    @property
    def windows(self):
        # type: () -> Interface
        assert m2pets_hooks.interface
        return m2pets_hooks.interface

    def button(self, key):
        # type: (str) -> ui.Button
        """The topmost button whose text has this key; a tab only if there is no other."""
        text = self.windows.words.say(key)
        found = [one for one in wndMgr.shown() if isinstance(one, ui.Button) and text in texts(one)]
        return ([one for one in found if not isinstance(one, ui.RadioButton)] or found)[-1]

    def slot(self, widget, number=0):
        # type: (ui.SlotWindow, int) -> Point
        x, y = widget.GetGlobalPosition()
        return x + widget.slots[number].x + 20, y + widget.slots[number].y + 12

    def cell(self, cell):
        # type: (int) -> Point
        bag = self._client.game.interface.wndInventory
        page, number = divmod(cell, player.INVENTORY_PAGE_SIZE)
        self.click(centre(bag.tabs[page][0]))
        return self.slot(bag.wndItem, number)

    def hover(self, point):
        # type: (Point) -> None
        wndMgr.move(point)
        self._client.settle()

    def click(self, point, is_right=False):
        # type: (Point, bool) -> None
        wndMgr.move(point)
        wndMgr.press(is_right)
        if not is_right:
            wndMgr.release()
        self._client.settle()

    def push(self, *keys):
        # type: (*str) -> None
        for key in keys:
            self.click(centre(self.button(key)))

    def click_on(self, text):
        # type: (str) -> None
        """The topmost centred line that says this."""
        lines = [one for one in wndMgr.shown() if isinstance(one, ui.TextLine) and one.text == text]
        x, y = lines[-1].GetGlobalPosition()
        self.click((x, y + 5))

    def press_plus(self, slots):
        # type: (ui.SlotWindow) -> None
        x, y = slots.GetGlobalPosition()
        self.click((x + 6, y + 25))

    def use(self, cell):
        # type: (int) -> None
        self.click(self.cell(cell), is_right=True)

    def drag(self, start, end):
        # type: (Point, Point) -> None
        wndMgr.move(start)
        wndMgr.press()
        wndMgr.move(end)
        wndMgr.release()
        self._client.settle()

    def key(self, code):
        # type: (int) -> None
        self._client.game.onPressKeyDict[code]()
        self._client.settle()

    def write(self, text):
        # type: (str) -> None
        for typed in text:
            focus = wndMgr.focus()
            assert focus, "nothing takes the keyboard"
            focus.on_text(typed)
        self._client.settle()
