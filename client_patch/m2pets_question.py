"""A question with two answers. The stock dialogs hold two lines at most."""
import wndMgr

import m2pets_native as native
from m2pets_widgets import Button, Dialog, Paragraph

MYPY = False
if MYPY:
    from typing import Any, Callable, List, Optional  # noqa: F401
    from m2pets_widgets import Line  # noqa: F401

WIDTH = 290


class Question(Dialog):
    def __init__(self, title, yes, no):
        # type: (str, str, str) -> None
        Dialog.__init__(self, WIDTH, 100, title)
        self._text = Paragraph(self.area, 0, 0, WIDTH - 30)
        self._buttons = self.area.part(0, 0, 190, 21)
        Button(self._buttons, 0, 0, yes, native.weak(self._accept))
        Button(self._buttons, 102, 0, no, native.weak(self.close))
        self._on_yes = None  # type: Optional[Callable[[], Any]]

    def ask(self, lines, on_yes, y=None):
        # type: (List[Line], Callable[[], Any], Optional[int]) -> None
        self._on_yes = on_yes
        self._text.show(lines)
        self.stack(40, [(self._text.area, self._text.height + 3), (self._buttons, 21)])
        self.move_to((wndMgr.GetScreenWidth() - WIDTH) // 2,
                     (wndMgr.GetScreenHeight() - self.board.GetHeight()) // 2 if y is None else y)
        self.show()

    def close(self):
        # type: () -> None
        self._on_yes = None
        Dialog.close(self)

    def _accept(self):
        # type: () -> None
        on_yes = self._on_yes
        self.close()
        if on_yes:
            on_yes()
