"""The bots of tests/crash and a link that saves without pause, and the audit of what they were told."""
import concurrent.futures
import contextlib
import itertools
import threading

from audit import Audit
from driver import eventually
from ledger import Ledger
from link_peer import LinkPeer
from run import print_work
from scenarios import nothing_lost
from sql_server import sql

TOKENS_PER_SAVE = 100
NO_PET = 2_000_000_000
PAID_ACTIONS = {"growth": ("hatch", "evolve", "feed", "learn", "upgrade", "forget"),
                "companion": ("earn_token", "adopt", "train", "give_exp", "reset_points", "hand_back"),
                "tamed": ("capture", "snack", "dress", "undress")}


def ledger_on(node):
    sql(node, "SET wsrep_sync_wait = 1; SELECT 1 FROM m2pets_writer")  # it may lag
    return Ledger(node)


class Load:
    """Runs from its making until `audit`."""

    def __init__(self, site, node, cleanup):
        self._site = site
        self._start = ledger_on(node)
        self.tokens_saved = 0
        self._running = cleanup.enter_context(contextlib.ExitStack())
        self._running.enter_context(site.crowd.playing())
        stop = threading.Event()
        saving = self._running.enter_context(concurrent.futures.ThreadPoolExecutor(1)).submit(self._save, stop)
        self._running.callback(saving.result)
        self._running.callback(stop.set)
        self.goes_on()

    def _save(self, stop):
        """Tokens that were not acknowledged are sent again, as a game process would."""
        for db in itertools.cycle([self._site.writer, self._site.standby]):
            with contextlib.suppress(OSError, AssertionError), contextlib.closing(LinkPeer(db, timeout_s=2)) as peer:
                while not stop.wait(0.01):
                    peer.send_late_exps(NO_PET, range(self.tokens_saved, self.tokens_saved + TOKENS_PER_SAVE), 1)
                    peer.await_answer()
                    self.tokens_saved += TOKENS_PER_SAVE
            if stop.wait(0.05):
                return

    def _counts(self):
        paid = {kind: sum(bot.told[action] for bot in self._site.crowd.bots for action in actions)
                for kind, actions in PAID_ACTIONS.items()}
        return {"saved": self.tokens_saved, **paid}

    def goes_on(self):
        """Waits until the link has saved, and each kind of pet was paid for, twice more: the first time may count
        what was already on its way."""
        for _ in range(2):
            before = self._counts()
            assert eventually(lambda: all(now > before[name] for name, now in self._counts().items())), (
                before, self._counts())

    def audit(self, node):
        """No game process has died, so not one kill may be lost, and no payment left to a GM."""
        self.goes_on()
        self._running.close()
        crowd = self._site.crowd
        assert list(nothing_lost(crowd)) == []
        self._site.stop_channels()
        end = ledger_on(node)
        end.late_exp.pop(NO_PET)
        print_work(crowd, end)
        assert Audit(self._start, end, crowd.bots).violations() == []
        assert end.reports == []
        [[tokens]] = sql(node, f"SELECT COUNT(*) FROM m2pets_late_exp WHERE pet_id = {NO_PET} "
                               f"AND token < {self.tokens_saved}")
        assert int(tokens) == self.tokens_saved
        print(f"{self.tokens_saved} saved rows are all there")
