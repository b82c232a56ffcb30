"""A connection to an m2dev core: its key exchange, its stream cipher and its packet frame."""
import ctypes
import ctypes.util
import functools
import socket
import struct

KEY_RESPONSE, KEY_CHALLENGE, KEY_COMPLETE, PONG, PING = 0x0A, 0x0B, 0x0C, 0x06, 0x07
QUEST_INFO, QUEST_INFO_BYTES = 0x0912, 7
QUEST_INFO_PART_BYTES = (1, 31, 17, 4, 17, 4, 25)  # one for each bit of its flag


@functools.cache
def sodium():
    library = ctypes.CDLL(ctypes.util.find_library("sodium"))
    assert library.sodium_init() >= 0
    return library


def whole_packet_size(inbox):
    """None until the first packet is whole."""
    if len(inbox) < 4:
        return None
    header, size = struct.unpack_from("<HH", inbox)
    if header == QUEST_INFO and len(inbox) >= QUEST_INFO_BYTES:  # its length leaves the parts out
        size = QUEST_INFO_BYTES + sum(part for bit, part in enumerate(QUEST_INFO_PART_BYTES) if inbox[6] >> bit & 1)
    assert size >= 4, "the stream is out of step"
    return size if len(inbox) >= size else None


class Cipher:
    """One direction of XChaCha20, whose key stream runs on across packets."""

    def __init__(self, key, direction):
        self._key, self._nonce, self._bytes_done = key, bytes([direction]) + bytes(23), 0

    def __call__(self, data):
        block, skipped = divmod(self._bytes_done, 64)
        self._bytes_done += len(data)
        padded = bytes(skipped) + data
        out = ctypes.create_string_buffer(len(padded))
        sodium().crypto_stream_xchacha20_xor_ic(
            out, padded, ctypes.c_ulonglong(len(padded)), self._nonce, ctypes.c_uint64(block), self._key)
        return out.raw[skipped:]


class Wire:
    def __init__(self, address, port):
        self._socket = socket.create_connection((address, port), timeout=5)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._inbox = b""
        self._encrypt = self._decrypt = bytes
        challenge = self.expect(KEY_CHALLENGE)
        public, secret, down_key, up_key, proof = (ctypes.create_string_buffer(32) for _ in range(5))
        sodium().crypto_kx_keypair(public, secret)
        assert sodium().crypto_kx_client_session_keys(down_key, up_key, public, secret, challenge[:32]) == 0
        sodium().crypto_auth(proof, challenge[32:64], ctypes.c_ulonglong(32), up_key)
        self.send(KEY_RESPONSE, public.raw + proof.raw)
        self.expect(KEY_COMPLETE)
        self._encrypt, self._decrypt = Cipher(up_key.raw, 2), Cipher(down_key.raw, 1)
        self._inbox = self._decrypt(self._inbox)

    def close(self):
        self._socket.close()

    def send(self, header, body=b""):
        self._socket.sendall(self._encrypt(struct.pack("<HH", header, 4 + len(body)) + body))

    def receive(self, timeout_s):
        """The next packet as (header, body), or None. Raises ConnectionError once the core has hung up."""
        while not (size := whole_packet_size(self._inbox)):
            self._socket.settimeout(timeout_s)
            try:
                data = self._socket.recv(65536)
            except (TimeoutError, BlockingIOError):
                return None
            if not data:
                raise ConnectionError("the core hung up")
            self._inbox += self._decrypt(data)
        header, = struct.unpack_from("<H", self._inbox)
        body, self._inbox = self._inbox[4:size], self._inbox[size:]
        if header == PING:
            self.send(PONG)
        return header, body

    def expect(self, header, refusal=None):
        """Skips to a packet, and gives its body."""
        while packet := self.receive(5):
            if packet[0] == header:
                return packet[1]
            if packet[0] == refusal:
                raise ConnectionError(f"refused: {packet[1]!r}")
        raise ConnectionError(f"no packet {header:#06x} came")
