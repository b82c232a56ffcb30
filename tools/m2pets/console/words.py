"""From a typed line to words, and from words to numbers."""
import re
import shlex

from m2pets.errors import Refusal
from m2pets_codec import Text

LINE_CHARACTERS_MAX = 65536
COMMENT = re.compile(r"\s*#")
UNDECODED_BYTE = re.compile("[\udc80-\udcff]")  # as errors="surrogateescape" leaves one
UNIT_S = {"d": 86400, "h": 3600, "m": 60, "s": 1}


def split_words(line: str) -> list[str]:
    """As a shell does. Left to itself, shlex would also take the # in Rex#2 for a comment."""
    if len(line) > LINE_CHARACTERS_MAX:
        raise Refusal("line_too_long", f"A line can have at most {LINE_CHARACTERS_MAX:,} characters.")
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    words: list[str] = []
    try:
        while not COMMENT.match(line, lexer.instream.tell()) and (word := lexer.get_token()) is not None:
            words.append(word)
    except ValueError as error:
        raise Refusal("bad_quoting", f"{error}.") from None
    if any(UNDECODED_BYTE.search(word) for word in words):
        raise Refusal("not_utf8", "This line is not UTF-8. Save the script as UTF-8.")
    return words


def cut_to_fit(name: str, field: Text) -> str:
    """A field holds more than any valid name, so the server still refuses a cut one, and states its own limit."""
    return name.encode()[:field.bytes_max].decode(errors="ignore")


def is_number(word: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,18}", word))


def number(word: str) -> int:
    if not is_number(word):
        raise Refusal("bad_number", f"Expected a whole number of up to 18 plain digits, not: {word}")
    return int(word)


def number_within(word: str, what: str, least: int, most: int) -> int:
    if not least <= number(word) <= most:
        raise Refusal("value_out_of_range", f"{what} must be between {least:,} and {most:,}.")
    return int(word)


def seconds(word: str) -> int:
    if not re.fullmatch("([0-9]{1,18}[dhms])+", word):
        raise Refusal("bad_number", f"Expected a time such as 31d, 12h, 5m, 30s or 1d12h, not: {word}")
    return sum(int(count) * UNIT_S[unit] for count, unit in re.findall("([0-9]+)(.)", word))


def one_of(word: str, choices: list[str]) -> str:
    if word not in choices:
        raise Refusal("bad_choice", f"Expected one of {', '.join(choices)}, not: {word}")
    return word
