"""Stands in for a game process on the link, for what no console command brings about."""
import contextlib
import os
import socket
from pathlib import Path

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from m2pets_codec import write_varint

# From common/link_messages.h. Every field used here is a varint, and so is each byte of an ASCII text.
PROTOCOL = 2
HELLO, SAVE, DELETED, PING = 0, 4, 6, 7


class LinkPeer:
    def __init__(self, folder, name="peer", secret=None, greeting=None, greets=True, timeout_s=30):
        db = folder.config["db"]
        self._name = name.encode()
        self.socket = socket.create_connection((db["address"], db["port"]), timeout_s)
        self._answers = self.socket.makefile("rb")
        self.greeting = greeting or os.urandom(32)
        self.socket.sendall(self.greeting)
        secret = secret or bytes.fromhex(Path(db["key_file"]).read_text())
        keys = HKDF(SHA256(), 64, self.greeting + self._answers.read(32), b"m2pets stream 1").derive(secret)
        self._sealer = AESGCM(keys[:32])
        self._frames_made = 0
        if greets:
            self.greet()

    def close(self):
        self._answers.close()
        self.socket.close()

    def greet(self):
        self.socket.sendall(self.hello_frame())
        for _ in range(2 if self._name else 1):  # a shell command gets no rules
            self.await_answer()

    def ping(self):
        self.socket.sendall(self.frame(PING, 0, 0, 0))
        self.await_answer()

    def send_late_exps(self, pet_id, tokens, mob_exp):
        self.socket.sendall(self.late_exps_frame(pet_id, tokens, mob_exp))

    def save_late_exp(self, pet_id, token, mob_exp):
        self.send_late_exps(pet_id, [token], mob_exp)
        self.await_answer()

    def delete_character(self, character):
        self.socket.sendall(self.frame(DELETED, 1, character))
        self.ping()

    def hello_frame(self):
        return self.frame(HELLO, PROTOCOL, len(self._name), *self._name, 1, 0, 0)

    def late_exps_frame(self, pet_id, tokens, mob_exp):
        return self.frame(SAVE, 1, 0, 0, len(tokens), *(n for token in tokens for n in (pet_id, token, mob_exp)), 0, 0)

    def frame(self, *numbers):
        message = bytearray()
        for number in numbers:
            write_varint(message, number)
        size, nonce = len(message).to_bytes(4, "little"), self._frames_made.to_bytes(12, "little")
        self._frames_made += 1
        return size + self._sealer.encrypt(nonce, bytes(message), size)

    def await_answer(self):
        """An answer comes only when all before it is durable."""
        size = int.from_bytes(self._answers.read(4), "little") + 16
        assert len(self._answers.read(size)) == size, "the db process closed the link"

    def rest(self):
        """All that still comes, until the db process closes the link."""
        with contextlib.suppress(ConnectionResetError):
            return self._answers.read()
        return b""
