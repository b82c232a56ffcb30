"""One character on a running m2dev server: logging in, and what a stock client can do."""
import math
import struct
import time

from m2dev_view import BAG, YANG, View
from m2dev_wire import Wire

LOGIN2, LOGIN3, EMPIRE, CREATE, SELECT, ENTER, VERSION = 0x0101, 0x0102, 0x010A, 0x0201, 0x0203, 0x0204, 0x000D
MOVE, ATTACK, USE, DROP, SHIFT, DRAG, TRADE, CHAT = 0x0301, 0x0401, 0x0501, 0x0502, 0x0504, 0x0506, 0x0508, 0x0601
ANSWER, INPUT, TARGET, CLICK = 0x0901, 0x0904, 0x0A01, 0x0A02
USE_SKILL, PARTY_INVITE, JOIN_PARTY = 0x0402, 0x0701, 0x0702
WARRIOR, SHAMAN = 0, 3
NEXT_PAGE = 254
CHARACTERS, REFUSAL, AUTHORISED, CREATED, NOT_CREATED = 0x0105, 0x0106, 0x0108, 0x020C, 0x020D
STOCK_CLIENT_VERSION = b"1215955205"
TRADE_START, TRADE_ADD, TRADE_ACCEPT = 0, 1, 4
STEP = 1500  # a longer move is refused


def cell_of(stack):
    return struct.pack("<BH", BAG, stack.cell)


