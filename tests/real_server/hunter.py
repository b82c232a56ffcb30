"""A player who is no GM, and who travels, hunts and collects what falls."""
import collections
import math
import struct

from packets import Up
from stock_player import ARRIVE, RUN, Player
from view import DEXTERITY, HP, MAX_HP, STAT_POINTS, STONE, STRENGTH, VITALITY

VICTIMS_MAX = 20  # at a time
SWING_S = 0.2  # as often as the host lets a sword hit one monster
SWINGS_MAX = 100  # at one monster, which may not be where the client last heard of it
PATROL_STEP = 8000
STATS = {"st": STRENGTH, "dx": DEXTERITY, "ht": VITALITY}
SHOP_CLOSE, SHOP_BUY = 0, 1
RED_POTIONS, STAT_MAX = (27001, 27002), 90


class Hunter(Player):
    def __init__(self, server, account, yang):
        super().__init__(server, account)
        self.kills = 0
        self.wanted = {}  # how many of each vnum to pick up
        self._yang_at_start = yang
        self._tries = collections.Counter()  # by vid
        self._leg = 0

    def created(self):
        self.server.sql(f"UPDATE player.player SET gold = {self._yang_at_start} WHERE id = {self.id}")

    def distance_to(self, thing):
        return math.hypot(thing.x - self.body.x, thing.y - self.body.y)

    def look_around_at(self, x, y):
        """The host tells only a running player what has come into view."""
        self.walk_to(x - 400, y, pause_s=0.02)
        self.move(RUN, x, y)
        self.wait(0.8)
        self.move(ARRIVE, x, y)

    def find_npc(self, vnum, place):
        self.look_around_at(*place)
        return self.until(lambda: self.view.body_of(vnum))

    def buy(self, dealer, vnums):
        self.wire.send(Up.CLICK, struct.pack("<I", dealer.vid))
        self.until(lambda: self.view.shop)
        for vnum in vnums:
            self.wire.send(Up.SHOP, bytes([SHOP_BUY, 1, self.view.shop.index(vnum)]))
            self.until(lambda: self.view.count(vnum))
        self.wire.send(Up.SHOP, bytes([SHOP_CLOSE]))

    def equip(self, vnums):
        for vnum in vnums:
            self.wait(2)  # the host equips nothing just after a hit
            for stack in self.view.stacks(vnum)[:1]:
                self.use(stack)

    def follow_warp(self):
        self.until(lambda: self.view.must_warp)
        self.log_in()

    def hunt(self, prey, route):
        """Darts to each of the nearest prey and hits it once. With none in view, goes on along the route.

        No person is so quick, but level 81 takes over 800 kills at any rate of EXP.
        """
        self.keep_fit()
        self.collect()
        near = [body for body in self.view.bodies.values()
                if body.vnum in prey and self._tries[body.vid] < SWINGS_MAX]
        if not near:
            return self._patrol(route)
        for victim in sorted(near, key=lambda body: (not self._tries[body.vid], self.distance_to(body)))[:VICTIMS_MAX]:
            self._tries[victim.vid] += 1
            if victim.is_dead:  # one more hit ends its dying while the hunter is near
                self._tries[victim.vid] = SWINGS_MAX
                self.kills += 1
            self.walk_to(*victim.place_now(), pause_s=0)
            self.attack(victim)
        self.wait(SWING_S)

    def _patrol(self, route):
        x, y = route[self._leg % len(route)]
        share = min(1, PATROL_STEP / max(1, math.hypot(x - self.body.x, y - self.body.y)))
        self._leg += share == 1
        self.look_around_at(*(round(at + (to - at) * share) for at, to in ((self.body.x, x), (self.body.y, y))))

    def break_stone_near(self, x, y):
        """A stone stands up to 200 m from its place, and a client sees about 50 m."""
        steps = range(-21000, 21001, 7000)
        for row, south in enumerate(steps):
            for east in reversed(steps) if row % 2 else steps:
                self.look_around_at(x + east, y + south)
                if stone := next((body for body in self.view.bodies.values() if body.kind == STONE), None):
                    return self._break(stone)

    def _break(self, stone):
        self.walk_to(stone.x + 100, stone.y)
        self.until(lambda: self.keep_fit() or self.attack(stone) or self.wait(SWING_S) or stone.is_dead, 1200)
        self.wait(4)  # it falls three seconds after its last HP
        self.collect()
        self.wait(1)

    def keep_fit(self):
        """Spends stat points, on strength first, and drinks."""
        assert not self.body.is_dead, f"the hunter died after {self.kills} kills"
        points = self.view.points
        if points[STAT_POINTS]:
            self.say("/stat " + next((stat for stat, point in STATS.items() if points[point] < STAT_MAX), "iq"))
        potions = [stack for vnum in RED_POTIONS for stack in self.view.stacks(vnum)]
        if potions and points[HP] < points[MAX_HP] * 2 // 3:
            self.use(potions[0])

    def collect(self):
        lacking = {vnum: count - self.view.count(vnum) for vnum, count in self.wanted.items()}
        for drop in list(self.view.ground.values()):
            if lacking.get(drop.vnum, 0) > 0 and drop.owner == self.name and not self._tries[drop.vid, "drop"]:
                self._tries[drop.vid, "drop"] += 1
                lacking[drop.vnum] -= 1
                self.pick_up(drop)
