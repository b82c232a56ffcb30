"""What pets cost a real core, and how soon it answers a payment. It runs only when named; see docs/performance.md."""
import math
import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import m2pets_messages as pets
from crowd import RUN_S, Bot, Crowd
from scenes import EGG, HASTE, HEROIC_MONKEY, IMMORTAL, RESTORATION, go_to, summon_hero

BOTS = int(os.environ.get("M2PETS_BOTS", 300))
ROUNDS = int(os.environ.get("M2PETS_ROUNDS", 4))
STOCK_SEAL, STOCK_PET = 53003, 34003
BODY_OF = {"none": None, "stock": STOCK_PET, "ours": HEROIC_MONKEY}
TOGGLE_S, SETTLE_S = 1, 2
PAYMENTS_PER_S = 15


def prepare(bot):
    bot.log_in()
    for line in ("/level 105", f"/set {bot.name} gold 100000000", "/cannot_dead"):
        bot.say(line)
    go_to(bot, bot.place)
    # The core does not tell one who jumps what he has left behind.
    bot.view.bodies = {vid: body for vid, body in bot.view.bodies.items() if body.vnum != HEROIC_MONKEY}
    summon_hero(bot, RESTORATION, HASTE, IMMORTAL)
    bot.hero = bot.pet["id"]
    assert bot.ask("dismiss") == "dismissed"
    bot.conjure(EGG)
    bot.conjure(STOCK_SEAL)


def toggle_pets(crowd, case, comes_out):
    """One after another. Stock pets that are summoned together would ever after move, and be sent, in one pulse."""
    for bot in crowd.bots:
        if case == "stock":
            bot.use(bot.view.stacks(STOCK_SEAL)[0])
        elif case == "ours":
            bot.send_request("summon" if comes_out else "dismiss", pet_id=bot.hero if comes_out else 0)
        crowd.play(TOGGLE_S / BOTS)


def pets_in_view(crowd):
    """Their vnums, by vid."""
    return {body.vid: body.vnum for bot in crowd.bots for body in bot.view.bodies.values()
            if body.vnum in BODY_OF.values()}


def counters(crowd, core):
    """Wall seconds, the core's user and system seconds, and the bytes that it has sent to players."""
    ticks = Path(f"/proc/{core}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (time.monotonic(), *(int(count) / os.sysconf("SC_CLK_TCK") for count in ticks),
            sum(bot.bytes_received for bot in crowd.bots))


def measure(crowd, core, case):
    """Over one run and one rest of every bot. Gives CPU milliseconds and kilobytes, per second."""
    toggle_pets(crowd, case, True)
    crowd.play(SETTLE_S)
    before = counters(crowd, core)
    crowd.play(2 * RUN_S)
    wall_s, user_s, system_s, sent = (new - old for new, old in zip(counters(crowd, core), before))
    seen = list(pets_in_view(crowd).values())
    toggle_pets(crowd, case, False)
    print(f"{case:5}: user {user_s / wall_s * 1000:.1f} ms/s, system {system_s / wall_s * 1000:.1f} ms/s, "
          f"{sent / wall_s / 1000:.1f} kB/s, {len(seen)} pets in view, {wall_s:.1f} s", flush=True)
    assert set(seen) == {BODY_OF[case]} - {None} and (case == "none" or len(seen) >= 0.95 * BOTS)
    return (user_s + system_s) / wall_s * 1000, sent / wall_s / 1000


def compare_pets(crowd, core):
    cases = list(BODY_OF)
    runs = {case: [] for case in cases}
    for turn in range(ROUNDS):
        for at in range(len(cases)):
            case = cases[(turn + at) % len(cases)]
            runs[case].append(measure(crowd, core, case))
    for column, unit in enumerate(("CPU ms/s", "kB/s")):
        none, stock, ours = (statistics.median(run[column] for run in runs[case]) for case in cases)
        print(f"{unit}: none {none:.1f}, stock {stock:.1f}, ours {ours:.1f}; "
              f"ours add {(ours - none) / (stock - none):.2f} of what stock pets add")


def time_payments(crowd):
    """Each bot hatches an egg: Yang and the egg go, a pet and its seal come."""
    toggle_pets(crowd, "ours", True)
    crowd.play(SETTLE_S)
    waiting, open_requests, waits_ms = list(crowd.bots), {}, []
    start_s = time.monotonic()

    def pay_and_listen():
        if waiting and BOTS - len(waiting) < (time.monotonic() - start_s) * PAYMENTS_PER_S:
            payer = waiting.pop()
            sent_s = time.monotonic()
            open_requests[payer] = payer.send_request("hatch", payer.view.stacks(EGG), text="Coco"), sent_s
        for bot, (serial, sent_s) in list(open_requests.items()):
            bot.catch_up()
            if any(answer["serial"] == serial for answer in bot.of_kind(pets.Answer)):
                waits_ms.append((time.monotonic() - sent_s) * 1000)
                assert bot.answer_to(serial) == "hatched"
                del open_requests[bot]

    crowd.play(BOTS / PAYMENTS_PER_S + SETTLE_S, pay_and_listen)
    assert len(waits_ms) == BOTS
    p50, p99, longest = (sorted(waits_ms)[math.ceil(share * BOTS) - 1] for share in (0.5, 0.99, 1))
    print(f"{BOTS} paid actions: p50 {p50:.0f} ms, p99 {p99:.0f} ms, longest {longest:.0f} ms")


@pytest.fixture
def crowd(server):
    bots = [Bot(server, server.account("gm"), number) for number in range(BOTS)]
    with ThreadPoolExecutor(30) as pool:
        list(pool.map(prepare, bots))
    yield Crowd(bots)
    for bot in bots:
        bot.log_out()


def test_load(server, crowd):
    crowd.play(3 * RUN_S)  # until all have set off
    compare_pets(crowd, int(server.control("pid", "channel1")))
    time_payments(crowd)
