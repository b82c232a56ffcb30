"""An encrypted connection to a game channel: the handshake, then the frames of common/secure_stream.h."""
import os
import select
import socket
from typing import Optional

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

GREETING_BYTES = 32
KEY_BYTES = 32
SIZE_BYTES = 4
NONCE_BYTES = 12
TAG_BYTES = 16
MESSAGE_BYTES_MAX = 4 << 20
SILENCE_TIMEOUT_S = 30


class Stream:
    """Every failure is an OSError."""

    def __init__(self, address: tuple[str, int], server_public_key: bytes) -> None:
        self.socket = socket.create_connection(address, SILENCE_TIMEOUT_S)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._inbox = bytearray()
        self._frames_sent = 0
        self._frames_read = 0

        private_key = X25519PrivateKey.generate()
        greeting = os.urandom(GREETING_BYTES)
        self.socket.sendall(private_key.public_key().public_bytes(Encoding.Raw, PublicFormat.Raw) + greeting)
        secret = private_key.exchange(X25519PublicKey.from_public_bytes(server_public_key))
        keys = HKDF(SHA256(), 2 * KEY_BYTES, greeting + self._take(GREETING_BYTES), b"m2pets stream 1").derive(secret)
        self._sealer = AESGCM(keys[:KEY_BYTES])
        self._opener = AESGCM(keys[KEY_BYTES:])

    def close(self) -> None:
        self.socket.close()

    def seal(self, message: bytes) -> bytes:
        size = len(message).to_bytes(SIZE_BYTES, "little")
        nonce = self._frames_sent.to_bytes(NONCE_BYTES, "little")
        self._frames_sent += 1
        return size + self._sealer.encrypt(nonce, message, size)

    def send(self, message: bytes) -> None:
        self.socket.sendall(self.seal(message))

    def receive(self) -> bytes:
        size = self._take(SIZE_BYTES)
        if int.from_bytes(size, "little") > MESSAGE_BYTES_MAX:
            raise ConnectionError("the server sent an oversized message")
        sealed = self._take(int.from_bytes(size, "little") + TAG_BYTES)
        nonce = self._frames_read.to_bytes(NONCE_BYTES, "little")
        self._frames_read += 1
        try:
            return self._opener.decrypt(nonce, sealed, size)
        except InvalidTag:
            raise ConnectionError("the server does not have the expected key") from None

    def receive_if_waiting(self) -> Optional[bytes]:
        return self.receive() if self._inbox or select.select([self.socket], [], [], 0)[0] else None

    def _take(self, size: int) -> bytes:
        while len(self._inbox) < size:
            received = self.socket.recv(1 << 16)
            if not received:
                raise ConnectionError("the server closed the connection")
            self._inbox += received
        taken = bytes(self._inbox[:size])
        del self._inbox[:size]
        return taken
