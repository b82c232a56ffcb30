"""Stock widgets, placed by hand. Every x is given as for a left-to-right client, and mirrored here for Arabic."""
import app
import ui
import wndMgr

import m2pets_native as native

MYPY = False
if MYPY:
    from typing import Any, Callable, List, Optional, Sequence, Tuple, TypeVar  # noqa: F401
    Widget = TypeVar("Widget", bound=ui.Window)
    Line = Tuple[str, int]  # text and colour


def packed(rgb, alpha=255):
    # type: (int, int) -> int
    """A colour as a signed 32-bit number, which is all that some clients take."""
    return (alpha - 256 if alpha >= 128 else alpha) << 24 | rgb


WHITE = packed(0xffffff)
GOLD = packed(0xfee3ae)
GREY = packed(0xa39c90)
GREEN = packed(0x8ad68e)
RED = packed(0xff8078)
ALERT = packed(0xffc800)
SHADE = packed(0, 96)
LOCK = packed(0x582420, 192)
START, CENTRE, END = 0, 1, 2
LINE_HEIGHT = 15
FIELD_HEIGHT = 19
CUT_MARK = ".."

# A button's images, less their ending, and its width.
SMALL = ("d:/ymir work/ui/public/small_button", 43)
LARGE = ("d:/ymir work/ui/public/large_button", 88)
TAB = ("d:/ymir work/ui/game/windows/tab_button_large", 78)


def blinks():
    # type: () -> bool
    return int(app.GetTime() * 2) % 2 == 0


def arrows():
    # type: () -> Tuple[str, str]
    """Back and on. Unicode mirrors these signs in right-to-left text, but not every client does: they stand alone."""
    return (">", "<") if native.is_right_to_left() else ("<", ">")


def set_shown(widget, is_shown):
    # type: (ui.Window, Any) -> None
    if is_shown:
        widget.Show()
    else:
        widget.Hide()


def _width_of(line, text):
    # type: (ui.TextLine, str) -> int
    line.SetText(text)
    return line.GetTextSize()[0]


def wrap(lines, width):
    # type: (Sequence[Line], int) -> List[Line]
    ruler = ui.TextLine()
    wrapped = []  # type: List[Line]
    for text, colour in lines:
        begun = ""
        for word in text.split(" "):
            if begun and _width_of(ruler, begun + " " + word) > width:
                wrapped.append((begun, colour))
                begun = ""
            begun = begun + " " + word if begun else word
        wrapped.append((begun, colour))
    return wrapped


class Area(object):
    """A rectangle of widgets. It keeps them alive, which a stock parent does not."""

    def __init__(self, window, width, height):
        # type: (ui.Window, int, int) -> None
        self.window = window
        self.width = width
        self.kept = []  # type: List[Any]
        window.SetSize(width, height)

    def add(self, widget, is_pickable=False):
        # type: (Widget, bool) -> Widget
        widget.SetParent(self.window)
        if not is_pickable:
            widget.AddFlag("not_pick")
        widget.Show()
        self.kept.append(widget)
        return widget

    def place(self, widget, x, y, width):
        # type: (ui.Window, int, int, int) -> None
        widget.SetPosition(self.width - x - width if native.is_right_to_left() else x, y)

    def put(self, widget, x, y, width, height, is_pickable=False):
        # type: (Widget, int, int, int, int, bool) -> Widget
        self.add(widget, is_pickable).SetSize(width, height)
        self.place(widget, x, y, width)
        return widget

    def part(self, x, y, width, height):
        # type: (int, int, int, int) -> Area
        return Area(self.put(ui.Window(), x, y, width, height), width, height)

    def bar(self, x, y, width, height, colour):
        # type: (int, int, int, int, int) -> ui.Bar
        bar = self.put(ui.Bar(), x, y, width, height)
        bar.SetColor(colour)
        return bar

    def heading(self, x, y, width, text):
        # type: (int, int, int, str) -> None
        self.bar(x, y, width, FIELD_HEIGHT, SHADE)
        Label(self, x, y + 3, width).show(text, GOLD)

    def field(self, x, y, width):
        # type: (int, int, int) -> Label
        self.put(ui.SlotBar(), x, y, width, FIELD_HEIGHT)
        return Label(self, x + 3, y + 3, width - 6)

    def gauge(self, x, y, width):
        # type: (int, int, int) -> ui.Gauge
        gauge = self.add(ui.Gauge())
        gauge.MakeGauge(width, "red")
        self.place(gauge, x, y, width)
        return gauge


