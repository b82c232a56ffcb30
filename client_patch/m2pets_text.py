"""Turns the server's notices into sentences, for Python 2.7 and 3.

A language file has one text a line: key, tab, sentence. {0} to {3} stand for the notice's arguments.
"""
MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, Iterable, List, Tuple  # noqa: F401

_TIME_UNITS = (("unit.days", 86400), ("unit.hours", 3600), ("unit.minutes", 60), ("unit.seconds", 1))


def read_sentences(lines):
    # type: (Iterable[str]) -> Dict[str, str]
    rows = [line.rstrip("\r\n").split("\t", 1) for line in lines]
    return dict((row[0], row[1]) for row in rows if len(row) == 2)


def fill(sentence, arguments):
    # type: (str, List[str]) -> str
    """Substitutes in one pass, so an argument that looks like a placeholder stays as it is."""
    pieces = sentence.split("{")
    for position in range(1, len(pieces)):
        index, brace, rest = pieces[position].partition("}")
        if brace and index.isdigit() and int(index) < len(arguments):
            pieces[position] = arguments[int(index)] + rest
        else:
            pieces[position] = "{" + pieces[position]
    return "".join(pieces)


def chat_text(words):
    # type: (str) -> str
    """A player's words for a game text line, where a bar starts markup and a doubled bar is a plain one."""
    return "".join(" " if character < " " else character for character in words).replace("|", "||")


class Translator(object):
    """`names` maps (table, vnum or key) to the catalog's names. A language file overrides them: `stage.wild`."""

    def __init__(self, sentences, names, escape=chat_text):
        # type: (Dict[str, str], Dict[Tuple[str, Any], str], Callable[[str], str]) -> None
        self._sentences = sentences
        self._names = names
        self._escape = escape

    def sentence(self, notice):
        # type: (Dict[str, Any]) -> str
        arguments = [self._argument(argument) for argument in notice["arguments"]]
        if notice["key"] not in self._sentences:  # from a newer server
            return " ".join([self._escape(notice["key"])] + arguments)
        return fill(self._sentences[notice["key"]], arguments)

    def name(self, table, key):
        # type: (str, Any) -> str
        return self._sentences.get("%s.%s" % (table, key)) or self._escape(self._names.get((table, key), str(key)))

    def number(self, value):
        # type: (int) -> str
        return format(value, ",").replace(",", self._sentences["unit.thousands"])

    def duration(self, seconds):
        # type: (int) -> str
        """The largest unit that fits, and the one below it: 3 d 4 h."""
        counts = []  # type: List[Tuple[str, int]]
        for key, unit_s in _TIME_UNITS:
            count, seconds = divmod(seconds, unit_s)
            if count or counts:
                counts.append((key, count))
        shown = [(key, count) for key, count in counts[:2] if count] or [("unit.seconds", 0)]
        return " ".join(fill(self._sentences[key], [self.number(count)]) for key, count in shown)

    def _argument(self, argument):
        # type: (Dict[str, Any]) -> str
        kind = argument["kind"]
        if kind == "count":
            return self.number(argument["value"])
        if kind == "yang":
            return fill(self._sentences["unit.yang"], [self.number(argument["value"])])
        if kind == "seconds":
            return self.duration(argument["value"])
        if kind == "words":
            return self._escape(argument["text"])
        return self.name(kind, argument["value"] if kind in ("item", "type") else argument["text"])