class Player:
    def __init__(self, server, account):
        self.server, self.account, self.name = server, account, account["name"]
        self.wire = None
        self.view = View()
        self.id = 0
        self.race = WARRIOR

    def log_in(self, channel=1):
        """The host refuses an account until it has noticed that its last connection is gone, so this tries again."""
        deadline = time.monotonic() + 40
        while True:
            self.log_out()
            try:
                return self._enter(channel, self._authorise())
            except (ConnectionError, TimeoutError):
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.5)

    def log_out(self):
        if self.wire:
            self.wire.close()
        self.wire = None

    def _authorise(self):
        auth = Wire(self.server.address, self.server.auth_port)
        try:
            auth.send(LOGIN3, struct.pack("31s17s", self.account["login"].encode(), self.account["password"].encode()))
            key, accepted = struct.unpack("<IB", auth.expect(AUTHORISED, REFUSAL))
        finally:
            auth.close()
        if not accepted:
            raise ConnectionError("the auth server refused")
        return key

    def _enter(self, channel, key):
        self.view = View()
        self.wire = Wire(self.server.address, self.server.channel_ports[channel - 1])
        self.wire.send(LOGIN2, struct.pack("<31sI", self.account["login"].encode(), key))
        self.id, = struct.unpack_from("<I", self.wire.expect(CHARACTERS, REFUSAL))
        if not self.id:
            self.wire.send(EMPIRE, b"\1")
            self.wire.expect(CHARACTERS)
            self.wire.send(CREATE, struct.pack("<B65sH5B", 0, self.name.encode(), self.race, 0, 4, 3, 6, 3))
            self.id, = struct.unpack_from("<I", self.wire.expect(CREATED, NOT_CREATED), 1)
        self.wire.send(SELECT, b"\0")
        self.until(lambda: self.view.vid and self.view.points)
        self.wire.send(VERSION, struct.pack("33s33s", b"test", STOCK_CLIENT_VERSION))
        self.wire.send(ENTER)
        self.entering()
        self.until(lambda: self.view.vid in self.view.bodies)
        self.wait(0.3)

    def entering(self):
        """Where a patched client says hello."""

    def take(self, header, body):
        self.view.take(header, body)

    def until(self, condition, timeout_s=10):
        deadline = time.monotonic() + timeout_s
        while not (result := condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{self.name} waited in vain; last chat: {self.view.chat[-5:]}")
            if packet := self.wire.receive(0.02):
                self.take(*packet)
        return result

    def wait(self, seconds):
        deadline = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > deadline, seconds + 1)

    @property
    def yang(self):
        return self.view.points[YANG]

    @property
    def body(self):
        return self.view.bodies[self.view.vid]

    def say(self, line):
        self.wire.send(CHAT, b"\0" + line.encode() + b"\0")

    def hear(self, words, after=0, timeout_s=10):
        return self.until(lambda: next((line for line in self.view.chat[after:] if words in line), None), timeout_s)

    def does(self, act, expected):
        """Acts, and waits for a new chat line with the expected words."""
        heard = len(self.view.chat)
        act()
        return self.hear(expected, heard)

    def type(self, line, expected):
        return self.does(lambda: self.say(line), expected)

    def conjure(self, vnum, count=1):
        held = self.view.count(vnum)
        self.say(f"/item {vnum} {count}")
        self.until(lambda: self.view.count(vnum) == held + count)
        return self.view.stacks(vnum)[-1]

    def spawn(self, vnum):
        known = set(self.view.bodies)
        self.say(f"/mob {vnum}")
        return self.until(lambda: next(
            (body for vid, body in self.view.bodies.items() if vid not in known and body.vnum == vnum), None))

    def use(self, stack):
        self.wire.send(USE, cell_of(stack))

    def drag(self, stack, target):
        self.wire.send(DRAG, cell_of(stack) + cell_of(target))

    def shift(self, stack, cell):
        self.wire.send(SHIFT, cell_of(stack) + struct.pack("<BHB", BAG, cell, 0))

    def throw_away(self, stack):
        self.wire.send(DROP, cell_of(stack) + bytes(4))

    def walk_to(self, x, y):
        while (apart := math.hypot(x - self.body.x, y - self.body.y)) > 1:
            share = min(1, STEP / apart)
            self.body.x += round((x - self.body.x) * share)
            self.body.y += round((y - self.body.y) * share)
            self.wire.send(MOVE, struct.pack("<BBBiiI", 0, 0, 0, self.body.x, self.body.y, 0))
            self.wait(0.1)

    def hit(self, monster):
        self.walk_to(monster.x + 50, monster.y)
        self.wire.send(TARGET, struct.pack("<I", monster.vid))
        self.wire.send(ATTACK, struct.pack("<BIBB", 0, monster.vid, 0, 0))
        self.wait(0.7)  # faster blows count as a speed hack

    def kill(self, monster):
        for _ in range(40):
            self.hit(monster)
            if monster.is_dead:
                return
        raise TimeoutError("the monster lives")

    def invite(self, mate):
        self.wire.send(PARTY_INVITE, struct.pack("<I", mate.view.vid))
        self.wait(0.5)
        mate.wire.send(JOIN_PARTY, struct.pack("<IB", self.view.vid, 1))
        self.wait(0.5)

    def talk(self, npc, *answers):
        """Picks the menu entries that contain the answers, types the others, and gives the last page."""
        self._turn_page(CLICK, struct.pack("<I", npc.vid))
        return self.talk_on(*answers)

    def talk_on(self, *answers):
        for answer in answers:
            if "[INPUT]" in self.view.pages[-1]:
                self._turn_page(INPUT, struct.pack("65s", answer.encode()))
            else:
                self._turn_page(ANSWER, bytes([[answer in label for label in self.view.choices()].index(True)]))
        return self.view.pages[-1]

    def _turn_page(self, header, body):
        seen = len(self.view.pages)
        self.wire.send(header, body)
        self.until(lambda: len(self.view.pages) > seen)
        if "[NEXT]" in self.view.pages[-1]:
            self._turn_page(ANSWER, bytes([NEXT_PAGE]))

    def trade(self, step, argument=0, stack=None):
        self.wire.send(TRADE, struct.pack("<BIB", step, argument, 0) + (cell_of(stack) if stack else bytes(3)))
        self.wait(0.3)
