-- One row. Each transaction of the db process first checks here that it is still the only writer.
-- `holder` is the machine and port of the writer, or empty after a clean stop. It raises `batch` every second.
-- `key_hash` lets a standby see that it has another link key; the key cannot be had from it.
CREATE TABLE IF NOT EXISTS m2pets_writer (
    id TINYINT NOT NULL PRIMARY KEY,
    epoch BIGINT NOT NULL,
    batch BIGINT NOT NULL,
    last_pet_id INT UNSIGNED NOT NULL,
    outage_total_s BIGINT NOT NULL,
    outage_until_s BIGINT NOT NULL,
    holder VARCHAR(400) CHARACTER SET utf8mb4 NOT NULL DEFAULT '',
    key_hash VARBINARY(64) NOT NULL DEFAULT ''
) ENGINE=InnoDB;

INSERT IGNORE INTO m2pets_writer (id, epoch, batch, last_pet_id, outage_total_s, outage_until_s)
    VALUES (1, 0, 0, 0, 0, 0);

-- `record` is the pet. The columns before it are copies, for finding and ranking; only `place` says more,
-- when it is 'orphaned': the pet is sealed, and the host has deleted its character.
CREATE TABLE IF NOT EXISTS m2pets_pet (
    id INT UNSIGNED NOT NULL PRIMARY KEY,
    owner_id INT UNSIGNED NOT NULL,
    kind VARCHAR(16) NOT NULL,
    place VARCHAR(16) NOT NULL,
    name VARCHAR(96) NOT NULL,
    species SMALLINT UNSIGNED NOT NULL,
    level SMALLINT UNSIGNED NOT NULL,
    stage TINYINT UNSIGNED NOT NULL,
    box_expires_at_s BIGINT NOT NULL,
    record VARBINARY(4096) NOT NULL,
    KEY by_owner (owner_id, place),
    KEY by_name (name),
    KEY by_rank (kind, place, level DESC, stage DESC, id),
    KEY by_box (place, box_expires_at_s)
) ENGINE=InnoDB CHARACTER SET utf8mb4;

-- The one value that changes with every kill, apart so that its rows stay narrow. It overrides the record's.
CREATE TABLE IF NOT EXISTS m2pets_exp (
    pet_id INT UNSIGNED NOT NULL PRIMARY KEY,
    mob_exp BIGINT NOT NULL
) ENGINE=InnoDB;

CREATE TABLE IF NOT EXISTS m2pets_late_exp (
    pet_id INT UNSIGNED NOT NULL,
    token BIGINT NOT NULL,
    mob_exp BIGINT NOT NULL,
    PRIMARY KEY (pet_id, token)
) ENGINE=InnoDB;

-- `holder` is the game process that has the lease, or empty.
CREATE TABLE IF NOT EXISTS m2pets_character (
    id INT UNSIGNED NOT NULL PRIMARY KEY,
    lease INT UNSIGNED NOT NULL,
    holder VARBINARY(48) NOT NULL,
    holder_boot_id INT UNSIGNED NOT NULL,
    last_serial INT UNSIGNED NOT NULL
) ENGINE=InnoDB;

-- `record` is the intent. The columns before it are copies.
CREATE TABLE IF NOT EXISTS m2pets_journal (
    character_id INT UNSIGNED NOT NULL,
    serial INT UNSIGNED NOT NULL,
    state VARCHAR(16) NOT NULL,
    action VARCHAR(16) NOT NULL,
    at_s BIGINT NOT NULL,
    yang BIGINT NOT NULL,
    pet_id INT UNSIGNED NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (character_id, serial),
    KEY by_state (state)
) ENGINE=InnoDB CHARACTER SET utf8mb4;

-- What a GM should look at.
CREATE TABLE IF NOT EXISTS m2pets_report (
    character_id INT UNSIGNED NOT NULL,
    trouble VARCHAR(32) NOT NULL,
    serial INT UNSIGNED NOT NULL,
    pet_id INT UNSIGNED NOT NULL,
    yang BIGINT NOT NULL,
    reported_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    PRIMARY KEY (character_id, trouble, serial, pet_id)
) ENGINE=InnoDB CHARACTER SET utf8mb4;

-- Which committed intents touched which pet. `version` is the pet's afterwards, and orders them across characters.
CREATE TABLE IF NOT EXISTS m2pets_history (
    character_id INT UNSIGNED NOT NULL,
    serial INT UNSIGNED NOT NULL,
    pet_id INT UNSIGNED NOT NULL,
    version INT UNSIGNED NOT NULL,
    PRIMARY KEY (character_id, serial, pet_id),
    KEY by_pet (pet_id, version)
) ENGINE=InnoDB;

