"""What differs between clients: the names of native modules, the language, the code page and the direction."""
from _weakref import ref

import app
import dbg
import localeInfo

try:
    import chat
    import net
    import player
except ImportError:
    import chatm2g as chat  # type: ignore
    import m2netm2g as net  # type: ignore
    import playerm2g2 as player  # type: ignore

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

__all__ = ["chat", "net", "player"]

_LANGUAGE_OF_LOCALE = {"ae": "ar", "br": "pt", "mx": "es"}


def language():
    # type: () -> str
    locale = app.GetLocalePath().replace("\\", "/").rstrip("/").split("/")[-1].lower()
    return _LANGUAGE_OF_LOCALE.get(locale, locale)


def is_right_to_left():
    # type: () -> bool
    return bool(app.IsRTL() if hasattr(app, "IsRTL") else localeInfo.IsARABIC())


def seconds_since(moment_s):
    # type: (float) -> int
    return max(0, int(app.GetTime() - moment_s))


def log(line):
    # type: (str) -> None
    dbg.TraceError("m2pets: " + line)


def weak(method, *first):
    # type: (Any, *Any) -> Callable[..., Any]
    """A callback that does not keep its object alive: Python 2 never frees a widget that is part of a cycle."""
    owner, function = ref(method.__self__), method.__func__

    def call(*rest):
        # type: (*Any) -> Any
        alive = owner()
        return None if alive is None else function(alive, *(first + rest))
    return call
