-- The stand-alone world. A real server has tables of its own for all of this.

-- An account and its one character.
CREATE TABLE IF NOT EXISTS world_characters (
    id INT UNSIGNED NOT NULL AUTO_INCREMENT PRIMARY KEY,
    name VARBINARY(64) NOT NULL UNIQUE,
    -- 16 bytes of salt, then 32 of scrypt
    password_hash VARBINARY(48) NOT NULL,
    is_gm BOOLEAN NOT NULL,
    job TINYINT UNSIGNED NOT NULL,
    -- the channel that he is online on, and the only one that may save him; 0 for none
    holder SMALLINT UNSIGNED NOT NULL DEFAULT 0,
    level SMALLINT UNSIGNED NOT NULL DEFAULT 1,
    exp BIGINT NOT NULL DEFAULT 0,
    gold BIGINT NOT NULL DEFAULT 0,
    hp BIGINT NOT NULL DEFAULT 0,
    sp BIGINT NOT NULL DEFAULT 0,
    map_index INT UNSIGNED NOT NULL,
    x INT NOT NULL,
    y INT NOT NULL,
    -- serials of the pet journal
    mark_begun INT UNSIGNED NOT NULL DEFAULT 0,
    mark_paid INT UNSIGNED NOT NULL DEFAULT 0,
    mark_seen INT UNSIGNED NOT NULL DEFAULT 0,
    mark_stamp INT UNSIGNED NOT NULL DEFAULT 0,
    KEY by_holder (holder)
) ENGINE=InnoDB CHARACTER SET utf8mb4;

CREATE TABLE IF NOT EXISTS world_items (
    owner_id INT UNSIGNED NOT NULL,
    cell SMALLINT UNSIGNED NOT NULL,
    vnum INT UNSIGNED NOT NULL,
    count SMALLINT UNSIGNED NOT NULL,
    socket0 INT UNSIGNED NOT NULL,
    socket1 INT UNSIGNED NOT NULL,
    socket2 INT UNSIGNED NOT NULL,
    PRIMARY KEY (owner_id, cell)
) ENGINE=InnoDB CHARACTER SET utf8mb4;

CREATE TABLE IF NOT EXISTS world_quest_flags (
    owner_id INT UNSIGNED NOT NULL,
    name VARBINARY(255) NOT NULL,
    value INT NOT NULL,
    PRIMARY KEY (owner_id, name)
) ENGINE=InnoDB CHARACTER SET utf8mb4;
