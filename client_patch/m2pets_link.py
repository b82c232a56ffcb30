"""The conversation with the server: the hello, requests and their answers."""
import app

import m2pets_messages as messages
import m2pets_native as native
from m2pets_codec import WireError
from m2pets_transport import TokenReader, Transport

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, Optional, Tuple  # noqa: F401
    from m2pets_codec import Record  # noqa: F401
    Message = Dict[str, Any]

PROTOCOL = messages.ClientHello.field("protocol").initial
PATIENCE_S = 20

_last_serial = 0


def next_serial():
    # type: () -> int
    """It rises across warps too, so no answer is ever taken for that of another request."""
    global _last_serial
    _last_serial += 1
    return _last_serial


def notice(key):
    # type: (str) -> Message
    return {"key": key, "arguments": []}


class Outcome(object):
    """An Answer, with the Preview that came before it."""

    def __init__(self, ok, said, preview=None):
        # type: (bool, Message, Optional[Message]) -> None
        preview = preview or {"yang": 0, "needs": [], "gained": 0, "wasted": 0, "chance_bp": 0, "after": []}
        self.ok = ok
        self.notice = said
        self.yang = preview["yang"]
        self.needs = preview["needs"]
        self.gained = preview["gained"]
        self.wasted = preview["wasted"]
        self.chance_bp = preview["chance_bp"]  # type: int
        self.after = preview["after"][0] if preview["after"] else None
        self.arrived_at_s = app.GetTime()


class Link(object):
    """`on_news` gets every message that is no part of an Outcome."""

    def __init__(self, on_news):
        # type: (Callable[[Record, Message], None]) -> None
        self.is_up = False
        self._on_news = on_news
        self._waiting = {}  # type: Dict[int, Tuple[float, Callable[[Outcome], None]]]
        self._preview = None  # type: Optional[Message]
        self._tokens = TokenReader()
        self._transport = Transport(PROTOCOL)

    def is_idle(self):
        # type: () -> bool
        return not self._waiting

    def ask(self, request, on_outcome):
        # type: (Message, Callable[[Outcome], None]) -> None
        """`on_outcome` is called exactly once."""
        if not self.is_up:  # a server closes the connection of a client that speaks out of turn
            return on_outcome(Outcome(False, notice("still_loading")))
        serial = next_serial()
        try:
            message = messages.ClientMessages.encode(messages.Request, dict(request, serial=serial))
        except WireError:
            return on_outcome(Outcome(False, notice("bad_request")))
        self._waiting[serial] = (app.GetTime(), on_outcome)
        self._transport.send(message)

    def tick(self):
        # type: () -> None
        self._transport.tick()
        for serial, (asked_at_s, _) in list(self._waiting.items()):
            if app.GetTime() - asked_at_s > PATIENCE_S:
                self._waiting.pop(serial)[1](Outcome(False, notice("ui.no_answer")))

    def take_token(self, token):
        # type: (str) -> None
        try:
            message = self._tokens.take(token)
        except WireError as error:
            return native.log("dropped a message: %s" % error)
        if message is not None:
            self.take_message(message)

    def take_message(self, data):
        # type: (bytes) -> None
        try:
            record, message = messages.ServerMessages.decode(data)
        except WireError as error:
            return native.log("dropped a message: %s" % error)
        if record is messages.ServerHello:
            self.is_up = message["protocol"] == PROTOCOL
        if record is messages.Preview:
            self._preview = message
        elif record is messages.Answer:
            preview, self._preview = self._preview, None
            if message["serial"] in self._waiting:
                self._waiting.pop(message["serial"])[1](Outcome(message["ok"], message["notice"], preview))
        else:
            self._on_news(record, message)


class Quote(object):
    """The server's preview of what a window is set up to do, asked for again whenever it may have changed."""

    def __init__(self, link):
        # type: (Link) -> None
        self._link = link
        self._asked = None  # type: Any
        self._is_waiting = False
        self._request = None  # type: Optional[Message]
        self._outcome = None  # type: Optional[Outcome]

    def of(self, request, circumstances):
        # type: (Message, Any) -> Optional[Outcome]
        """None until the server has answered for this very request. One question at a time is under way."""
        if not self._is_waiting and self._asked != (request, circumstances):
            self._asked = (request, circumstances)
            self._is_waiting = True
            self._link.ask(dict(request, preview=True), native.weak(self._take, request))
        return self._outcome if self._request == request else None

    def forget(self):
        # type: () -> None
        self._asked = self._request = None

    def _take(self, request, outcome):
        # type: (Message, Outcome) -> None
        self._is_waiting = False
        self._request, self._outcome = request, outcome
