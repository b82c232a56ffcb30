"""The chat's lines."""
CHAT_TYPE_INFO = 1

lines = []  # type: list[str]


def AppendChat(kind, line):
    # type: (int, str) -> None
    lines.append(line)
