"""A bot's session: it decodes only what the bot goes by, and notes what he was told."""
import time

from m2pets.client import world_messages as world
from m2pets.client.session import Session
from m2pets.errors import Refusal
from meter import Kill

APPEARED = world.WorldServerMessages.records.index(world.Appeared)
READ = {world.WorldServerMessages.records.index(record) for record in (
    world.Result, world.PetToClient, world.Synced, world.Entered, world.Bag, world.TradeOffered)}


class BotSession(Session):
    def __init__(self, stream, bot, channel):
        super().__init__(stream, bot.name, channel)
        self.offer_is_waiting = False
        self._bot = bot
        self._meter_name = bot.meter_name.encode()
        self._meter_vanishes = None  # that message, while the pet is out

    @property
    def meter_is_out(self):
        return self._meter_vanishes is not None

    def _take_in(self, data):
        if data[0] == APPEARED and self._meter_name in data:
            vid = world.WorldServerMessages.decode(data)[1]["vid"]
            self._meter_vanishes = world.WorldServerMessages.encode(world.Vanished, {"vid": vid})
        elif data == self._meter_vanishes:
            self._meter_vanishes = None
        if data[0] not in READ:
            return None, None
        record, message = super()._take_in(data)
        self.offer_is_waiting |= record is world.TradeOffered
        self.view.events.clear()
        return record, message

    def say(self, line):
        return self.call(world.Chat, line=line)

    def kill(self):
        """Messages come in order, so the pet was out for the kill if it is out when the answer comes."""
        meter, sent_at_s = self._bot.meter, time.monotonic()
        try:
            self.say("/kill 1")
        except Refusal as refusal:
            if refusal.key == "connection_lost":
                meter.kept.append(Kill(self.channel, None))
            raise
        if self.meter_is_out:
            meter.kept.append(Kill(self.channel, sent_at_s))

    def pay(self, journal_action, action=None, **fields):
        """A request that the journal will know as `journal_action`. Returns the key of its result."""
        try:
            key = self.request(action or journal_action, **fields)["key"]
        except Refusal as refusal:
            self._bot.unsure[journal_action] += refusal.key in ("connection_lost", "payment_pending")
            raise
        self._bot.told[journal_action] += 1
        return key

    def order(self, line):
        """What a quest would order, as a GM's command."""
        return self.pay(line.split()[0], "command", text=line)

    def holds(self, key):
        return next((item for item in self.view.bag if item["key"] == key and not item["sockets"][0]), None)

    def holder_of(self, pet):
        return next((item for item in self.view.bag if item["sockets"][0] == pet["id"]), None)

    def piece(self, key):
        """One piece to offer, which is bought if need be."""
        if not self.holds(key):
            self.order(f"buy {key}")
        return offer_of(self.holds(key))

    def pets(self, kind=None, boxed=False):
        """But for the one that measures EXP."""
        return [pet for pet in self.view.pets.values()
                if kind in (None, pet["kind"]) and pet["boxed"] == boxed and pet["name"] != self._bot.meter_name]

    def meter_pet(self):
        return next((pet for pet in self.view.pets.values() if pet["name"] == self._bot.meter_name), None)


def offer_of(item):
    if item is None:
        raise Refusal("item_missing", "")
    return [{"cell": item["cell"], "vnum": item["vnum"], "count": 1}]
