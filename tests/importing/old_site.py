"""A server with another pet system, and the owner who moves it to m2pets."""
import csv
import re

from driver import m2pets
from m2pets.server.folder import DataFolder
from sql_server import sql

NOW = 1750000000
DAY = 86400
BOX = 55002
MONKEY = 55701
RAZADOR = 55703

PUBLIC = dict(level=10, evolution=0, exp=0, expi=0, bonus0=30, bonus1=20, bonus2=25, skill0=0, skill0lv=0, skill1=-1,
              skill1lv=0, skill2=-1, skill2lv=0)
LIFE = dict(duration=600, tduration=1440)
# Each format's table, and a sound row of it.
FORMATS = {
    "public": ("new_petsystem", dict(name="Bobo", **PUBLIC, **LIFE)),
    "age": ("new_petsystem", dict(name="Bobo", **PUBLIC, **LIFE, ageduration=NOW - 11 * DAY)),
    "seal_life": ("new_petsystem", dict(name="Bobo", **PUBLIC, aduration=3 * DAY)),
    "four_slots": ("new_petsystem", dict(name="Bobo", **PUBLIC, **LIFE, skill3=-1, skill3lv=0, evocation=1,
                                         minAge=NOW - 7 * DAY)),
    "birthday": ("player_petsystem", dict(name="Bobo", **PUBLIC, item_duration=0, born_duration=0, age=0, age_bonus=0,
                                          birthday=NOW - 5 * DAY, pettype=3, typebonus0=7, typebonus1=2, typebonus2=4)),
    "growth_pet": ("growth_pet", dict(
        vnum=MONKEY, state=1, owner_id=1, name="Bobo", size=3, type=2, level=10, level_step=0, evolution=1, hp=30,
        sp=25, **{"def": 20}, hp_apply=3, sp_apply=2, def_apply=3, age_apply=0, exp=0, item_exp=0,
        birthday=NOW - 9 * DAY, end_time=NOW + DAY, max_time=2 * DAY,
        skill_level=bytes(7) + b"\1" + bytes(6) + b"\1" + bytes(6))),
    "pet": ("pet", dict(
        pet_vnum=MONKEY, pet_nick="Bobo", pet_level=10, evol_level=1, pet_type=2, pet_hp=2.3, pet_def=0.7, pet_sp=4.1,
        pet_duration=2 * DAY, pet_birthday=NOW - 9 * DAY, exp_monster=0, exp_item=0, skill_count=2,
        **{f"pet_skill{part}{slot}": 0 for part in ("", "_level", "_spec", "_cool") for slot in (1, 2, 3)})),
}
TYPES = dict(name="VARCHAR(255)", pet_nick="VARBINARY(20)", skill_level="BLOB", birthday="DATETIME", pet_hp="FLOAT",
             pet_def="FLOAT", pet_sp="FLOAT", pet_skill_spec1="FLOAT", state="ENUM('UPBRINGING', 'BAG', 'SAFEBOX')")
ITEM_COLUMNS = ", ".join([*(f"socket{n} INT UNSIGNED NOT NULL DEFAULT 0" for n in range(6)), *(
    f"attrtype{n} TINYINT NOT NULL DEFAULT 0, attrvalue{n} SMALLINT NOT NULL DEFAULT 0" for n in range(7))])


def literal(column, value):
    if value is None:
        return "NULL"
    if column == "birthday":
        return f"FROM_UNIXTIME({value})" if value else "'0000-00-00'"
    if isinstance(value, (str, bytes)):
        return f"X'{(value.encode() if isinstance(value, str) else value).hex()}'"
    return str(value)


def slot(skill, level, locked=False, ready_at=0):
    """A third of growth_pet's skill blob."""
    return bytes([locked, skill, level]) + ready_at.to_bytes(4, "little")


