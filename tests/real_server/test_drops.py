"""Pet items fall as the host's own do."""
import pytest

from scenes import FIELD, WILD_DOG, YOUNG_BOOK, go_to, slay
from view import LEVEL

A_BOOK_FROM_ONE_DOG_IN_TEN = {"drops.csv": "item,count,one_in_kills,mob_vnums,ranks,min_level,max_level,note\n"
                                           f"young_pet_book,1,10,{WILD_DOG},,,,\n"}
DOGS = 20


@pytest.fixture
def killer(join, change_rules):
    """A GM in the field who gains no level."""
    change_rules(A_BOOK_FROM_ONE_DOG_IN_TEN)
    gm = join()
    go_to(gm, FIELD)
    for line in ("/cannot_dead", "/purge all", "/eventflag mob_exp 1"):
        gm.say(line)
    yield gm
    for flag in ("mob_exp", "mob_item"):
        gm.say(f"/eventflag {flag} 100")
    gm.wait(0.5)


def books_from_dogs(gm, level, dogs=DOGS):
    gm.say(f"/level {level}")
    gm.until(lambda: gm.view.points[LEVEL] == level)
    gm.wait(0.5)
    before = gm.view.drops.count(YOUNG_BOOK)
    for _ in range(dogs):
        slay(gm, gm.spawn(WILD_DOG))
    gm.wait(4)  # a monster falls three seconds after its last HP
    return gm.view.drops.count(YOUNG_BOOK) - before


def test_a_drop_lies_on_the_ground_and_belongs_to_the_killer(killer, join):
    other = join()
    go_to(other, FIELD)
    killer.say("/eventflag mob_item 1000")
    assert books_from_dogs(killer, level=1, dogs=1) == 1
    book = max((drop for drop in killer.view.ground.values() if drop.vnum == YOUNG_BOOK), key=lambda drop: drop.vid)
    assert book.owner == killer.name and killer.view.count(YOUNG_BOOK) == 0
    other.pick_up(book)
    other.wait(1)
    assert other.view.count(YOUNG_BOOK) == 0
    killer.pick_up(book)
    killer.until(lambda: killer.view.count(YOUNG_BOOK) == 1)


def test_drops_follow_the_hosts_level_gap_and_drop_event_and_can_be_turned_off(killer, change_rules):
    assert books_from_dogs(killer, level=1) <= DOGS // 2
    killer.say("/eventflag mob_item 1000")
    assert books_from_dogs(killer, level=1) == DOGS
    assert books_from_dogs(killer, level=50) <= 3  # the gap leaves 1%
    change_rules(drops=False)
    assert books_from_dogs(killer, level=1, dogs=3) == 0
