"""A connection that the console and the client patch share."""
import collections
from typing import Any

import player
from m2pets.client import world_messages as world
from m2pets.client.session import Session
from m2pets.client.stream import Stream
from m2pets.client.view import Message
from m2pets_codec import Record
from m2pets_link import next_serial
from m2pets_transport import TokenReader


class SharedSession(Session):
    """The patch says the hello. All that arrives is kept in `inbox` for it, whoever was waiting."""

    def __init__(self, stream: Stream, name: str, channel: int) -> None:
        super().__init__(stream, name, channel)
        self.inbox: collections.deque[tuple[Record, Message]] = collections.deque()
        self._serials = iter(next_serial, None)
        self._tokens = TokenReader()

    def log_in(self, password: str) -> None:
        self.call(world.Login, name=self.name, password=password, may_register=True)

    def send(self, record: Record, /, **fields: Any) -> None:
        """What the console selects or attacks becomes the client's target too."""
        if record in (world.Select, world.Attack):
            player.target_vid = fields["vid"]
        super().send(record, **fields)

    def _take_in(self, data: bytes) -> tuple[Record, Message]:
        record, message = world.WorldServerMessages.decode(data)
        self.inbox.append((record, message))
        if record is world.ChatCommand and (whole := self._tokens.take(message["line"].split()[1])):
            data = world.WorldServerMessages.encode(world.PetToClient, {"bytes": whole})
        return super()._take_in(data)
