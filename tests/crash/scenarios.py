"""What befalls the servers while the bots play. Each prints its figures, and yields the promises it saw broken."""
import collections
import random
import time

from bots import Bot
from mayhem import PROMISED_S, Mayhem
from meter import acknowledged
from sql_server import sql

ADOPTED_WITHIN_S = 60
GROWTH_KIB_MAX = 2048


def open_intents(servers):
    return int(sql(servers, "SELECT COUNT(*) FROM m2pets_journal WHERE state = 'open'")[0][0])


def crashes(servers, crowd, options):
    """SIGKILL and SIGSTOP at random."""
    mayhem = Mayhem(servers, random.Random(options.seed))
    with crowd.playing():
        mayhem.run(options.faults, options.brief)
        time.sleep(PROMISED_S)
    if not options.brief:
        yield from desert(servers, crowd, mayhem)
    crowd.all(Bot.come_back)
    kinds = collections.Counter(
        f"{'kills' if fault.killed_at_s else 'freezes'} of {servers.name_of(fault.server).split()[0]}"
        for fault in mayhem.faults)
    print(f"{len(mayhem.faults)} faults:", ", ".join(f"{count} {kind}" for kind, count in sorted(kinds.items())))
    yield from judge_lost_exp(crowd, mayhem)


def desert(servers, crowd, mayhem):
    """The channels die amid payments, and their players stay away."""
    for _ in range(5):
        crowd.all(Bot.come_back)
        with crowd.playing():
            time.sleep(PROMISED_S + 1)
            crowd.keep_out()
            mayhem.kill_channels()
        if left := open_intents(servers):
            break
    deadline = time.monotonic() + ADOPTED_WITHIN_S
    while open_intents(servers) and time.monotonic() < deadline:
        time.sleep(1)
    if open_intents(servers):
        yield "intents stay open while their players stay away"
    print(f"{left} intents were open at the last kill, and had to be settled without their players")


def judge_lost_exp(crowd, mayhem):
    """Seconds from a lost kill that was acknowledged until its channel died, or could no longer save."""
    healthy_s, before_outage_s, with_outage_s = [0], [0], [0]
    for bot in crowd.bots:
        for kill in acknowledged(bot.meter.lost):
            death = mayhem.death_after(kill)
            since_s = death and mayhem.unable_to_save_since(death)
            if not death or since_s - kill.at_s > PROMISED_S:
                yield f"{bot.meter_name} lost a kill that was safe: {mayhem.describe(kill)}"
            elif since_s == death.from_s:
                healthy_s.append(since_s - kill.at_s)
            else:
                before_outage_s.append(since_s - kill.at_s)
                with_outage_s.append(death.from_s - kill.at_s)
    deaths = [fault for fault in mayhem.faults if fault.killed_at_s and hasattr(fault.server, "number")]
    calm = sum(mayhem.unable_to_save_since(death) == death.from_s for death in deaths)
    print(f"most EXP lost: {max(healthy_s):.2f} s, in {calm} kills of a channel that could save")
    print(f"in {len(deaths) - calm} kills of one that could not, or had only just again: {max(before_outage_s):.2f} s "
          f"from before the outage, and {max(with_outage_s):.2f} s with it")


def nothing_lost(crowd):
    crowd.all(Bot.come_back)
    for bot in crowd.bots:
        if acknowledged(bot.meter.lost):
            yield f"{bot.meter_name} lost {len(acknowledged(bot.meter.lost))} EXP"


def outage(servers, crowd, options):
    """MariaDB is killed and stays away. Most bots stay put, as nobody can log in and a warp parks the pet."""
    for bot in crowd.bots[len(crowd.bots) // 10:]:
        bot.roams = False
    with crowd.playing():
        time.sleep(options.outage_s / 20)
        servers.sql.close()
        from_s = time.monotonic()
        samples = [time.sleep(options.outage_s / 10) or servers.resident_kib() for _ in range(10)]
        until_s = time.monotonic()
        servers.sql.start()
        servers.db.becomes("writer")
        time.sleep(options.outage_s / 20)
        servers.require_alive()
    yield from nothing_lost(crowd)
    during = sum(from_s < kill.at_s < until_s for bot in crowd.bots for kill in acknowledged(bot.meter.kept))
    print(f"MariaDB was away for {until_s - from_s:.0f} s, and {during} kills of that time are stored")
    for name, first_kib in samples[0].items():
        most_kib = max(sample[name] for sample in samples)
        print(f"{name}: {first_kib} KiB after a tenth of it, then at most {most_kib}")
        if most_kib - first_kib > GROWTH_KIB_MAX:
            yield f"{name} grew while MySQL was away"


def stops(servers, crowd, options):
    """SIGTERM: to all in order, and to each tier while the others run."""
    with crowd.playing():
        for _ in range(options.stops):
            for tier in (None, servers.channels, [servers.db], [servers.sql]):
                time.sleep(1 if options.brief else 4)
                if tier is None:
                    servers.stop()
                    servers.start()
                    continue
                servers.stop(tier)
                for server in tier:
                    server.start()
                servers.db.becomes("writer")
    yield from nothing_lost(crowd)
    print(f"{4 * options.stops} clean stops")


SCENARIOS = {"crashes": crashes, "outage": outage, "stops": stops}
