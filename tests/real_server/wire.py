"""A connection to a core. m2dev_wire.py and classic_wire.py add each protocol's key exchange and packet frame."""
import socket
import time

from packets import Down, Up

QUEST_INFO_PART_BYTES = (1, 31, 17, 4, 17, 4, 25)  # one for each bit of its flag
CLOCK_LAG_MS = 500  # a classic core hangs up on a client whose clock is ahead


def quest_info_size(inbox, flag_at):
    """Its own size leaves the parts out. None until the flag has come."""
    if len(inbox) <= flag_at:
        return None
    return flag_at + 1 + sum(part for bit, part in enumerate(QUEST_INFO_PART_BYTES) if inbox[flag_at] >> bit & 1)


class Wire:
    def __init__(self, server, port):
        self.server = server
        self._socket = socket.create_connection((server.address, port), timeout=5)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._inbox = b""
        self._encrypt = self._decrypt = bytes
        self._set_clock(0)
        self._agree_on_keys()
        self._inbox = self._decrypt(self._inbox)

    def close(self):
        self._socket.close()

    def clock_ms(self):
        """The core's time, which each move must carry."""
        return max(0, round(time.monotonic() * 1000) - self._core_start_ms - CLOCK_LAG_MS)

    def receive(self, timeout_s):
        """The next packet as (a Down or else its header, body), or None. ConnectionError once the core has hung up."""
        while not (size := self._first_size()) or len(self._inbox) < size:
            self._socket.settimeout(timeout_s)
            try:
                data = self._socket.recv(65536)
            except (TimeoutError, BlockingIOError):
                return None
            if not data:
                raise ConnectionError("the core hung up")
            self._inbox += self._decrypt(data)
        whole, self._inbox = self._inbox[:size], self._inbox[size:]
        packet, body = self._open(whole)
        if packet is Down.PING:
            self.send(Up.PONG)
        return packet, body

    def expect(self, wanted, refusal=None):
        """Skips to a packet, and gives its body."""
        while packet := self.receive(5):
            if packet[0] == wanted:
                return packet[1]
            if packet[0] == refusal:
                raise ConnectionError(f"refused: {packet[1]!r}")
        raise ConnectionError(f"no packet {wanted} came")

    def _set_clock(self, core_ms):
        self._core_start_ms = round(time.monotonic() * 1000) - core_ms

    def _write(self, data):
        self._socket.sendall(self._encrypt(data))
