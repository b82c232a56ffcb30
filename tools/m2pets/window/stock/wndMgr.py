"""The screen: which windows there are, and where the mouse and the keyboard go. It keeps no window alive."""
import weakref

import mouseModule

MYPY = False
if MYPY:
    from typing import Any, Callable, Iterator, List, Optional, Tuple  # noqa: F401
    from uiWindow import Window  # noqa: F401

DRAG_FROM_PIXELS = 4

windows = weakref.WeakSet()  # type: weakref.WeakSet[Window]
top_level = []  # type: List[Any]  # weak references, the lowest first
mouse = (0, 0)
screen_size = (1024, 700)


def _nobody():
    # type: () -> Optional[Window]
    return None


focus = _nobody  # type: Callable[[], Optional[Window]]
_hovered = _pressed = _nobody  # type: Callable[[], Optional[Window]]
_pressed_at = (0, 0)


def text_width(text):
    # type: (str) -> int
    """Whoever has a font replaces this."""
    return 5 * len(text)


def GetScreenWidth():
    # type: () -> int
    return screen_size[0]


def GetScreenHeight():
    # type: () -> int
    return screen_size[1]


def _weakly(window):
    # type: (Optional[Window]) -> Callable[[], Optional[Window]]
    if window:
        return weakref.ref(window)
    return _nobody


def set_focus(window):
    # type: (Optional[Window]) -> None
    global focus
    focus = _weakly(window)


def shown(references=None):
    # type: (Optional[List[Any]]) -> Iterator[Window]
    """Every window that can be seen, in the order of drawing."""
    for window in [reference() for reference in (top_level if references is None else references)]:
        if window and window.IsShow():
            yield window
            for child in shown(window.children):
                yield child


def pick(references):
    # type: (List[Any]) -> Optional[Window]
    """As in the client, a child is reached only within its parent."""
    for window in [reference() for reference in reversed(references)]:
        if window and window.IsShow() and window.holds(mouse):
            picked = pick(window.children) or (None if "not_pick" in window.flags else window)  # type: Optional[Window]
            if picked:
                return picked
    return None


def hovered():
    # type: () -> Optional[Window]
    return _hovered()


def update():
    # type: () -> None
    for window in [reference() for reference in top_level]:
        if window and window.IsShow():
            window.OnUpdate()
    move(mouse)


def move(to):
    # type: (Tuple[int, int]) -> None
    global mouse, _hovered
    held = _pressed()
    if held and "movable" in held.flags:
        held.SetPosition(held.x + to[0] - mouse[0], held.y + to[1] - mouse[1])
    mouse = to
    before, now = _hovered(), pick(top_level)
    _hovered = _weakly(now)
    if before and before is not now:
        before.OnMouseOverOut()
    if now and before is not now:
        now.OnMouseOverIn()
    if now:
        now.on_mouse_move()


def press(is_right=False):
    # type: (bool) -> None
    global _pressed, _pressed_at
    window = pick(top_level)
    if not window or is_right and mouseModule.mouseController.isAttached():
        return mouseModule.mouseController.DeattachObject()
    window.outermost().SetTop()
    if not is_right:
        _pressed, _pressed_at = weakref.ref(window), mouse
    window.on_press(is_right)


def release():
    # type: () -> None
    """A click picks an item up and another puts it down; a drag does both."""
    global _pressed
    window, was_pressed, _pressed = pick(top_level), _pressed(), _nobody
    has_moved = max(abs(mouse[0] - _pressed_at[0]), abs(mouse[1] - _pressed_at[1])) > DRAG_FROM_PIXELS
    if has_moved and mouseModule.mouseController.isAttached():
        if window:
            window.on_drop()
        mouseModule.mouseController.DeattachObject()
    elif window and window is was_pressed:
        window.on_click()


def escape():
    # type: () -> None
    candidates = [focus()] + [reference() for reference in reversed(top_level)]
    any(window.OnPressEscapeKey() for window in candidates if window and window.IsShow())
