"""The classic protocol: a clock handshake, a Diffie-Hellman key agreement, 1-byte headers and sequence bytes.

Packets' sizes and the sequence differ from tree to tree, so the control program gives them.
"""
import ctypes
import ctypes.util
import functools
import itertools
import secrets
import struct

from packets import Down, Up
from wire import Wire, quest_info_size

HANDSHAKE, TIME_SYNC, KEY_AGREEMENT, KEYS_AGREED = 255, 252, 251, 250
DOWN = {header: packet for packet in Down for header in packet.classic}
NUMBER_BYTES, SECRET_BITS, KEY_BYTES = 128, 150, 16
CIPHERS, CAMELLIA = 14, 8  # how many ciphers a core has, and the number of the one that we have too


@functools.cache
def openssl():
    library = ctypes.CDLL(ctypes.util.find_library("crypto"))
    for name in ("DH_get_1024_160", "DH_get0_p", "DH_get0_g", "EVP_CIPHER_CTX_new", "EVP_camellia_128_ctr"):
        getattr(library, name).restype = ctypes.POINTER(ctypes.c_byte)
    return library


@functools.cache
def group():
    """The prime and the generator of RFC 5114, section 2.1."""
    parameters, digits = openssl().DH_get_1024_160(), ctypes.create_string_buffer(NUMBER_BYTES)

    def number(part):
        assert openssl().BN_bn2binpad(part(parameters), digits, NUMBER_BYTES) == NUMBER_BYTES
        return int.from_bytes(digits.raw, "big")

    return number(openssl().DH_get0_p), number(openssl().DH_get0_g)


def joined(numbers):
    return b"".join(number.to_bytes(NUMBER_BYTES, "big") for number in numbers)


def agree(cores_keys):
    """Gives our two public keys and the shared secret.

    The secret also picks each direction's cipher, so private keys are tried in turn until it picks Camellia for both.
    """
    prime, generator = group()
    theirs = [int.from_bytes(key, "big") for key in struct.unpack(f"{NUMBER_BYTES}s" * 2, cores_keys)]
    starts = [secrets.randbits(SECRET_BITS) for _ in theirs]
    halves = [pow(key, start, prime) for key, start in zip(theirs, starts)]
    for step in itertools.count():
        shared = joined(halves)
        if all(shared[place] % CIPHERS == CAMELLIA for place in shared[:2]):
            return joined(pow(generator, start + step, prime) for start in starts), shared
        halves = [half * key % prime for half, key in zip(halves, theirs)]


class Cipher:
    """One direction of Camellia in counter mode."""

    def __init__(self, key, counter):
        self._context = openssl().EVP_CIPHER_CTX_new()
        assert openssl().EVP_EncryptInit_ex(self._context, openssl().EVP_camellia_128_ctr(), None, key, counter)

    def __call__(self, data):
        out = ctypes.create_string_buffer(len(data))
        assert openssl().EVP_EncryptUpdate(self._context, out, ctypes.byref(ctypes.c_int()), data, len(data))
        return out.raw


class ClassicWire(Wire):
    name_bytes, login_key_bytes = 25, 16

    def __init__(self, server, port):
        self._sizes = {int(header): size for header, size in server.packet_sizes.items()} | {server.header_down: 0}
        self._sequence = None  # there is none until the keys are agreed
        super().__init__(server, port)

    def send(self, packet, body=b""):
        self._send(packet.classic[0], struct.pack("<H", 3 + len(body)) + body if packet is Up.CHAT else body)

    def send_envelope(self, body):
        self._write(struct.pack("<BH", self.server.header_up, 3 + len(body)) + body)

    def _send(self, header, body):
        self._write(bytes([header]) + body + (bytes([next(self._sequence)]) if self._sequence else b""))

    def _agree_on_keys(self):
        shared_bytes, _, cores_keys = struct.unpack("<HH256s", self.expect(KEY_AGREEMENT))
        our_keys, shared = agree(cores_keys)
        self._send(KEY_AGREEMENT, struct.pack("<HH256s", shared_bytes, len(our_keys), our_keys))
        self.expect(KEYS_AGREED)
        down_key, up_key, *_, up_counter, down_counter = struct.unpack(f"{KEY_BYTES}s" * 16, shared)
        self._encrypt, self._decrypt = Cipher(up_key, up_counter), Cipher(down_key, down_counter)
        self._sequence = itertools.cycle(bytes.fromhex(self.server.sequence))

    def _first_size(self):
        if not self._inbox:
            return None
        header = self._inbox[0]
        assert header in self._sizes, f"packet {header} is unknown, or the stream is out of step"
        if header in Down.QUEST_INFO.classic:
            return quest_info_size(self._inbox, 5)
        return self._sizes[header] or len(self._inbox) >= 3 and struct.unpack_from("<H", self._inbox, 1)[0]

    def _open(self, whole):
        header = whole[0]
        packet = DOWN.get(header, header)
        if header == HANDSHAKE:
            self._answer_handshake(*struct.unpack_from("<IIi", whole, 1))
        if packet is Down.POINT_CHANGE:  # its header alone has four bytes
            return packet, whole[4:]
        return packet, whole[1 if self._sizes[header] else 3:]

    def _answer_handshake(self, number, core_ms, delay_ms):
        self._set_clock(core_ms)
        self._send(TIME_SYNC if self._sequence else HANDSHAKE, struct.pack("<IIi", number, core_ms + 2 * delay_ms, 0))
