"""The client's syserr.txt."""
errors = []  # type: list[str]


def TraceError(line):
    # type: (str) -> None
    errors.append(line)
