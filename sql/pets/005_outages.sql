-- Spans in which no life ran, because nobody could feed. Giving life back passes over them.
CREATE TABLE IF NOT EXISTS m2pets_outage (
    from_s BIGINT NOT NULL PRIMARY KEY,
    to_s BIGINT NOT NULL
) ENGINE=InnoDB;
