"""One character's connection: asking, and waiting for the answer."""
import contextlib
import itertools
from typing import Any, Iterator

import m2pets_messages as pets
from m2pets.client import world_messages as world
from m2pets.client.stream import Stream
from m2pets.client.view import Message, View
from m2pets.errors import Refusal
from m2pets.waiting import attempts
from m2pets_codec import Record, WireError

RATE_LIMIT_PATIENCE_S = 5


class Session:
    """Whatever the server refuses is raised as a Refusal, and so is a lost connection."""

    def __init__(self, stream: Stream, name: str, channel: int) -> None:
        self.stream = stream
        self.name = name
        self.channel = channel
        self.view = View()
        self.is_open = True
        self._serials: Iterator[int] = itertools.count(1)

    def close(self) -> None:
        self.is_open = False
        self.stream.close()

    def log_in(self, password: str) -> None:
        self.call(world.Login, name=self.name, password=password, may_register=True)
        self.send_to_module(pets.ClientHello)

    def log_out(self) -> None:
        with contextlib.closing(self), contextlib.suppress(Refusal):  # closing the socket is safe too
            self.call(world.Logout)

    def send(self, record: Record, /, **fields: Any) -> None:
        message = world.WorldClientMessages.encode(record, fields)
        with self._closing_on_error():
            self.stream.send(message)

    def send_to_module(self, record: Record, /, **fields: Any) -> None:
        self.send(world.PetToServer, bytes=pets.ClientMessages.encode(record, fields))

    def call(self, record: Record, /, **fields: Any) -> str:
        """Asks the world, and returns what it says."""
        self.send(record, **fields)
        result = self.wait_for(world.Result)
        if not result["ok"]:
            raise Refusal(result["key"], result["message"])
        return str(result["message"])

    def request(self, action: str, **fields: Any) -> Message:
        """Asks the module, and returns its notice. A script may outrun the rate limit, so that is waited out."""
        for _ in attempts(RATE_LIMIT_PATIENCE_S):
            self.send_to_module(pets.Request, serial=next(self._serials), action=action, **fields)
            answer = self.wait_for(pets.Answer)
            notice: Message = answer["notice"]
            if notice["key"] != "too_many_requests":
                break
        if not answer["ok"]:
            raise self.refusal(notice)
        return notice

    def refusal(self, notice: Message) -> Refusal:
        return Refusal(notice["key"], self.view.translator.sentence(notice))

    def sync(self) -> bool:
        """Waits until all that was asked has been shown, and says whether it is also durable."""
        self.send(world.Sync)
        return all(self.wait_for(world.Synced).values())

    def refresh_catalog(self) -> None:
        self.read_waiting()
        if self.view.catalog_is_stale:
            self.view.forget_catalog()
            self.request("catalog")
            self.view.catalog_is_stale = False

    def listed_pets(self) -> list[Message]:
        self.request("list")
        return list(self.view.pets.values())

    def wait_for(self, wanted: Record) -> Message:
        with self._closing_on_error():
            while True:
                record, message = self._take_in(self.stream.receive())
                if record is wanted:
                    return message

    def read_waiting(self) -> None:
        with self._closing_on_error():
            while data := self.stream.receive_if_waiting():
                self._take_in(data)

    def _take_in(self, data: bytes) -> tuple[Record, Message]:
        record, message = world.WorldServerMessages.decode(data)
        if record is world.PetToClient:
            record, message = pets.ServerMessages.decode(message["bytes"])
        self.view.apply(record, message)
        return record, message

    @contextlib.contextmanager
    def _closing_on_error(self) -> Iterator[None]:
        try:
            yield
        except (OSError, WireError) as error:
            self.close()
            raise Refusal("connection_lost", f"Lost the connection to channel {self.channel}: {error}.") from None
