"""Players who pay and a link that saves without pause, and the audit of what they were told."""
import concurrent.futures
import contextlib
import itertools
import threading
import time

from driver import Console, eventually
from link_peer import LinkPeer
from sql_server import sql

YANG, HATCH_YANG = 100_000_000, 100_000
HATCHES_MAX = 40  # their seals fit a bag
TOKENS_PER_SAVE = 100
NO_PET = 2_000_000_000


class Player:
    def __init__(self, folder, console, name, channel):
        self.console = console
        self.told = ["Bongo"]
        console.ok(f"as {name}", "logout")
        folder.grant_gm(name)
        console.start(name)
        console.ok(f"channel {channel}")
        console.hatch_and_summon()
        console.ok("/pet level 30", f"/item monkey_egg {HATCHES_MAX}")

    def play(self, stop):
        while not stop.wait(0.3):
            self.console.send("/kill 10")
            name = f"Pet{time.monotonic_ns() % 10**9}"
            if len(self.told) < HATCHES_MAX and self.console.send(f"hatch monkey_egg {name}")["ok"]:
                self.told.append(name)

    def audit(self):
        held = self.console.belongings()
        assert set(self.told) <= set(held["pets"])
        assert held["gold"] == YANG - HATCH_YANG * len(held["pets"])
        assert held["items"].get("monkey_egg", 0) == HATCHES_MAX + 1 - len(held["pets"])
        assert held["pets"]["Bongo"]["mob_exp"] > 0
        return {(pet["id"], name, pet["mob_exp"]) for name, pet in held["pets"].items()}


class Load:
    """Runs from its making until `audit`."""

    def __init__(self, folder, dbs, cleanup):
        self._players = [Player(folder, cleanup.enter_context(Console("--data", folder.path)), name, channel)
                         for name, channel in (("Alice", 1), ("Bob", 2), ("Carol", 2))]
        self.tokens_saved = 0
        self._stop = threading.Event()
        pool = cleanup.enter_context(concurrent.futures.ThreadPoolExecutor(4))
        cleanup.callback(self._stop.set)
        self._jobs = [pool.submit(self._save, dbs), *(pool.submit(each.play, self._stop) for each in self._players)]
        self.goes_on()

    def _save(self, dbs):
        """Tokens that were not acknowledged are sent again, as a game process would."""
        for db in itertools.cycle(dbs):
            with contextlib.suppress(OSError, AssertionError), contextlib.closing(LinkPeer(db, timeout_s=2)) as peer:
                while not self._stop.wait(0.01):
                    peer.send_late_exps(NO_PET, range(self.tokens_saved, self.tokens_saved + TOKENS_PER_SAVE), 1)
                    peer.await_answer()
                    self.tokens_saved += TOKENS_PER_SAVE
            if self._stop.wait(0.05):
                return

    def goes_on(self):
        """Waits until every player has paid once more, and the link has saved."""
        def counts():
            return [self.tokens_saved, *(len(player.told) for player in self._players)]

        before = counts()
        assert eventually(lambda: all(now > then for now, then in zip(counts(), before))), (before, counts())

    def audit(self, node):
        self.goes_on()
        self._stop.set()
        for job in self._jobs:
            job.result()
        held = set().union(*(player.audit() for player in self._players))

        def read(query):
            return sql(node, f"SET wsrep_sync_wait = 1; {query}")

        def stored():
            rows = read("SELECT id, name, mob_exp FROM m2pets_ranking")
            return {(int(pet_id), name, int(mob_exp)) for pet_id, name, mob_exp in rows}

        assert eventually(lambda: stored() == held), stored() ^ held
        [[tokens]] = read(f"SELECT COUNT(*) FROM m2pets_late_exp WHERE token < {self.tokens_saved}")
        assert int(tokens) == self.tokens_saved
        assert read("SELECT * FROM m2pets_report") == []
        print(f"{len(held)} pets and {self.tokens_saved} saved rows are all there")
