"""Losses that the audit must notice. Each is made in SQL, read, and rolled back."""
from audit import Audit
from ledger import Ledger

METER = "(SELECT MIN(id) FROM (SELECT id, name FROM m2pets_pet JOIN m2pets_exp ON pet_id = id AND mob_exp > 0) AS p " \
        "WHERE name LIKE 'Meter%')"
LOSSES = {
    "was paid for and is gone": f"DELETE FROM m2pets_pet WHERE id = {METER}",
    "nobody can reach pet": f"DELETE FROM world_items WHERE socket0 = {METER}",
    "exists twice": "INSERT INTO world_items SELECT owner_id, 999, vnum, 1, socket0, socket1, 0 FROM world_items "
                    f"WHERE socket0 = {METER}",
    "Yang where their results": "UPDATE world_characters SET gold = gold - 100000000 LIMIT 1",
    "of item 55003 where": "DELETE FROM world_items WHERE vnum = 55003 ORDER BY count DESC LIMIT 1",
    "never ended": "UPDATE m2pets_journal SET state = 'open' LIMIT 1",
    "told of evolve more often": "UPDATE m2pets_journal SET state = 'cancelled' WHERE action = 'evolve'",
    "is not what was paid for": "DELETE FROM m2pets_journal WHERE action = 'evolve'",
    "was doubled": f"UPDATE m2pets_exp SET mob_exp = mob_exp + 1 WHERE pet_id = {METER}",
    "lost EXP that was durable": f"UPDATE m2pets_exp SET mob_exp = mob_exp - 1 WHERE pet_id = {METER}",
}


def unnoticed_losses(folder, start, bots):
    for words, statement in LOSSES.items():
        if not any(words in violation for violation in Audit(start, Ledger(folder, statement), bots).violations()):
            yield f"the audit did not notice: {statement}"
