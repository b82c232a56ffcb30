"""Stands in for a game process on the link, for the two messages that no console command brings about."""
import os
import socket
from pathlib import Path

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from m2pets_codec import write_varint

# From common/link_messages.h. Every field used here is a varint, and so is each byte of an ASCII text.
PROTOCOL = 1
HELLO, SAVE, DELETED, PING = 0, 4, 6, 7


class LinkPeer:
    def __init__(self, folder):
        db = folder.config["db"]
        self._socket = socket.create_connection((db["address"], db["port"]), 30)
        self._answers = self._socket.makefile("rb")
        greeting = os.urandom(32)
        self._socket.sendall(greeting)
        secret = bytes.fromhex(Path(db["key_file"]).read_text())
        keys = HKDF(SHA256(), 64, greeting + self._answers.read(32), b"m2pets stream 1").derive(secret)
        self._sealer = AESGCM(keys[:32])
        self._frames_sent = 0
        self._send(HELLO, PROTOCOL, 4, *b"peer", 1, 0, 0)
        self._await_answer()
        self._await_answer()

    def close(self):
        self._answers.close()
        self._socket.close()

    def save_late_exp(self, pet_id, token, mob_exp):
        self._send(SAVE, 1, 0, 0, 1, pet_id, token, mob_exp, 0, 0)
        self._await_answer()

    def delete_character(self, character):
        self._send(DELETED, 1, character)
        self._send(PING)
        self._await_answer()

    def _send(self, *numbers):
        message = bytearray()
        for number in numbers:
            write_varint(message, number)
        size, nonce = len(message).to_bytes(4, "little"), self._frames_sent.to_bytes(12, "little")
        self._frames_sent += 1
        self._socket.sendall(size + self._sealer.encrypt(nonce, bytes(message), size))

    def _await_answer(self):
        """An answer comes only when all before it is durable."""
        size = int.from_bytes(self._answers.read(4), "little") + 16
        assert len(self._answers.read(size)) == size, "the db process closed the link"
