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
