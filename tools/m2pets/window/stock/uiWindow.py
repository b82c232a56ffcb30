"""ui.Window. Like the client's, it starts hidden, and dies with its last reference: its parent holds none."""
import weakref

import wndMgr

MYPY = False
if MYPY:
    from typing import Any, List, Set, Tuple  # noqa: F401


def _nothing(*_):
    # type: (*Any) -> None
    pass


class Window(object):
    def __init__(self):
        # type: () -> None
        self.x = self.y = self.width = self.height = 0
        self.flags = set()  # type: Set[str]
        self.children = []  # type: List[Any]
        self._parent = None  # type: Any
        self._is_shown = False
        self._siblings = wndMgr.top_level
        self._siblings.append(weakref.ref(self))
        wndMgr.windows.add(self)

    def __del__(self):
        # type: () -> None
        """Having one, as the client's have, keeps Python 2 from freeing a widget that is part of a cycle."""
        self._siblings[:] = [other for other in self._siblings if other()]

    def SetParent(self, parent):
        # type: (Window) -> None
        self._siblings.remove(weakref.ref(self))
        self._parent, self._siblings = weakref.ref(parent), parent.children
        self._siblings.append(weakref.ref(self))

    def SetTop(self):
        # type: () -> None
        if "float" in self.flags:
            self._siblings.remove(weakref.ref(self))
            self._siblings.append(weakref.ref(self))

    def AddFlag(self, flag):
        # type: (str) -> None
        self.flags.add(flag)

    def Show(self):
        # type: () -> None
        self._is_shown = True

    def Hide(self):
        # type: () -> None
        self._is_shown = False

    def IsShow(self):
        # type: () -> bool
        return self._is_shown

    def SetPosition(self, x, y):
        # type: (int, int) -> None
        self.x, self.y = x, y

    def SetSize(self, width, height):
        # type: (int, int) -> None
        self.width, self.height = width, height

    def GetWidth(self):
        # type: () -> int
        return self.width

    def GetHeight(self):
        # type: () -> int
        return self.height

    def GetGlobalPosition(self):
        # type: () -> Tuple[int, int]
        x, y = self._parent().GetGlobalPosition() if self._parent else (0, 0)
        return x + self.x, y + self.y

    def OnPressEscapeKey(self):
        # type: () -> bool
        return False

    def on_press(self, is_right):
        # type: (bool) -> None
        if not is_right:
            self.OnMouseLeftButtonDown()

    def outermost(self):
        # type: () -> Window
        parent = self._parent and self._parent()  # type: Window
        return parent.outermost() if parent else self

    def holds(self, point):
        # type: (Tuple[int, int]) -> bool
        x, y = self.GetGlobalPosition()
        return x <= point[0] < x + self.width and y <= point[1] < y + self.height

    def __getattr__(self, name):
        # type: (str) -> Any
        """An event that a widget has no method for is let pass."""
        if name.startswith(("On", "on_")):
            return _nothing
        raise AttributeError(name)
