"""The two ways for a message to travel: in the envelope packet, or in chat commands. docs/real-servers.md has both."""
import app

from m2pets_codec import WireError
from m2pets_native import net

MYPY = False
if MYPY:
    from typing import List, Optional  # noqa: F401

CHUNK_BYTES = 180
MESSAGE_BYTES_MAX = 65535
# Servers drop or disconnect at 10 commands a second. This leaves most of that to the rest of the game.
CHAT_GAP_S = 0.25
_MORE_FOLLOWS = "+"
_LAST = "."
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


def _to_base64(data):
    # type: (bytes) -> str
    groups = []
    for at in range(0, len(data), 3):
        group = bytearray(data[at:at + 3])
        bits = sum(byte << (16 - 8 * position) for position, byte in enumerate(group))
        digits = [_DIGITS[(bits >> (18 - 6 * position)) & 63] for position in range(len(group) + 1)]
        groups.append("".join(digits).ljust(4, "="))
    return "".join(groups)


def _from_base64(digits):
    # type: (str) -> bytearray
    data = bytearray()
    bits = bit_count = 0
    for digit in digits.rstrip("="):
        if digit not in _DIGITS:
            raise WireError("a chat token is not base64")
        bits = (bits & 0xff) << 6 | _DIGITS.index(digit)
        bit_count += 6
        if bit_count >= 8:
            bit_count -= 8
            data.append((bits >> bit_count) & 0xff)
    return data


def make_tokens(message):
    # type: (bytes) -> List[str]
    return [(_MORE_FOLLOWS if at + CHUNK_BYTES < len(message) else _LAST) + _to_base64(message[at:at + CHUNK_BYTES])
            for at in range(0, len(message), CHUNK_BYTES)]


class TokenReader(object):
    def __init__(self):
        # type: () -> None
        self._begun = bytearray()

    def take(self, token):
        # type: (str) -> Optional[bytes]
        """The message, once it is whole. A broken token raises WireError, and ends the message that it is part of."""
        message, self._begun = self._begun, bytearray()
        message.extend(_from_base64(token[1:]))
        if token[:1] not in (_MORE_FOLLOWS, _LAST) or len(message) > MESSAGE_BYTES_MAX:
            raise WireError("a chat token has no mark, or its message no end")
        if token[0] == _LAST:
            return bytes(message)
        self._begun = message
        return None


class Transport(object):
    """Sends in order. Chat lines wait their turn, so `tick` must be called."""

    def __init__(self, protocol):
        # type: (int) -> None
        self._has_envelope = hasattr(net, "SendM2PetsPacket")
        self._lines = ["hello %d %s" % (protocol, "packet" if self._has_envelope else "chat")]
        self._sent_at_s = app.GetTime() - 2 * CHAT_GAP_S
        self.tick()

    def send(self, message):
        # type: (bytes) -> None
        if self._has_envelope:
            net.SendM2PetsPacket(message)
        else:
            self._lines.extend(make_tokens(message))
            self.tick()

    def tick(self):
        # type: () -> None
        if self._lines and not 0 <= app.GetTime() - self._sent_at_s < CHAT_GAP_S:
            self._sent_at_s = app.GetTime()
            net.SendChatPacket("/m2pets " + self._lines.pop(0))
