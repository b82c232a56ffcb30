"""Many players in one thread. Each runs 45 m, rests as long, runs back and rests, so half of them move at any time."""
import math
import random
import time

from patched_player import PatchedPlayer
from stock_player import ARRIVE, RUN

TOWN, TOWN_REACH_M, MAP_SIZE_M, MAP_MARGIN_M = (640, 620), 80, (1024, 1280), 100
RUN_S, SPEED_CM_PER_S = 10, 450
BEAT_S = 0.3  # between a running client's packets


class Bot(PatchedPlayer):
    def __init__(self, server, account, number):
        super().__init__(server, account, "packet")
        dice = random.Random(number)
        if number % 3 == 0:
            self.place = tuple(centre + dice.randint(-TOWN_REACH_M, TOWN_REACH_M) for centre in TOWN)
        else:
            self.place = tuple(dice.randint(MAP_MARGIN_M, size - MAP_MARGIN_M) for size in MAP_SIZE_M)
        self.heading, self.head_start_s = dice.uniform(0, math.tau), dice.uniform(0, 4 * RUN_S)
        self.home = self.spot = None
        self.is_running = False
        self.bytes_received = 0

    def take(self, header, body):
        self.bytes_received += 4 + len(body)
        super().take(header, body)

    def catch_up(self):
        while packet := self.wire.receive(0):
            self.take(*packet)

    def step(self, elapsed_s):
        """Sets off only when his round brings him to where he stands, since the core refuses a jump."""
        self.home = self.home or (self.body.x, self.body.y)
        at_s = (elapsed_s + self.head_start_s) % (4 * RUN_S)
        away_cm = SPEED_CM_PER_S * max(0, min(at_s, RUN_S, 3 * RUN_S - at_s))
        spot = (self.home[0] + round(away_cm * math.cos(self.heading)),
                self.home[1] + round(away_cm * math.sin(self.heading)))
        if self.spot is None and spot != self.home:
            return
        was_running, self.is_running = self.is_running, self.spot not in (None, spot)
        self.spot = spot
        if self.is_running or was_running:
            self.move(RUN if self.is_running else ARRIVE, *spot)


class Crowd:
    def __init__(self, bots):
        self.bots = bots
        self._steps = 0
        self._due_s = time.monotonic()

    def play(self, seconds, meanwhile=lambda: None):
        """The bots take their steps in turn. `meanwhile` is called after each."""
        gap_s = BEAT_S / len(self.bots)
        self._due_s = max(self._due_s, time.monotonic() - BEAT_S)
        end_s = self._due_s + seconds
        while self._due_s < end_s:
            if (early_s := self._due_s - time.monotonic()) > 0:
                time.sleep(max(early_s, 0.003))
            bot = self.bots[self._steps % len(self.bots)]
            bot.catch_up()
            bot.step(self._steps * gap_s)
            meanwhile()
            self._steps += 1
            self._due_s += gap_s
