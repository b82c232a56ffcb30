"""What a client knows of the world, from the packets that it is sent."""
import re
import struct
import time
from dataclasses import dataclass

from packets import Down

LEVEL, EXP, HP, MAX_HP, MAX_SP, YANG, DEFENCE, CAST_SPEED = 1, 3, 5, 6, 8, 11, 16, 21
EARTH_RESISTANCE = 134
VITALITY, DEXTERITY, STAT_POINTS = 13, 14, 26
SHOP_OPENS, SHOP_SLOT = 0, "<I39x"
SP, STRENGTH, MOVE_SPEED, HP_REGEN = 7, 12, 19, 32
STUN_FLAG = 1 << 5
CHAT_TALKING, CHAT_COMMAND = 0, 5
BAG = 1
MONSTER, STONE = 0, 2


@dataclass
class Body:
    vid: int
    vnum: int
    x: int
    y: int
    kind: int = MONSTER
    name: str = ""
    is_dead: bool = False
    is_stunned: bool = False
    move_ms: int = 0  # how long it takes to reach x and y, which are the goal of its last move
    origin: tuple = (0, 0, 0)  # x, y and the time at which that move began

    def place_now(self):
        x, y, since_s = self.origin
        done = min(1, (time.monotonic() - since_s) * 1000 / self.move_ms) if self.move_ms else 1
        return round(x + (self.x - x) * done), round(y + (self.y - y) * done)


@dataclass
class Stack:
    cell: int
    vnum: int
    count: int
    pet_id: int
    flags: int


@dataclass
class Drop:
    vid: int
    vnum: int
    x: int
    y: int
    owner: str = ""


