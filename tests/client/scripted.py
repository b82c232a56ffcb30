"""The patch in the stand-in client, against a server that says what a test tells it to. For Python 2.7 and 3."""
import os
import sys
import unittest

ROOT = os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "..")
sys.path[:0] = [os.path.join(ROOT, "client_patch"), os.path.join(ROOT, "tools", "m2pets", "window", "stock")]

import app  # noqa: E402
import chat  # noqa: E402
import dbg  # noqa: E402
import game  # noqa: E402
import hands  # noqa: E402
import item  # noqa: E402
import m2pets_messages as messages  # noqa: E402
import m2pets_transport as transport  # noqa: E402
import m2pets_warnings  # noqa: E402
import net  # noqa: E402
import player  # noqa: E402

DAY_S = 86400
EGG, SEAL, BOX, SNACK, BOOK, SCROLL, ENCHANT, BITE, SWORD = 55401, 55701, 55002, 55001, 55019, 55008, 55033, 55100, 10
TAMED_EGG, MEAL, LURE, POTION = 55519, 55549, 55619, 27001
ITEMS = {EGG: ("monkey_egg", "egg"), SEAL: ("monkey_seal", "seal"), BOX: ("transport_box", "box"),
         SNACK: ("protein_snack", "snack"), BOOK: ("restoration_book", "skill_book"),
         SCROLL: ("pet_name_scroll", "name_scroll"), ENCHANT: ("enchant_pet", "enchant"),
         BITE: ("divine_protein_bites", "divine_bite"), 55800: ("black_market_token", "token"),
         TAMED_EGG: ("poring_egg", "seal"), MEAL: ("apple_juice", "meal"), LURE: ("unripe_apple", "lure")}
CATALOG = [{"table": "item", "id": vnum, "key": key, "name": key, "detail": use} for vnum, (key, use) in ITEMS.items()]
CATALOG += [{"table": "skill", "id": 10, "key": "restoration", "name": "Restoration", "detail": "hp", "vnum": BOOK},
            {"table": "stage", "id": 4, "key": "champion", "name": "Champion"},
            {"table": "companion", "id": 100, "key": "wolf", "name": "Grey Wolf"},
            {"table": "ability", "id": 100, "key": "howl", "name": "Howl", "detail": "apply_status"},
            {"table": "skin", "id": 100, "key": "ghost", "name": "Ghost Wolf"}]


def pet_info(pet_id=1, **fields):
    skill = {"slot": 0, "key": "restoration", "level": 3, "value": 900, "next_value": 1000, "upgrade_yang": 2000000}
    info = {"id": pet_id, "name": "Bongo", "species": "monkey", "stage": "heroic", "level": 90, "mob_exp": 450,
            "mob_exp_needed": 900, "item_exp_needed": 100, "age_s": 40 * DAY_S, "life_s": 9 * DAY_S,
            "max_life_s": 10 * DAY_S, "life_runs": True, "slots": 2, "bonuses": [{"key": "hp", "tenths": 45}],
            "skills": [skill]}
    return dict(info, **fields)


def companion_info(summoned=True, **figures):
    view = {"stamina_s": 3600, "max_stamina_s": 3600, "recovery_percent": 200, "hp": 8000, "max_hp": 8000,
            "blow_min": 200, "blow_max": 400, "level_max": 10, "unspent_points": 1, "skins": ["ghost"],
            "books": [{"book": book, "points_max": 10} for book in messages.Book],
            "abilities": [{"key": "howl", "amount_thousandths": 23625}]}
    return {"id": 5, "kind": "companion", "name": "Fang", "species": "wolf", "level": 1, "mob_exp_needed": 100,
            "summoned": summoned, "companion": [dict(view, **figures)]}


