"""Kills and freezes processes in bursts, and remembers when each could not work."""
import collections
import concurrent.futures
import time

from db_process import frozen

PROMISED_S = 2
LEASE_WAIT_S = 10
BURST_WITHIN_S = 1.2
LONG_FREEZE_S = (6.5, 13)  # past the timeouts of the link, of MySQL and of a lease

# From `from_s` the process did nothing. It was SIGKILLed at `killed_at_s` or never, and all was up again at `until_s`.
Fault = collections.namedtuple("Fault", "server from_s killed_at_s until_s")
Plan = collections.namedtuple("Plan", "server after_s frozen_s kills dead_s")


class Mayhem:
    def __init__(self, servers, dice):
        self.faults = []
        self._servers = servers
        self._dice = dice

    def run(self, count, brief):
        """With `brief`, no freeze is long."""
        with concurrent.futures.ThreadPoolExecutor(2 + len(self._servers.channels)) as pool:
            while len(self.faults) < count:
                # Mostly long enough that the next burst meets a healthy server, for which the promise is tightest.
                time.sleep(self._dice.choice([0.3, PROMISED_S + 0.2, PROMISED_S + 0.6]))
                self._servers.require_alive()
                faults = list(pool.map(self._inflict, self._plan_burst(brief)))
                self._servers.db.becomes("writer")
                self.faults += [fault._replace(until_s=fault.until_s or time.monotonic()) for fault in faults]

    def _plan_burst(self, brief):
        servers, dice = self._servers, self._dice
        victims = [server for server in (servers.sql, servers.db) if dice.random() < 0.55]
        victims += dice.sample(servers.channels, dice.randint(0 if victims else 1, min(3, len(servers.channels))))
        plans = []
        for server in victims:
            freezes, is_long = dice.random() < 0.4, dice.random() < 0.07 and not brief
            frozen_s = dice.uniform(*(LONG_FREEZE_S if is_long else (0.05, 1.5))) if freezes else 0
            plans.append(Plan(server, dice.uniform(0, BURST_WITHIN_S), frozen_s, not freezes or dice.random() < 0.25,
                              dice.uniform(0, 0.5)))
        return plans

    def _inflict(self, plan):
        time.sleep(plan.after_s)
        process = plan.server.process
        with frozen(process.pid):
            from_s = time.monotonic()
            time.sleep(plan.frozen_s)
            if plan.kills:
                process.kill()
        killed_at_s = time.monotonic() if plan.kills else None
        if plan.kills:
            process.wait()
            time.sleep(plan.dead_s)
            plan.server.start()
        # Storage is back only once the db process writes again.
        return Fault(plan.server, from_s, killed_at_s, time.monotonic() if plan.server in self._servers.channels else 0)

    def kill_channels(self):
        self.faults += [self._inflict(Plan(channel, 0, 0, True, 0)) for channel in self._servers.channels]

    def describe(self, kill):
        near = [f"{self._servers.name_of(fault.server)} {'killed' if fault.killed_at_s else 'frozen'} "
                f"{fault.from_s - kill.at_s:+.2f} to {fault.until_s - kill.at_s:+.2f} s"
                for fault in self.faults if -5 < fault.until_s - kill.at_s < 15]
        return f"on channel {kill.channel}, with {', '.join(near)}"

    def death_after(self, kill):
        """The next SIGKILL of the kill's channel, or freeze so long that it can have lost its leases."""
        channel = self._servers.channels[kill.channel - 1]
        for fault in (fault for fault in self.faults if fault.server is channel):
            if fault.killed_at_s and fault.killed_at_s > kill.at_s:
                return fault
            if fault.from_s > kill.at_s and fault.until_s - fault.from_s > LEASE_WAIT_S:
                return fault
        return None

    def unable_to_save_since(self, death):
        """When the outage began that the channel died in, or else when it died. An outage ends after two calm
        seconds, and a freeze of the channel itself counts as one."""
        since_s = death.from_s
        causes = [fault for fault in self.faults if fault.server in (self._servers.sql, self._servers.db)
                  or fault.server is death.server and not fault.killed_at_s]
        for fault in sorted(causes, key=lambda fault: -fault.from_s):
            if fault.from_s < since_s < fault.until_s + PROMISED_S:
                since_s = fault.from_s
        return since_s
