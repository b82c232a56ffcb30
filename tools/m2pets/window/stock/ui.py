"""The stock widgets that the patch uses, reduced to their state. Names in capitals are the client's."""
import app
import wndMgr
from uiSlots import SlotWindow as SlotWindow  # noqa: F401
from uiWindow import Window as Window

MYPY = False
if MYPY:
    from typing import Any, Callable, Tuple  # noqa: F401

# The only images that there are, less their last "_01.sub", "_up.sub" and so on.
IMAGE_SIZES = {
    "d:/ymir work/ui/public/small_button": (43, 21),
    "d:/ymir work/ui/public/large_button": (88, 21),
    "d:/ymir work/ui/public/close_button": (15, 15),
    "d:/ymir work/ui/public/slot": (32, 32),
    "d:/ymir work/ui/game/windows/tab_button_large": (78, 19),
    "d:/ymir work/ui/game/windows/btn_plus": (13, 13),
}
TEXT_HEIGHT = 13


def _size_of(image):
    # type: (str) -> Tuple[int, int]
    size = (32, 32) if image.startswith("icon/item/") else IMAGE_SIZES.get(image.rpartition("_")[0])
    if not size:
        raise RuntimeError("there is no image " + image)
    return size


def _unsigned(colour):
    # type: (int) -> int
    if not -2 ** 31 <= colour < 2 ** 31:
        raise OverflowError("a colour is a signed 32-bit number")
    return colour & 0xffffffff


class Bar(Window):
    def SetColor(self, colour):
        # type: (int) -> None
        self.colour = _unsigned(colour)


class SlotBar(Window):
    pass


class ThinBoard(Window):
    pass


class Gauge(Window):
    fraction = 0.0

    def MakeGauge(self, width, colour):
        # type: (int, str) -> None
        self.SetSize(width, 7)

    def SetPercentage(self, part, whole):
        # type: (int, int) -> None
        self.fraction = min(1.0, float(part) / whole) if whole > 0 else 0.0


class ExpandedImageBox(Window):
    image = ""

    def LoadImage(self, image):
        # type: (str) -> None
        self.SetSize(*_size_of(image))
        self.image = image

    def SetScale(self, across, down):
        # type: (float, float) -> None
        width, height = _size_of(self.image)
        self.SetSize(int(width * across), int(height * down))


class TextLine(Window):
    text = ""
    colour = 0xffc8c8c8
    is_centred = False

    def SetText(self, text):
        # type: (str) -> None
        if not isinstance(text, str):
            raise TypeError("a text line takes only the native str")
        self.text = text

    def GetText(self):
        # type: () -> str
        return self.text

    def GetTextSize(self):
        # type: () -> Tuple[int, int]
        return wndMgr.text_width(self.text), TEXT_HEIGHT

    def SetPackedFontColor(self, colour):
        # type: (int) -> None
        if not _unsigned(colour) >> 24:
            raise ValueError("%d is no colour for a text: it cannot be read" % colour)
        self.colour = _unsigned(colour)

    def SetHorizontalAlignCenter(self):
        # type: () -> None
        self.is_centred = True


class EditLine(TextLine):
    colour = 0xffffffff

    def SetMax(self, length):
        # type: (int) -> None
        self._length_max = length

    def SetReturnEvent(self, event):
        # type: (Callable[[], Any]) -> None
        self.on_return = event

    def SetEscapeEvent(self, event):
        # type: (Callable[[], Any]) -> None
        self.on_escape = event

    def SetFocus(self):
        # type: () -> None
        wndMgr.set_focus(self)

    def KillFocus(self):
        # type: () -> None
        wndMgr.set_focus(None)

    def IsFocus(self):
        # type: () -> bool
        return wndMgr.focus() is self

    def OnPressEscapeKey(self):
        # type: () -> bool
        self.on_escape()
        return True

    def on_click(self):
        # type: () -> None
        self.SetFocus()

    def on_text(self, typed):
        # type: (str) -> None
        self.text = self.text[:-1] if typed == "\b" else (self.text + typed)[:self._length_max]


class Button(Window):
    is_enabled = True
    is_down = False

    def SetUpVisual(self, image):
        # type: (str) -> None
        self.SetSize(*_size_of(image))
        self.image = image

    SetOverVisual = SetDownVisual = SetDisableVisual = SetUpVisual

    def SetEvent(self, event):
        # type: (Callable[[], Any]) -> None
        self.on_event = event

    def Enable(self):
        # type: () -> None
        self.is_enabled = True

    def Disable(self):
        # type: () -> None
        self.is_enabled = False

    def Down(self):
        # type: () -> None
        self.is_down = True

    def SetUp(self):
        # type: () -> None
        self.is_down = False

    def on_click(self):
        # type: () -> None
        if self.is_enabled and not self.is_down:
            self.on_event()


class RadioButton(Button):
    def on_click(self):
        # type: () -> None
        if self.is_enabled and not self.is_down:
            self.Down()
            self.on_event()


class BoardWithTitleBar(Window):
    def __init__(self):
        # type: () -> None
        Window.__init__(self)
        self.title, self.cross = TextLine(), Button()
        self.title.SetHorizontalAlignCenter()
        self.cross.SetUpVisual("d:/ymir work/ui/public/close_button_01.sub")
        for part in (self.title, self.cross):
            part.SetParent(self)
            part.Show()
        self.SetCloseEvent(self.Hide)  # a cycle, as in the client, until another event is set

    def SetSize(self, width, height):
        # type: (int, int) -> None
        Window.SetSize(self, width, height)
        self.title.SetPosition(width // 2, 12)
        self.cross.SetPosition(11 if app.locale == "ae" else width - 26, 11)

    def SetTitleName(self, title):
        # type: (str) -> None
        self.title.SetText(title)

    def SetCloseEvent(self, event):
        # type: (Callable[[], Any]) -> None
        self.cross.SetEvent(event)