class Site:
    def __init__(self, server, path, number, port, kind, postfix="", names="latin1", engine="MyISAM"):
        self.server, self.path, self.kind, self.postfix = server, path, kind, postfix
        self.old, self.ours = f"player{number}", f"pets{number}"
        table, self.sound_row = FORMATS[kind]
        self.table = table + postfix
        self.waiting = []
        self.mapping = path / "import.toml"
        self.folder = DataFolder(path / "var")
        self.folder.path.mkdir(parents=True)
        self.folder.write_config(port, port + 1)
        self.configure("mysql", f'socket = "{server.path}/mysql/socket"\ndatabase = "{self.ours}"')
        columns = ", ".join(f"`{name}` {TYPES.get(name, 'INT')}" for name in reversed(self.sound_row))
        sql(server, f"""CREATE DATABASE {self.old} CHARACTER SET latin1; USE {self.old};
            CREATE TABLE {self.table} ({columns}, id INT PRIMARY KEY) ENGINE=MyISAM CHARACTER SET {names};
            CREATE TABLE item{postfix} (id INT UNSIGNED PRIMARY KEY, owner_id INT UNSIGNED NOT NULL,
                `window` ENUM('INVENTORY', 'EQUIPMENT', 'SAFEBOX', 'MALL') NOT NULL, vnum INT UNSIGNED NOT NULL,
                {ITEM_COLUMNS}, KEY (owner_id), KEY (vnum)) ENGINE={engine};
            CREATE TABLE player{postfix} (id INT PRIMARY KEY, level TINYINT UNSIGNED) ENGINE=MyISAM;
            CREATE TABLE affect{postfix} (dwPID INT, bType SMALLINT, bApplyOn TINYINT, lApplyValue INT,
                PRIMARY KEY (dwPID, bType, bApplyOn, lApplyValue)) ENGINE=MyISAM;
            INSERT INTO player{postfix} VALUES (1, 120), (2, 120), (3, 30)""", database=None)

    def configure(self, section, lines):
        file = self.folder.config_file
        file.write_text(file.read_text().replace(f"\n[{section}]\n", f"\n[{section}]\n{lines}\n", 1))

    def old_sql(self, statements=""):
        waiting, self.waiting = self.waiting, []
        return sql(self.server, ";".join(["SET sql_mode = ''", *waiting, statements]), self.old)

    def our_sql(self, statements):
        return sql(self.server, statements, self.ours)

    def insert(self, table, row):
        values = ", ".join(literal(*cell) for cell in row.items())
        self.waiting.append(f"INSERT INTO {table} (`{'`, `'.join(row)}`) VALUES ({values})")

    def row(self, old_id, **cells):
        self.insert(self.table, {"id": old_id, **self.sound_row, **cells})

    def item(self, item_id, vnum, *sockets, owner_id=1, window="INVENTORY", **cells):
        self.insert("item" + self.postfix, dict(id=item_id, vnum=vnum, owner_id=owner_id, window=window, **cells,
                                                **{f"socket{n}": value for n, value in enumerate(sockets)}))

    def pet(self, old_id, seal=MONKEY, owner=1, window="INVENTORY", **cells):
        """A row with its seal, whose item id is the row's."""
        self.row(old_id, **cells)
        sockets = {"growth_pet": (cells.get("end_time", NOW + DAY), 2 * DAY, old_id),
                   "pet": (NOW + DAY, 2 * DAY, old_id, 1), "seal_life": (NOW + DAY, 10, 1),
                   "birthday": (0, NOW + DAY, NOW - 5 * DAY), "four_slots": (0, 600, 1440)}
        self.item(old_id, seal, *sockets.get(self.kind, (1, 10)), owner_id=owner, window=window,
                  attrtype0=1, attrvalue0=30)

    def command(self, *words):
        self.old_sql()
        return m2pets("import", words[0], "--data", self.folder.path, *words[1:], cwd=self.path)

    def ok(self, *words):
        done = self.command(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refused(self, *words):
        done = self.command(*words)
        assert done.returncode == 1, done.stdout
        return done.stderr

    def answer(self, **answers):
        """Drafts the mapping and takes every guess. A key is a name, or a section and a name, as `skills_1`."""
        self.ok("draft", self.old)
        answers = {"code_page": "CP1250", "affect_types": "559", "level_exp": "ours", "full_life_days": "7", **answers}
        lines, section = [], ""
        for line in self.mapping.read_text().splitlines():
            section = line[1:-1] + "_" if line.startswith("[") else section
            name = line.split(" = ")[0]
            if section + name in answers:
                line = f'{name} = "{answers[section + name]}"'
            lines.append(line.replace('"? ', '"').replace('"?"', '"ours"' if section == "skill_values_" else '"?"'))
        self.mapping.write_text("\n".join(lines) + "\n")

    def use_drafted_rules(self):
        self.ok("rules", "imported")
        self.configure("db", f'rules = "{self.path}/imported"')

    def prepare(self, **answers):
        self.answer(**answers)
        self.use_drafted_rules()

    def run(self, *options):
        """The report's pets by old id, and its void items by item id."""
        self.printed = self.ok("run", "--stopped-at", NOW, *options)
        lines = self.report("import-report.csv")
        self.void = {int(line["item_id"]): line["notes"] for line in lines if line["result"] == "void_item"}
        return {int(line["old_id"]): line for line in lines if line["result"] != "void_item"}

    def report(self, name):
        with open(self.path / name, encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def old_data(self):
        tables = [name for name, in self.old_sql("SHOW TABLES")]
        return {table: sorted(self.old_sql(f"SELECT * FROM {table}")) for table in tables}

    def checksums(self):
        return [sums[1] for sums in self.old_sql(f"CHECKSUM TABLE {self.table}, item, affect EXTENDED")]

    def sockets(self, item_id, table="item"):
        return [int(cell) for cell in
                self.old_sql(f"SELECT vnum, socket0, socket1, socket2 FROM {table} WHERE id = {item_id}")[0]]

    def fill(self, count):
        """That many sound pets of the public system with their seals, over a character for every four."""
        digits = "(" + " UNION SELECT ".join(["SELECT 0 n", *"123456789"]) + ")"
        places = len(str(count - 1))
        number = " + ".join(f"{10 ** place} * d{place}.n" for place in range(places))
        self.old_sql(f"""
            CREATE TEMPORARY TABLE counted ENGINE=MyISAM SELECT 1 + {number} AS n
                FROM {", ".join(f"{digits} d{place}" for place in range(places))} HAVING n <= {count} ORDER BY 1;
            INSERT INTO {self.table} (id, name, {", ".join(PUBLIC)}, duration, tduration)
                SELECT 10000000 + 7 * n, LEFT(MD5(n), 10), 1 + CRC32(n) % 100, (CRC32(n) % 100) DIV 30, n % 100, n % 10,
                    10 + n % 90, 10 + n % 70, 10 + n % 80, n % 10, SIGN(n % 10) * (1 + n % 20), 0, 0, -1, 0,
                    1 + n % 1440, 1440
                FROM counted;
            INSERT INTO item (id, owner_id, `window`, vnum, socket1, attrtype0, attrvalue0)
                SELECT 10000000 + 7 * n, 10 + CRC32(-n) % {count // 4}, IF(n % 10, 'INVENTORY', 'SAFEBOX'),
                    55701 + n % 7, 1 + CRC32(n) % 100, 1, 30 FROM counted;
            INSERT INTO player SELECT 9 + n, 120 FROM counted WHERE n <= {count // 4}""")


def told(line, result, *phrases):
    assert line["result"] == result, line
    for phrase in phrases:
        assert re.search(phrase, line["notes"]), line
