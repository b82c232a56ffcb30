-- One row. Each transaction of the db process first checks here that it is still the only writer.
CREATE TABLE IF NOT EXISTS m2pets_writer (
    id TINYINT NOT NULL PRIMARY KEY,
    epoch BIGINT NOT NULL,
    batch BIGINT NOT NULL,
    last_pet_id INT UNSIGNED NOT NULL,
    outage_total_s BIGINT NOT NULL,
    outage_until_s BIGINT NOT NULL
) ENGINE=InnoDB;

INSERT IGNORE INTO m2pets_writer VALUES (1, 0, 0, 0, 0, 0);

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
    record VARBINARY(1024) NOT NULL,
    KEY by_owner (owner_id, place)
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

-- Pets that no player has now. A box that has run out may lie forgotten in a storeroom, or the host may have lost it.
CREATE OR REPLACE SQL SECURITY INVOKER VIEW m2pets_leftover AS
    SELECT id, owner_id, kind, place, name, species, level, stage FROM m2pets_pet
    WHERE place IN ('eaten', 'orphaned') OR (place = 'boxed' AND box_expires_at_s < UNIX_TIMESTAMP());
