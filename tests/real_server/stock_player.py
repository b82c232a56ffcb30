"""One character on a running server: logging in, and what a stock client can do."""
import math
import struct
import time

from classic_wire import ClassicWire
from m2dev_wire import M2devWire
from packets import Down, Up
from view import BAG, YANG, View

WIRES = {"m2dev": M2devWire, "classic": ClassicWire}
WARRIOR, SHAMAN = 0, 3
NEXT_PAGE = 254
STOCK_CLIENT_VERSION = b"1215955205"
TRADE_START, TRADE_ADD, TRADE_ACCEPT = 0, 1, 4
STEP = 1500  # a longer move is refused
ARRIVE, RUN = 0, 1
LOGIN_EVENT_S = 6  # the host raises `login` late, which ends any dialogue
APPLICABLE = 1 << 14  # the item flag that lets a stock client use an item on another
OUR_NPCS = range(20950, 20953)
# What fits a stock quest window. With an eighth button it offers "Next", which may be an empty page.
BUTTONS_MAX, ROWS_MAX, ROWS_PER_BUTTON = 7, 17, 2


def cell_of(stack):
    return struct.pack("<BH", BAG, stack.cell)


class Player:
    def __init__(self, server, account):
        self.server, self.account, self.name = server, account, account["name"]
        self.wire = None
        self.view = View(self.server.code_page)
        self.id = 0
        self.race = WARRIOR
        self._npc = None
        self._entered_s = 0

    def log_in(self, channel=1):
        """The host refuses an account until it has noticed that its last connection is gone, so this tries again."""
        deadline = time.monotonic() + 120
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

    def _connect(self, port):
        return WIRES[self.server.protocol](self.server, port)

    def _authorise(self):
        auth = self._connect(self.server.auth_port)
        try:
            login = struct.pack("31s17s", self.account["login"].encode(), self.account["password"].encode())
            auth.send(Up.LOGIN_BY_PASSWORD, login + bytes(auth.login_key_bytes))
            key, accepted = struct.unpack("<IB", auth.expect(Down.AUTHORISED, Down.LOGIN_REFUSED))
        finally:
            auth.close()
        if not accepted:
            raise ConnectionError("the auth server refused")
        return key

    def _enter(self, channel, key):
        self.view = View(self.server.code_page)
        self.wire = self._connect(self.server.channel_ports[channel - 1])
        login = struct.pack("<31sI", self.account["login"].encode(), key)
        self.wire.send(Up.LOGIN_BY_KEY, login + bytes(self.wire.login_key_bytes))
        self.id, = struct.unpack_from("<I", self.wire.expect(Down.CHARACTERS, Down.LOGIN_REFUSED))
        if not self.id:
            self.wire.send(Up.EMPIRE, b"\1")
            self.wire.expect(Down.CHARACTERS)
            name = self.name.encode().ljust(self.wire.name_bytes, b"\0")
            self.wire.send(Up.CREATE, b"\0" + name + struct.pack("<H5B", self.race, 0, 4, 3, 6, 3))
            self.id, = struct.unpack_from("<I", self.wire.expect(Down.CREATED, Down.NOT_CREATED), 1)
            self.created()
        self.wire.send(Up.SELECT, b"\0")
        self.until(lambda: self.view.vid and self.view.points)
        self.wire.send(Up.VERSION, struct.pack("33s33s", b"test", STOCK_CLIENT_VERSION))
        self.wire.send(Up.ENTER)
        self._entered_s = time.monotonic()
        self.entering()
        self.until(lambda: self.view.vid in self.view.bodies)
        self.wait(0.3)

    def created(self):
        """Where the new character's row can be changed, since the host has not loaded it yet."""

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
        self.wire.send(Up.CHAT, b"\0" + line.encode(self.server.code_page) + b"\0")

    def hear(self, words, after=0, timeout_s=10):
        return self.until(lambda: next((line for line in self.view.chat[after:] if words in line), None), timeout_s)

    def does(self, act, expected):
        """Acts, and waits for a new chat line with the expected words."""
        heard = len(self.view.chat)
        act()
        return self.hear(expected, heard)

    def type(self, line, expected):
        return self.does(lambda: self.say(line), expected)

    def confirms(self, act, expected):
        """For what a stock client is asked about first."""
        self.does(act, "To go on, type /mypet yes")
        return self.type("/mypet yes", expected)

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
        self.wire.send(Up.ITEM_USE, cell_of(stack))

    def drag(self, stack, target):
        if stack.flags & APPLICABLE:
            return self.wire.send(Up.ITEM_USE_TO_ITEM, cell_of(stack) + cell_of(target))
        self.shift(stack, target.cell)

    def shift(self, stack, cell):
        self.wire.send(Up.ITEM_MOVE, cell_of(stack) + struct.pack("<BHB", BAG, cell, 0))

    def throw_away(self, stack):
        self.wire.send(Up.ITEM_DROP, cell_of(stack) + bytes(4))

    def pick_up(self, drop):
        self.walk_to(drop.x, drop.y, pause_s=0)
        self.wire.send(Up.ITEM_PICK_UP, struct.pack("<I", drop.vid))

    def move(self, how, x, y):
        self.body.x, self.body.y = x, y
        self.wire.send(Up.MOVE, struct.pack("<BBBiiI", how, 0, 0, x, y, self.wire.clock_ms()))

    def walk_to(self, x, y, pause_s=0.1):
        """Far faster than a character runs. The host lets it pass."""
        while (apart := math.hypot(x - self.body.x, y - self.body.y)) > 1:
            share = min(1, STEP / apart)
            self.move(ARRIVE, self.body.x + round((x - self.body.x) * share),
                      self.body.y + round((y - self.body.y) * share))
            self.wait(pause_s)

    def select(self, monster):
        self.wire.send(Up.TARGET, struct.pack("<I", monster.vid))

    def attack(self, monster):
        self.wire.send(Up.ATTACK, struct.pack("<BIBB", 0, monster.vid, 0, 0))

    def cast(self, skill, vid):
        self.wire.send(Up.USE_SKILL, struct.pack("<II", skill, vid))

    def hit(self, monster):
        self.walk_to(monster.x + 50, monster.y)
        self.select(monster)
        self.attack(monster)
        self.wait(0.7)  # faster blows count as a speed hack

    def kill(self, monster):
        for _ in range(40):
            self.hit(monster)
            if monster.is_dead:
                return
        raise TimeoutError("the monster lives")

    def invite(self, mate):
        self.wire.send(Up.PARTY_INVITE, struct.pack("<I", mate.view.vid))
        self.wait(0.5)
        mate.wire.send(Up.PARTY_JOIN, struct.pack("<IB", self.view.vid, 1))
        self.wait(0.5)

    def talk(self, npc, *answers):
        """Picks the menu entries that contain the answers, types the others, and gives the last page."""
        self._turn_to(npc)
        self._turn_page(Up.CLICK, struct.pack("<I", npc.vid))
        return self.talk_on(*answers)

    def hand_over(self, stack, npc, *answers):
        self._turn_to(npc)
        self._turn_page(Up.ITEM_GIVE, struct.pack("<I", npc.vid) + cell_of(stack) + bytes([stack.count]))
        return self.talk_on(*answers)

    def _turn_to(self, npc):
        self._npc = npc
        self.wait(max(0, self._entered_s + LOGIN_EVENT_S - time.monotonic()))

    def talk_on(self, *answers):
        for answer in answers:
            if "[INPUT]" in self.view.pages[-1]:
                self._turn_page(Up.QUEST_INPUT, struct.pack("65s", answer.encode(self.server.code_page)))
            else:
                self.press(self._find_button(answer))
        return self.view.pages[-1]

    def answer(self, button):
        """For a button after which no page comes."""
        self.wire.send(Up.QUEST_ANSWER, bytes([button]))

    def press(self, button):
        self._turn_page(Up.QUEST_ANSWER, bytes([button]))

    def _find_button(self, words):
        """Our long menus go on behind a button of their own."""
        seen = []
        while not any(words in label for label in self.view.choices()):
            labels = self.view.choices()
            assert "More" in labels and labels not in seen, f"no button says {words!r}: {seen} {self.view.pages[-1]}"
            seen.append(labels)
            self.press(labels.index("More"))
        return [words in label for label in self.view.choices()].index(True)

    def _turn_page(self, packet, body):
        seen = len(self.view.pages)
        self.wire.send(packet, body)
        self.until(lambda: len(self.view.pages) > seen)
        page, buttons = self.view.pages[-1], len(self.view.choices())
        if self._npc.vnum in OUR_NPCS:
            rows = page.count("[ENTER]") + ROWS_PER_BUTTON * buttons
            assert buttons <= BUTTONS_MAX and rows <= ROWS_MAX, f"this does not fit a stock window: {page}"
        if "[NEXT]" in page:
            self.press(NEXT_PAGE)

    def trade(self, step, argument=0, stack=None):
        self.wire.send(Up.TRADE, struct.pack("<BIB", step, argument, 0) + (cell_of(stack) if stack else bytes(3)))
        self.wait(0.3)