class Label(object):
    """One line, cut to its width. Clients align Arabic in different ways, but centre it alike, so it is centred."""

    def __init__(self, area, x, y, width, align=CENTRE):
        # type: (Area, int, int, int, int) -> None
        self._area = area
        self._box = (x, y, width, align)
        self._shown = None  # type: Optional[Line]
        self._line = area.add(ui.TextLine())
        self._line.SetHorizontalAlignCenter()

    def show(self, text, colour=WHITE):
        # type: (str, int) -> None
        if self._shown == (text, colour):
            return
        self._shown = (text, colour)
        x, y, width, align = self._box
        used = _width_of(self._line, text)
        while used > width and text:
            text = text[:-1].rstrip("| ")  # half of a doubled bar would start markup
            used = _width_of(self._line, text + CUT_MARK)
        self._line.SetPackedFontColor(colour)
        self._area.place(self._line, x + (width - used) * align // 2 + used // 2, y, 0)


class Paragraph(object):
    """Wrapped lines. What goes beyond `lines_max` is cut."""

    def __init__(self, area, x, y, width, lines_max=24):
        # type: (Area, int, int, int, int) -> None
        self.area = area.part(x, y, width, lines_max * LINE_HEIGHT)
        self.height = 0
        self._lines_max = lines_max
        self._labels = []  # type: List[Label]
        self._shown = []  # type: List[Line]

    def show(self, lines):
        # type: (List[Line]) -> None
        if lines == self._shown:
            return
        self._shown = lines
        rows = wrap(lines, self.area.width)
        last = self._lines_max - 1
        if len(rows) > self._lines_max:
            rows[last:] = [(" ".join(text for text, _ in rows[last:]), rows[last][1])]
        while len(self._labels) < len(rows):
            self._labels.append(Label(self.area, 0, len(self._labels) * LINE_HEIGHT, self.area.width))
        for label, row in zip(self._labels, rows + [("", WHITE)] * len(self._labels)):
            label.show(*row)
        self.height = len(rows) * LINE_HEIGHT


class Button(object):
    def __init__(self, area, x, y, text, on_click, look=LARGE):
        # type: (Area, int, int, str, Callable[[], Any], Tuple[str, int]) -> None
        images, width = look
        self.widget = area.add(ui.RadioButton() if look is TAB else ui.Button(), True)
        self.widget.SetUpVisual(images + "_01.sub")
        self.widget.SetOverVisual(images + "_02.sub")
        self.widget.SetDownVisual(images + "_03.sub")
        self.widget.SetDisableVisual(images + "_03.sub")
        if look is TAB:
            on_click = native.weak(self._go_down, on_click)
        self.widget.SetEvent(on_click)
        area.place(self.widget, x, y, width)
        self.label = Label(Area(self.widget, width, self.widget.GetHeight()), 3, 3, width - 6)
        area.kept.append(self.label)
        self._text = text
        self._is_enabled = True
        self._is_selected = False
        self.show()

    def show(self, is_enabled=True, text=None, calls=False):
        # type: (Any, Optional[str], bool) -> None
        """One that `calls` blinks. The stock Flash cannot be switched off again."""
        if bool(is_enabled) != self._is_enabled:
            self._is_enabled = bool(is_enabled)
            (self.widget.Enable if is_enabled else self.widget.Disable)()
        self.label.show(text or self._text, GREY if not is_enabled else ALERT if calls and blinks() else WHITE)

    def select(self, is_selected):
        # type: (bool) -> None
        """For a tab."""
        if is_selected != self._is_selected:
            self._is_selected = is_selected
            (self.widget.Down if is_selected else self.widget.SetUp)()
        self.label.show(self._text, GOLD if is_selected else WHITE)

    def _go_down(self, on_click):
        # type: (Callable[[], Any]) -> None
        """A tab that is clicked stays down by itself, whatever comes of the click."""
        self._is_selected = True
        on_click()


class Hover(ui.Window):
    """An unseen rectangle that notices the mouse."""

    def __init__(self, on_enter, on_leave):
        # type: (Callable[[], Any], Callable[[], Any]) -> None
        ui.Window.__init__(self)
        self._on_enter = on_enter
        self._on_leave = on_leave

    def OnMouseOverIn(self):
        # type: () -> None
        self._on_enter()

    def OnMouseOverOut(self):
        # type: () -> None
        self._on_leave()


class Spot(ui.Window):
    """An unseen rectangle that notices a click."""

    def __init__(self, on_click):
        # type: (Callable[[], Any]) -> None
        ui.Window.__init__(self)
        self._on_click = on_click

    def OnMouseLeftButtonDown(self):
        # type: () -> bool
        self._on_click()
        return True


class _Board(ui.BoardWithTitleBar):
    def __init__(self, on_close):
        # type: (Callable[[], Any]) -> None
        ui.BoardWithTitleBar.__init__(self)
        self._on_close = on_close
        self.SetCloseEvent(on_close)
        self.AddFlag("movable")
        self.AddFlag("float")

    def OnPressEscapeKey(self):
        # type: () -> bool
        self._on_close()
        return True


class Dialog(object):
    """A movable window with a title, which its cross and Esc close."""

    def __init__(self, width, height, title=""):
        # type: (int, int, str) -> None
        self.board = _Board(native.weak(self.close))
        self.area = Area(self.board, width, height)
        self.board.SetTitleName(title)

    def is_open(self):
        # type: () -> bool
        return bool(self.board.IsShow())

    def show(self):
        # type: () -> None
        self.board.Show()
        self.board.SetTop()

    def close(self):
        # type: () -> None
        self.board.Hide()

    def refresh(self):
        # type: () -> None
        """Called several times a second while it is open."""

    def move_to(self, x, y):
        # type: (int, int) -> None
        self.board.SetPosition(max(0, min(x, wndMgr.GetScreenWidth() - self.board.GetWidth())),
                               max(0, min(y, wndMgr.GetScreenHeight() - self.board.GetHeight())))

    def stack(self, y, rows):
        # type: (int, Sequence[Tuple[Area, int]]) -> None
        """Puts centred parts of the given heights below each other, and ends the window after the last."""
        for part, height in rows:
            part.window.SetPosition((self.area.width - part.width) // 2, y)
            set_shown(part.window, height)
            y += height + 7 if height else 0
        if self.board.GetHeight() != y + 7:
            self.board.SetSize(self.area.width, y + 7)
            self.move_to(*self.board.GetGlobalPosition())
