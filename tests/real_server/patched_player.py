"""A player whose client has the pet patch. The framings are those of docs/real-servers.md."""
import base64
import itertools
import struct

import m2pets_messages as pets
from stock_player import Player

REQUEST_BYTES = 288
CHUNK_BYTES = 180


class PatchedPlayer(Player):
    def __init__(self, server, account, transport):
        super().__init__(server, account)
        self.transport = transport

    def log_in(self, channel=1):
        super().log_in(channel)
        self.until(lambda: self.of_kind(pets.ServerHello))

    def entering(self):
        self.messages, self.pets = [], {}
        self._serials, self._chunks = itertools.count(1), b""
        self.say(f"/m2pets hello 1 {self.transport}")

    def take(self, header, body):
        super().take(header, body)
        if header == self.server.header_down:
            self._read(body)
        while self.view.commands:
            name, _, token = self.view.commands.pop(0).partition(" ")
            if name == "m2pets":
                self._chunks += base64.b64decode(token[1:], validate=True)
            if name == "m2pets" and token[0] == ".":
                message, self._chunks = self._chunks, b""
                self._read(message)

    def _read(self, data):
        record, message = pets.ServerMessages.decode(data)
        self.messages.append((record, message))
        if record is pets.PetInfo:
            self.pets[message["id"]] = message
        elif record is pets.PetList:
            self.pets = {pet_id: self.pets[pet_id] for pet_id in message["ids"] if pet_id in self.pets}
        elif record is pets.ExpUpdate:
            next(pet for pet in self.pets.values() if pet["summoned"]).update(message)

    def of_kind(self, kind):
        return [message for record, message in self.messages if record is kind]

    def announced(self, key):
        return [message for message in self.of_kind(pets.Announcement) if message["notice"]["key"] == key]

    @property
    def pet(self):
        pet, = self.pets.values()
        return pet

    def send_bytes(self, data):
        if self.transport == "packet":
            return self.wire.send_envelope(struct.pack(f"<H{REQUEST_BYTES}s", len(data), data))
        for at in range(0, len(data), CHUNK_BYTES):
            mark = "+" if at + CHUNK_BYTES < len(data) else "."
            self.say(f"/m2pets {mark}{base64.b64encode(data[at:at + CHUNK_BYTES]).decode()}")

    def send_request(self, action, stacks=(), **fields):
        serial = next(self._serials)
        items = [{"cell": stack.cell, "vnum": stack.vnum, "count": 1} for stack in stacks]
        request = dict(fields, serial=serial, action=action, items=items)
        self.send_bytes(pets.ClientMessages.encode(pets.Request, request))
        return serial

    def answer_to(self, serial):
        answers = self.until(lambda: [answer for answer in self.of_kind(pets.Answer) if answer["serial"] == serial])
        return answers[0]["notice"]["key"]

    def ask(self, action, stacks=(), **fields):
        """Gives the key of the answer."""
        return self.answer_to(self.send_request(action, stacks, **fields))

    def set(self, **fields):
        for field, value in fields.items():
            assert self.ask("command", text=f"{field} {value}") == "done"

    def settle(self):
        """Waits until nothing is loading, paying or being repaired: only then is an empty recovery refused as such."""
        self.until(lambda: self.wait(0.2) or self.ask("recover") == "seal_not_lost", 40)
        assert self.ask("list") == "done"
