"""The wire encoding of common/wire.h, for Python 2.7 and 3. A message is a dict of its fields.

Nothing is imported: a game client ships almost none of the standard library.
"""
MYPY = False
if MYPY:
    from typing import Any, Dict, List, Sequence, Tuple  # noqa: F401


class WireError(ValueError):
    """A value is outside its stated range, or the bytes are not one whole message."""


def write_varint(out, bits):
    # type: (bytearray, int) -> None
    while bits >= 0x80:
        out.append(bits & 0x7f | 0x80)
        bits >>= 7
    out.append(bits)


class Reader(object):
    def __init__(self, data):
        # type: (bytes) -> None
        self._data = bytearray(data)
        self._at = 0

    def remaining(self):
        # type: () -> int
        return len(self._data) - self._at

    def take(self, size):
        # type: (int) -> bytearray
        if size > self.remaining():
            raise WireError("the message is cut short")
        self._at += size
        return self._data[self._at - size:self._at]

    def varint(self):
        # type: () -> int
        bits = 0
        for shift in range(0, 64, 7):
            byte = self.take(1)[0]
            bits |= (byte & 0x7f) << shift
            if byte < 0x80:
                return bits
        raise WireError("an integer is too long")


class Field(object):
    """One kind of value. `initial` stands in for a field that a message leaves out."""

    initial = None  # type: Any

    def write(self, out, value):
        # type: (bytearray, Any) -> None
        raise NotImplementedError

    def read(self, reader):
        # type: (Reader) -> Any
        raise NotImplementedError


class Integer(Field):
    def __init__(self, low, high, initial=0):
        # type: (int, int, int) -> None
        self.low = low
        self.high = high
        self.initial = initial

    def write(self, out, value):
        # type: (bytearray, int) -> None
        self._check(value)
        write_varint(out, value if self.low >= 0 else (value << 1) ^ (value >> 63))

    def read(self, reader):
        # type: (Reader) -> int
        bits = reader.varint()
        value = bits if self.low >= 0 else (bits >> 1) ^ -(bits & 1)
        self._check(value)
        return value

    def _check(self, value):
        # type: (int) -> None
        if not self.low <= value <= self.high:
            raise WireError("%d is outside %d to %d" % (value, self.low, self.high))


class Flag(Integer):
    def __init__(self, initial=False):
        # type: (bool) -> None
        Integer.__init__(self, 0, 1, initial)

    def read(self, reader):
        # type: (Reader) -> bool
        return Integer.read(self, reader) == 1


class Choice(Field):
    """One of `names`, sent as its position."""

    def __init__(self, names, initial=0):
        # type: (List[str], int) -> None
        self.names = names
        self.initial = names[initial]
        self._position = Integer(0, len(names) - 1)

    def write(self, out, value):
        # type: (bytearray, str) -> None
        if value not in self.names:
            raise WireError("%r is not a choice" % (value,))
        self._position.write(out, self.names.index(value))

    def read(self, reader):
        # type: (Reader) -> str
        return self.names[self._position.read(reader)]


class Bytes(Field):
    initial = b""

    def __init__(self, bytes_max):
        # type: (int) -> None
        self.bytes_max = bytes_max
        self._size = Integer(0, bytes_max)

    def write(self, out, value):
        # type: (bytearray, Any) -> None
        self._size.write(out, len(value))
        out.extend(value)

    def read(self, reader):
        # type: (Reader) -> Any
        return bytes(reader.take(self._size.read(reader)))


class Text(Bytes):
    """UTF-8, read as the native `str`: bytes on Python 2, characters on Python 3."""

    def write(self, out, value):
        # type: (bytearray, Any) -> None
        Bytes.write(self, out, value if isinstance(value, bytes) else value.encode("utf-8"))

    def read(self, reader):
        # type: (Reader) -> Any
        data = Bytes.read(self, reader)
        return data if isinstance(data, str) else data.decode("utf-8", "replace")


class Repeated(Field):
    initial = ()

    def __init__(self, element, count_max):
        # type: (Field, int) -> None
        self.element = element
        self.count_max = count_max
        self._count = Integer(0, count_max)

    def write(self, out, value):
        # type: (bytearray, Sequence[Any]) -> None
        self._count.write(out, len(value))
        for element in value:
            self.element.write(out, element)

    def read(self, reader):
        # type: (Reader) -> List[Any]
        return [self.element.read(reader) for _ in range(self._count.read(reader))]


class Record(Field):
    def __init__(self, name, fields):
        # type: (str, List[Tuple[str, Field]]) -> None
        self.name = name
        self.fields = fields
        self.initial = {}
        self._by_name = dict(fields)

    def field(self, name):
        # type: (str) -> Any
        return self._by_name[name]

    def write(self, out, value):
        # type: (bytearray, Dict[str, Any]) -> None
        for name in value:
            if name not in self._by_name:
                raise WireError("%s has no field %s" % (self.name, name))
        for name, field in self.fields:
            try:
                field.write(out, value.get(name, field.initial))
            except WireError as error:
                raise WireError("%s: %s" % (name, error))

    def read(self, reader):
        # type: (Reader) -> Dict[str, Any]
        return dict((name, field.read(reader)) for name, field in self.fields)


class MessageSet(object):
    """The messages that one side may send. Each travels as its position in the set, then its fields."""

    def __init__(self, records):
        # type: (List[Record]) -> None
        self.records = records
        self._position = Integer(0, len(records) - 1)

    def encode(self, record, message):
        # type: (Record, Dict[str, Any]) -> bytes
        out = bytearray()
        self._position.write(out, self.records.index(record))
        record.write(out, message)
        return bytes(out)

    def decode(self, data):
        # type: (bytes) -> Tuple[Record, Dict[str, Any]]
        reader = Reader(data)
        record = self.records[self._position.read(reader)]
        message = record.read(reader)
        if reader.remaining():
            raise WireError("%s has bytes left over" % record.name)
        return record, message