class View:
    def __init__(self, code_page):
        self.code_page = code_page
        self.vid = 0
        self.must_warp = False
        self.points = {}
        self.bodies = {}
        self.bag = {}
        self.chat = []
        self.speech = []  # (vid, line)
        self.commands = []
        self.pages = []
        self.blows = []  # (victim, damage)
        self.shots = []  # (shooter, victim)
        self.pushed = []  # vids
        self.drops = []  # the vnums of all that ever fell
        self.ground = {}
        self.trade_steps = []
        self.shop = []  # vnums by slot
        self.headers_seen = set()
        self._readers = {
            Down.BODY_ADD: self._add_body, Down.BODY_NAME: self._name_body, Down.BODY_REMOVE: self._remove_body,
            Down.BODY_UPDATE: self._update_body, Down.MAIN_CHARACTER: self._set_main, Down.POINTS: self._set_points,
            Down.POINT_CHANGE: self._change_point, Down.DYING: self._fell, Down.DEAD: self._fell,
            Down.MOVE: self._move_body, Down.SYNC_POSITION: self._sync, Down.WARP: self._warp, Down.DAMAGE: self._blow,
            Down.SHOT: self._fly, Down.ITEM_REMOVE: self._remove_stack, Down.ITEM_SET: self._set_stack,
            Down.ITEM_UPDATE: self._update_stack, Down.GROUND_ADD: self._add_drop, Down.GROUND_OWNER: self._own_drop,
            Down.GROUND_REMOVE: self._remove_drop, Down.TRADE: self._trade, Down.CHAT: self._chat,
            Down.SHOP: self._shop, Down.QUEST_PAGE: self._page}

    def take(self, header, body):
        self.headers_seen.add(header)
        if header in self._readers:
            self._readers[header](body)

    def stacks(self, vnum):
        return [stack for _, stack in sorted(self.bag.items()) if stack.vnum == vnum]

    def count(self, vnum):
        return sum(stack.count for stack in self.stacks(vnum))

    def body_named(self, name):
        return next((body for body in self.bodies.values() if body.name == name), None)

    def body_of(self, vnum):
        return next((body for body in self.bodies.values() if body.vnum == vnum), None)

    def choices(self):
        menu = re.search(r"\[QUESTION (.*?)\]", self.pages[-1])
        return [entry.split(";", 1)[1] for entry in menu[1].split("|")] if menu else []

    def _text(self, field):
        return field.split(b"\0")[0].decode(self.code_page, errors="replace")

    def _add_body(self, body):
        vid, _, x, y, _, kind, vnum = struct.unpack_from("<IfiiiBH", body)
        self.bodies[vid] = Body(vid, vnum, x, y, kind)

    def _body(self, packet, offset=0):
        return self.bodies.get(struct.unpack_from("<I", packet, offset)[0], Body(0, 0, 0, 0))

    def _name_body(self, body):
        self._body(body).name = self._text(body[4:])

    def _remove_body(self, body):
        self.bodies.pop(self._body(body).vid, None)

    def _update_body(self, body):
        self._body(body).is_stunned = bool(struct.unpack_from("<I", body, 15)[0] & STUN_FLAG)

    def _add_drop(self, body):
        x, y, _, vid, vnum = struct.unpack("<iiiII", body)
        self.ground[vid] = Drop(vid, vnum, x, y)
        self.drops.append(vnum)

    def _own_drop(self, body):
        if drop := self.ground.get(*struct.unpack_from("<I", body)):
            drop.owner = self._text(body[4:])

    def _remove_drop(self, body):
        self.ground.pop(*struct.unpack("<I", body), None)

    def _warp(self, _):
        self.must_warp = True

    def _fly(self, body):
        self.shots.append(struct.unpack_from("<II", body))

    def _sync(self, body):
        for vid, x, y in struct.iter_unpack("<Iii", body):
            self.pushed.append(vid)
            if vid in self.bodies:
                self.bodies[vid].x, self.bodies[vid].y = x, y

    def _fell(self, body):
        self._body(body).is_dead = True

    def _move_body(self, body):
        moved = self._body(body, 3)
        moved.origin = *moved.place_now(), time.monotonic()
        moved.x, moved.y, _, moved.move_ms = struct.unpack_from("<iiII", body, 7)

    def _set_main(self, body):
        self.vid, = struct.unpack_from("<I", body)

    def _set_points(self, body):
        self.points = {index: value for index, (value,) in enumerate(struct.iter_unpack("<i", body))}

    def _change_point(self, body):
        vid, index, _, value = struct.unpack("<IBii", body)
        if vid == self.vid:
            self.points[index] = value

    def _blow(self, body):
        victim, _, damage = struct.unpack("<IBi", body)
        self.blows.append((victim, damage))

    def _remove_stack(self, body):
        window, cell = struct.unpack_from("<BH", body)
        if window == BAG:
            self.bag.pop(cell, None)

    def _set_stack(self, body):
        self._remove_stack(body)
        window, cell, vnum, count, flags, _, _, socket = struct.unpack_from("<BHIBIIBi", body)
        if window == BAG and vnum:
            self.bag[cell] = Stack(cell, vnum, count, socket, flags)

    def _update_stack(self, body):
        window, cell, count, socket = struct.unpack_from("<BHBi", body)
        if window == BAG and cell in self.bag:
            self.bag[cell].count, self.bag[cell].pet_id = count, socket

    def _shop(self, body):
        if body[0] == SHOP_OPENS:
            self.shop = [vnum for vnum, in struct.iter_unpack(SHOP_SLOT, body[5:])]

    def _trade(self, body):
        self.trade_steps.append(body[0])

    def _chat(self, body):
        kind, speaker = struct.unpack_from("<BI", body)
        if kind == CHAT_TALKING:
            self.speech.append((speaker, self._text(body[6:])))
        (self.commands if body[0] == CHAT_COMMAND else self.chat).append(self._text(body[6:]))

    def _page(self, body):
        page = self._text(body[3:])
        if not re.search(r"\[(QUESTBUTTON|CLEAR_LETTER)", page):  # letters come at any time
            self.pages.append(page)
