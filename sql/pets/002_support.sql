-- Which committed intents touched which pet. `version` is the pet's afterwards, and orders them across characters.
CREATE TABLE IF NOT EXISTS m2pets_history (
    character_id INT UNSIGNED NOT NULL,
    serial INT UNSIGNED NOT NULL,
    pet_id INT UNSIGNED NOT NULL,
    version INT UNSIGNED NOT NULL,
    PRIMARY KEY (character_id, serial, pet_id),
    KEY by_pet (pet_id, version)
) ENGINE=InnoDB;

INSERT IGNORE INTO m2pets_history
    SELECT character_id, serial, pet_id, 0 FROM m2pets_journal WHERE state = 'committed' AND pet_id <> 0;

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

CREATE OR REPLACE SQL SECURITY INVOKER VIEW m2pets_leftover AS
    SELECT id, owner_id, kind, place, name, species, level, stage FROM m2pets_pet
    WHERE place IN ('eaten', 'fled', 'orphaned') OR (place = 'boxed' AND box_expires_at_s < UNIX_TIMESTAMP());

ALTER TABLE m2pets_pet ADD KEY by_name (name);
