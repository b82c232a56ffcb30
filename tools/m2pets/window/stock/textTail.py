"""The lines above characters' heads."""
import app

LIVING_TIME_S = 5

said = {}  # type: dict[int, tuple[str, float]]  # by vid: the last line, and when it began


def RegisterChatTail(vid, line):
    # type: (int, str) -> None
    said[vid] = (line, app.GetTime())


def above(vid):
    # type: (int) -> str
    line, began_s = said.get(vid, ("", 0.0))
    return line if app.GetTime() - began_s < LIVING_TIME_S else ""
