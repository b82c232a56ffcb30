"""What the client sends. A build with the envelope has SendM2PetsPacket too."""
MYPY = False
if MYPY:
    from typing import Any, List  # noqa: F401

sent = []  # type: List[Any]  # pairs: "chat" and a line, "packet" and bytes, or "use" and a cell


def SendChatPacket(line):
    # type: (str) -> None
    sent.append(("chat", line))


def SendM2PetsPacket(message):
    # type: (bytes) -> None
    sent.append(("packet", message))


_send_packet = SendM2PetsPacket


def build(has_envelope):
    # type: (bool) -> None
    globals().pop("SendM2PetsPacket", None)
    if has_envelope:
        globals()["SendM2PetsPacket"] = _send_packet