-- Findings of `m2pets doctor` that somebody has dealt with.
CREATE TABLE IF NOT EXISTS m2pets_dealt (
    character_id INT UNSIGNED NOT NULL,
    trouble VARCHAR(32) NOT NULL,
    serial INT UNSIGNED NOT NULL,
    pet_id INT UNSIGNED NOT NULL,
    dealt_by VARCHAR(48) NOT NULL,
    dealt_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    PRIMARY KEY (character_id, trouble, serial, pet_id)
) ENGINE=InnoDB CHARACTER SET utf8mb4;

-- Spans whose life was given back. They never overlap. A pet's record counts those that it has had, so no row may go.
CREATE TABLE IF NOT EXISTS m2pets_downtime (
    number INT UNSIGNED NOT NULL PRIMARY KEY,
    from_s BIGINT NOT NULL,
    to_s BIGINT NOT NULL,
    given_at_s BIGINT NOT NULL,
    outage_total_s BIGINT NOT NULL,
    given_by VARBINARY(48) NOT NULL
) ENGINE=InnoDB;

-- Spans in which no life ran, because nobody could feed. Giving life back passes over them.
CREATE TABLE IF NOT EXISTS m2pets_outage (
    from_s BIGINT NOT NULL PRIMARY KEY,
    to_s BIGINT NOT NULL
) ENGINE=InnoDB;

-- At most one row. m2pets-db starts only without it, or when its state is 'done'.
CREATE TABLE IF NOT EXISTS m2pets_import (
    id TINYINT NOT NULL PRIMARY KEY,
    state VARCHAR(16) NOT NULL,
    at_s BIGINT NOT NULL,
    last_pet_id_before INT UNSIGNED NOT NULL,
    old_tables TEXT NOT NULL,
    totals TEXT NOT NULL,
    -- keys of m2pets_pet that are dropped while a large import fills it
    dropped_keys TEXT NOT NULL
) ENGINE=InnoDB CHARACTER SET utf8mb4;

-- Each imported pet, and each item as it was. `pet_id` is 0 for an item alone, and `item_table` -1 for a pet alone.
CREATE TABLE IF NOT EXISTS m2pets_import_entry (
    number BIGINT NOT NULL PRIMARY KEY,
    old_id BIGINT NOT NULL,
    pet_id INT UNSIGNED NOT NULL,
    pet_key INT UNSIGNED NOT NULL,
    mob_exp BIGINT NOT NULL,
    item_table TINYINT NOT NULL,
    item_id BIGINT NOT NULL,
    vnum INT UNSIGNED NOT NULL,
    old_values VARBINARY(600) NOT NULL
) ENGINE=InnoDB;

-- Imported pets that an undo could not give back. A later import passes over their old rows.
CREATE TABLE IF NOT EXISTS m2pets_import_left (
    old_id BIGINT NOT NULL PRIMARY KEY,
    pet_id INT UNSIGNED NOT NULL
) ENGINE=InnoDB;

-- Imported pets whose item was not found, and how it is known if it turns up. Until then their place is 'unclaimed'.
CREATE TABLE IF NOT EXISTS m2pets_old_seal (
    old_id INT UNSIGNED NOT NULL PRIMARY KEY,
    by_item_id BOOLEAN NOT NULL,
    proof_socket TINYINT UNSIGNED NOT NULL,
    proof_low BIGINT NOT NULL,
    proof_high BIGINT NOT NULL,
    pet_id INT UNSIGNED NOT NULL,
    pet_key INT UNSIGNED NOT NULL
) ENGINE=InnoDB;

-- Pets that no player has now. A box that has run out may lie forgotten in a storeroom, or the host may have lost it.
CREATE OR REPLACE SQL SECURITY INVOKER VIEW m2pets_leftover AS
    SELECT id, owner_id, kind, place, name, species, level, stage FROM m2pets_pet
    WHERE place IN ('eaten', 'fled', 'orphaned') OR (place = 'boxed' AND box_expires_at_s < UNIX_TIMESTAMP());

-- For a website: the pets that players have now, and nothing that is hidden from other players. It runs with its
-- maker's rights, so a reader needs none on the tables.
CREATE OR REPLACE ALGORITHM = MERGE SQL SECURITY DEFINER VIEW m2pets_ranking AS
    SELECT p.id, p.owner_id, p.kind, p.name, p.species, p.level, p.stage, COALESCE(e.mob_exp, 0) AS mob_exp
    FROM m2pets_pet p LEFT JOIN m2pets_exp e ON e.pet_id = p.id
    WHERE p.place = 'sealed' AND p.species <> 0;
