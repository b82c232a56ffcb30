"""The players: a thread each, over the real protocol."""
import collections
import concurrent.futures
import contextlib
import random
import threading
import time

import wishes
from connection import BotSession
from m2pets.client import world_messages as world
from m2pets.client.stream import SILENCE_TIMEOUT_S, Stream
from m2pets.errors import Refusal
from meter import Meter

PASSWORD = "a bot's password"
YANG = 1_000_000_000
IMPATIENT_S = 2
RETURN_WITHIN_S = 90


class Bot:
    def __init__(self, folder, number, seed, pause_s):
        self.name, self.meter_name = f"Bot{number:04}", f"Meter{number:04}"
        self.dice = random.Random(f"{seed} {number}")
        self.pause_s = pause_s
        # A paid action saves EXP early, which would flatter the figure. So every fourth pair nearly only kills.
        self.wish_share = 0.02 if number // 2 % 4 == 3 else 0.4
        self.roams = True
        self.stays_out = False
        self.partner = self
        self.channel = 0
        self.meter = Meter()
        self.told, self.unsure, self.refusals = (collections.Counter() for _ in range(3))
        self.trades = self.logins = 0
        self._folder = folder
        self._me = None

    def leave(self, next_channel=0):
        self.channel = next_channel
        if self._me:
            self._me.close()
        self._me = None

    def _log_in(self):
        """Plays only once his pets are durable as he sees them, so that the meter is right."""
        self.channel = self.channel or self.dice.randint(1, self._folder.config["game"]["channels"])
        try:
            stream = Stream(self._folder.channel_address(self.channel), self._folder.game_public_key())
        except OSError as error:
            raise Refusal("connection_lost", str(error)) from None
        me = self._me = BotSession(stream, self, self.channel)
        me.log_in(PASSWORD)
        if not me.sync():
            raise Refusal("not_durable", "")
        me.request("list")
        if me.meter_pet():
            self.meter.read(me.meter_pet()["mob_exp"])
        self.logins += 1

    def come_back(self):
        deadline = time.monotonic() + RETURN_WITHIN_S
        self.stays_out = False
        while True:
            self.leave()
            try:
                return self._log_in()
            except Refusal as refusal:
                assert time.monotonic() < deadline, f"{self.name} cannot come back: {refusal.key}"
                time.sleep(self.pause_s)

    def set_up(self):
        self.come_back()
        me = self._me
        for line in ("/level 120", f"/gold {YANG}", *(f"/item {key} {count}" for key, count in wishes.STOCK.items())):
            me.say(line)
        self._insist(lambda: me.meter_pet() or wishes.hatch(self, me, self.meter_name))
        self._insist(lambda: me.meter_pet()["stage"] == "wild" or wishes.evolve(me, me.meter_pet()))
        me.call(world.Warp, map_index=self.dice.randint(1, 3))
        while not me.sync():
            time.sleep(self.pause_s)

    def _insist(self, step):
        for _ in range(60):
            try:
                if self._me.sync():  # so that a payment that was pending is not made again
                    return step()
            except Refusal as refusal:
                self.refusals[refusal.key] += 1
            time.sleep(1)
        raise AssertionError(f"{self.name} cannot be set up: {self.refusals}")

    def play(self, stop):
        while not stop.wait(self.pause_s * self.dice.uniform(0.5, 1.5)):
            is_new = self._me is None
            if is_new and self.stays_out:
                return
            patience_s = IMPATIENT_S if self.roams and not is_new and self.dice.random() < 0.1 else SILENCE_TIMEOUT_S
            try:
                self._log_in() if is_new else self._step(patience_s)
            except Refusal as refusal:
                self.refusals[refusal.key] += 1
                assert "timed out" not in str(refusal) or patience_s == IMPATIENT_S, f"{self.name} got no answer"
                if is_new or refusal.key == "connection_lost":
                    self.leave()

    def _step(self, patience_s):
        me = self._me
        me.stream.socket.settimeout(patience_s)
        me.read_waiting()
        if me.offer_is_waiting:
            me.offer_is_waiting = False
            me.call(world.AcceptTrade, giver=self.partner.name)
            self.trades += 1
        elif self.dice.random() < self.wish_share:
            self.dice.choices(list(wishes.WISHES), wishes.WISHES.values())[0](self, me)
        elif me.meter_is_out:
            me.kill()
        elif me.meter_pet():
            me.request("summon", pet_id=me.meter_pet()["id"])


class Crowd:
    """Bots trade in pairs, so that the books of each pair must balance."""

    def __init__(self, folder, count, seed, pause_s, cleanup):
        self.bots = [Bot(folder, number, seed, pause_s) for number in range(count)]
        for first, second in zip(self.bots[::2], self.bots[1::2]):
            first.partner, second.partner = second, first
        self._pool = cleanup.enter_context(concurrent.futures.ThreadPoolExecutor(count))
        cleanup.callback(self.all, Bot.leave)

    def all(self, action):
        list(self._pool.map(action, self.bots))

    @contextlib.contextmanager
    def playing(self):
        stop = threading.Event()
        jobs = [self._pool.submit(bot.play, stop) for bot in self.bots]
        try:
            yield
        finally:
            stop.set()
        for job in jobs:
            job.result()

    def keep_out(self):
        """Who loses his connection now stays away until `come_back`."""
        for bot in self.bots:
            bot.stays_out = True

    def total(self, count_of):
        return sum(map(count_of, self.bots), collections.Counter())
