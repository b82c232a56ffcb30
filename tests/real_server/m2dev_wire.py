"""m2dev's protocol: libsodium's key exchange and stream cipher, and a 2-byte header and size on each packet."""
import ctypes
import ctypes.util
import functools
import struct

from packets import Down
from wire import Wire, quest_info_size

KEY_RESPONSE, KEY_CHALLENGE, KEY_COMPLETE = 0x0A, 0x0B, 0x0C
DOWN = {packet.m2dev: packet for packet in Down}


@functools.cache
def sodium():
    library = ctypes.CDLL(ctypes.util.find_library("sodium"))
    assert library.sodium_init() >= 0
    return library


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


class M2devWire(Wire):
    name_bytes, login_key_bytes = 65, 0

    def send(self, packet, body=b""):
        self._send(packet.m2dev, body)

    def send_envelope(self, body):
        self._send(self.server.header_up, body)

    def _send(self, header, body):
        self._write(struct.pack("<HH", header, 4 + len(body)) + body)

    def _agree_on_keys(self):
        cores_key, challenge, core_ms = struct.unpack("<32s32sI", self.expect(KEY_CHALLENGE))
        self._set_clock(core_ms)
        public, secret, down_key, up_key, proof = (ctypes.create_string_buffer(32) for _ in range(5))
        sodium().crypto_kx_keypair(public, secret)
        assert sodium().crypto_kx_client_session_keys(down_key, up_key, public, secret, cores_key) == 0
        sodium().crypto_auth(proof, challenge, ctypes.c_ulonglong(32), up_key)
        self._send(KEY_RESPONSE, public.raw + proof.raw)
        self.expect(KEY_COMPLETE)
        self._encrypt, self._decrypt = Cipher(up_key.raw, 2), Cipher(down_key.raw, 1)

    def _first_size(self):
        if len(self._inbox) < 4:
            return None
        header, size = struct.unpack_from("<HH", self._inbox)
        assert size >= 4, "the stream is out of step"
        return quest_info_size(self._inbox, 6) if header == Down.QUEST_INFO.m2dev else size

    def _open(self, whole):
        header, = struct.unpack_from("<H", whole)
        return DOWN.get(header, header), whole[4:]