def tamed_info(summoned=True, **figures):
    view = {"hp": 1000, "max_hp": 1000, "sp": 90, "max_sp": 90, "fullness": 50, "loyalty": 250, "helps": True,
            "hunger": "neutral", "devotion": "neutral", "egg_vnum": TAMED_EGG, "food_vnum": MEAL,
            "skills": [{"key": "bash"}]}
    return {"id": 6, "kind": "tamed", "name": "Jelly", "species": "poring", "level": 9, "mob_exp_needed": 100,
            "summoned": summoned, "tamed": [dict(view, **figures)]}


def named_skills(role, count):
    return [{"table": "tamed_skill", "key": "%s_%02d" % (role, one), "name": "%s %02d" % (role, one), "detail": role}
            for one in range(count)]


def stack(vnum, count=1, pet_id=0, key=7, bonuses=0):
    return {"vnum": vnum, "count": count, "sockets": [pet_id, key if pet_id else 0, 0], "bonuses": bonuses}


class ScriptedTest(unittest.TestCase):
    """Bongo is summoned, and his seal in cell 0. Every request is granted, with `preview` if it asks for one."""

    has_envelope = True

    def setUp(self):
        app.locale = "en"
        net.build(self.has_envelope)
        for log in (net.sent, chat.lines, dbg.errors):
            del log[:]
        m2pets_warnings._alarmed.clear()
        item.heights.clear()
        player.bag = {0: stack(SEAL, pet_id=1)}
        self.pets = [pet_info(summoned=True)]
        self.preview = {}
        self.protocol = 1
        self.is_silent = False
        self.requests = []
        self.chat_lines_sent = []
        self.game = None
        self.me = hands.Hands(self)
        self.enter()

    def tearDown(self):
        self.leave()

    def leave(self):
        if self.game:
            self.game.Close()
        self.game = None

    def enter(self):
        self.leave()
        self._tokens = transport.TokenReader()
        self.game = game.GameWindow()
        self.game.Open()
        self.settle()

    def send(self, record, **fields):
        self.send_bytes(messages.ServerMessages.encode(record, fields))

    def send_bytes(self, data):
        if self.has_envelope:
            return self.game.BINARY_M2PetsMessage(data)
        for token in transport.make_tokens(data):
            self.game.serverCommander.Run("m2pets " + token)

    def show_pets(self, *pets):
        self.pets = list(pets) or self.pets
        for pet in self.pets:
            self.send(messages.PetInfo, **pet)
        self.send(messages.PetList, ids=[pet["id"] for pet in self.pets])

    def fill_bag(self, **stacks):
        """Takes cells as keywords: c1=stack(EGG)."""
        player.bag.update((int(name[1:]), one) for name, one in stacks.items())
        player.bag = dict((cell, one) for cell, one in player.bag.items() if one)
        self.game.interface.wndInventory.RefreshBagSlotWindow()
        self.settle()

    def orders(self):
        """The requests that would change something."""
        return [one for one in self.requests if not one["preview"] and one["action"] not in ("list", "catalog")]

    def run_frames(self, count, each_s):
        for _ in range(count):
            app.time_s += each_s
            hands.wndMgr.update()
            while net.sent:
                self._take(*net.sent.pop(0))

    def settle(self):
        self.run_frames(6, transport.CHAT_GAP_S)

    def _take(self, kind, content):
        if kind == "chat":
            self.chat_lines_sent.append((app.time_s, content))
            if content.startswith("/m2pets hello"):
                return self.send(messages.ServerHello, protocol=self.protocol)
            content = self._tokens.take(content.split()[1])
        if content and kind != "use":
            self.requests.append(messages.ClientMessages.decode(content)[1])
            if not self.is_silent:
                self.answer(self.requests[-1])

    def answer(self, request):
        if request["action"] == "catalog":
            self.send(messages.Catalog, entries=CATALOG)
        elif request["action"] == "list":
            self.show_pets()
        elif request["preview"] or request["action"] == "inspect":
            self.send(messages.Preview, **self.preview)
        self.send(messages.Answer, serial=request["serial"], ok=True, notice={"key": "done"})
