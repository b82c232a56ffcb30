"""The two ways in which things go wrong."""


class Failure(Exception):
    """The program cannot go on. The text tells the user why, and what to do."""


class Refusal(Exception):
    """One command was not carried out. Scripts rely on `key`; the text is for people."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key
