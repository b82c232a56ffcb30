"""The CPU time of single calls, shell commands and the client's windows."""
import resource
import subprocess
import sys
import timeit
from pathlib import Path
from time import process_time

from programs import BUILD, bench

sys.path.insert(0, str(Path(__file__).parents[1] / "client"))
import scripted  # noqa: E402

TARGETS = {}

PET_COUNTS = (1, 200)
OWNER_COUNTS = (500, 5000)
RUNS = 5
COMMANDS = {"help": ["--help"], "rules_check": ["rules", "check", BUILD / "share/m2pets/rules"],
            "play_fresh": ["play", "--fresh"]}


def children_cpu_s():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def least_ms(call, clock=process_time):
    return 1000 * min(timeit.repeat(call, timer=clock, number=1, repeat=RUNS))


def command_ms(words):
    return least_ms(lambda: subprocess.run([BUILD / "bin/m2pets", *words], input=b"as Alice\n", check=True,
                                           stdout=subprocess.DEVNULL), children_cpu_s)


def window_ms(pet_count):
    """The patch in the stand-in client, with nothing drawn."""
    client = scripted.ScriptedTest()
    client.setUp()
    ids = range(1, pet_count + 1)
    encode = scripted.messages.ServerMessages.encode
    listing = [encode(scripted.messages.PetInfo, scripted.pet_info(one, summoned=one == ids[-1])) for one in ids]
    listing.append(encode(scripted.messages.PetList, {"ids": list(ids)}))
    client.is_silent = True
    client.fill_bag(**{f"c{one - 1}": scripted.stack(scripted.SEAL, pet_id=one) for one in ids})
    main = client.me.windows.main
    figures = {"take_list": least_ms(lambda: [client.send_bytes(message) for message in listing]),
               "refresh_closed": least_ms(lambda: client.run_frames(1, 0.2)),
               "open_list": least_ms(lambda: (main.close(), main.open("ui.pets"))),
               "refresh_open": least_ms(lambda: client.run_frames(1, 0.2))}
    assert len(client.me.windows.pets.by_id) == pet_count and main.is_open()
    client.tearDown()
    return figures


def figures():
    found = {f"{name}_ms": command_ms(words) for name, words in COMMANDS.items()}
    found.update({f"reload_ms_{count}": bench("reload", count)[0] for count in OWNER_COUNTS})
    for count in PET_COUNTS:
        found.update({f"{name}_us_{count}": spent for name, spent in bench("calls", count)[0].items()})
        found.update({f"client_{name}_ms_{count}": spent for name, spent in window_ms(count).items()})
    return found
