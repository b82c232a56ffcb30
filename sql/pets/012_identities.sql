-- Every character who has been seen under an id, with a row for each tag that he has had. `former_id` is 0 for the one
-- who has the id now. For the others it is the id that their pets and journal have moved to. Tag 0 stands for a
-- character from before tags, who had not logged in since.
CREATE TABLE IF NOT EXISTS m2pets_identity (
    character_id INT UNSIGNED NOT NULL,
    tag INT UNSIGNED NOT NULL,
    account INT UNSIGNED NOT NULL,
    name VARCHAR(96) NOT NULL,
    former_id INT UNSIGNED NOT NULL,
    is_deleted BOOLEAN NOT NULL,
    PRIMARY KEY (character_id, tag),
    KEY by_former (former_id)
) ENGINE=InnoDB CHARACTER SET utf8mb4;

-- Of the character who logged in last. He keeps his pets by this, even if m2pets_identity is lost.
ALTER TABLE m2pets_character ADD COLUMN tag INT UNSIGNED NOT NULL DEFAULT 0;

-- One row for each `m2pets new-season`. The pets up to `last_pet_id` are in that backup.
CREATE TABLE IF NOT EXISTS m2pets_season (
    number INT UNSIGNED NOT NULL PRIMARY KEY,
    started_at_s BIGINT NOT NULL,
    last_pet_id INT UNSIGNED NOT NULL,
    backup_file VARBINARY(4096) NOT NULL
) ENGINE=InnoDB;
