"""Bots play on real processes that are killed, frozen, stopped or left without MySQL. Then SQL is audited."""
import argparse
import collections
import contextlib
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
SHARE = Path(os.environ.get("M2PETS_BUILD", TESTS.parent / "build")).resolve() / "share/m2pets"
sys.path += [str(SHARE / "tools"), str(SHARE / "client_patch"), str(TESTS / "e2e")]

from audit import Audit  # noqa: E402
from bots import Bot, Crowd  # noqa: E402
from ledger import Ledger  # noqa: E402
from m2pets.waiting import exit_on_signals  # noqa: E402
from meter import acknowledged  # noqa: E402
from planted import LOSSES, unnoticed_losses  # noqa: E402
from scenarios import SCENARIOS  # noqa: E402
from servers import Servers  # noqa: E402

VIOLATIONS_SHOWN_MAX = 30


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter,
                                     epilog="Example: make crashtest CRASH='crashes --bots 20 --faults 20'")
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", default=["stops", "crashes"],
                        help="; ".join(f"{name}: {play.__doc__.split('.')[0]}" for name, play in SCENARIOS.items()))
    parser.add_argument("--seed", type=int, default=1, help="fixes the faults and the bots' dice, but not the timing")
    parser.add_argument("--bots", type=int, default=200, help="players")
    parser.add_argument("--pause-s", type=float, default=0.5, help="between a bot's steps")
    parser.add_argument("--channels", type=int, default=4, help="game processes")
    parser.add_argument("--faults", type=int, default=300, help="for crashes")
    parser.add_argument("--outage-s", type=float, default=600, help="for outage")
    parser.add_argument("--stops", type=int, default=2, help="for stops: rounds of four")
    parser.add_argument("--brief", action="store_true", help="leave out what has to wait for a timeout")
    parser.add_argument("--plant", action="store_true", help="afterwards plant losses in SQL, for the audit to notice")
    options = parser.parse_args()
    for name in set(options.scenarios) - set(SCENARIOS):
        parser.error(f"there is no scenario {name}")
    return options


def listed(counts):
    return ", ".join(f"{count} {name}" for name, count in counts.most_common()) or "none"


def print_work(crowd, ledger):
    kept, lost = (sum(len(acknowledged(getattr(bot.meter, fate))) for bot in crowd.bots) for fate in ("kept", "lost"))
    print(f"{len(crowd.bots)} bots: {sum(bot.logins for bot in crowd.bots)} logins,",
          f"{sum(bot.trades for bot in crowd.bots)} trades, {kept + lost} kills of which {lost} were lost,",
          f"{sum(ledger.late_exp.values())} EXP came late")
    print("pets:", listed(collections.Counter(f"{pet['kind']} {pet['place']}" for pet in ledger.pets.values())))
    print(f"{len(ledger.committed)} committed:", listed(collections.Counter(one["action"] for one in ledger.committed)))
    print(f"{len(ledger.intents) - len(ledger.committed)} cancelled;",
          f"{sum(crowd.total(lambda bot: bot.unsure).values())} paid requests had no final answer")
    print("refused:", listed(crowd.total(lambda bot: bot.refusals)))
    print("reported to a GM:", listed(collections.Counter(report.trouble for report in ledger.reports)))


def violations_in(scenario, path, options):
    with contextlib.ExitStack() as cleanup:
        threads = cleanup.enter_context(contextlib.ExitStack())  # they end last: a bot may be waiting for a server
        servers = Servers(path, options.channels, cleanup)
        servers.start()
        crowd = Crowd(servers.db, options.bots, options.seed, options.pause_s, threads)
        crowd.all(Bot.set_up)
        start = Ledger(servers)
        violations = list(SCENARIOS[scenario](servers, crowd, options))
        servers.stop(servers.channels, [servers.db])
        end = Ledger(servers)
        print_work(crowd, end)
        violations += Audit(start, end, crowd.bots).violations()
        if options.plant and not violations:
            violations += unnoticed_losses(servers, start, crowd.bots)
            print(f"{len(LOSSES) - len(violations)} of {len(LOSSES)} planted losses were noticed")
        return violations


def main():
    options = parse_options()
    exit_on_signals()
    sys.stdout.reconfigure(line_buffering=True)
    for scenario in options.scenarios:
        path, started = Path(tempfile.mkdtemp(prefix="m2pets-crash-")), time.monotonic()
        print(f"--- {scenario}, seed {options.seed}. If it fails, the logs and the database stay in {path}")
        violations = violations_in(scenario, path, options)
        for violation in violations[:VIOLATIONS_SHOWN_MAX]:
            print("BROKEN:", violation)
        print(f"{scenario}: {len(violations)} violations, in {time.monotonic() - started:.0f} s")
        if violations:
            return 1
        shutil.rmtree(path)
    return 0


if __name__ == "__main__":
    sys.exit(main())
