-- One row: the two hands of the pet clock. They start near the date, and then fall behind it with every downtime.
-- `m2pets_pet.box_expires_at_s` and the times in a pet's record are by this clock.
CREATE TABLE IF NOT EXISTS m2pets_clock (
    id TINYINT NOT NULL PRIMARY KEY,
    time_ms BIGINT NOT NULL,
    life_s BIGINT NOT NULL
) ENGINE=InnoDB;

-- The life hand showed `life_s` at the Unix time `date_s`, and kept step with the date until the next row.
CREATE TABLE IF NOT EXISTS m2pets_calendar (
    life_s BIGINT NOT NULL PRIMARY KEY,
    date_s BIGINT NOT NULL
) ENGINE=InnoDB;

-- Intervals of the life hand that were given back. A pet's record counts those that it has had, so no row may go.
CREATE TABLE IF NOT EXISTS m2pets_life_given (
    number INT UNSIGNED NOT NULL PRIMARY KEY,
    from_life_s BIGINT NOT NULL,
    to_life_s BIGINT NOT NULL,
    given_time_s BIGINT NOT NULL,
    given_life_s BIGINT NOT NULL,
    given_by VARBINARY(48) NOT NULL
) ENGINE=InnoDB;

-- Until now time was the date, and life was the date less all outages before it. The hands go on from there.
INSERT IGNORE INTO m2pets_clock (id, time_ms, life_s)
    SELECT 1, UNIX_TIMESTAMP() * 1000, GREATEST(0, UNIX_TIMESTAMP() - outage_total_s) FROM m2pets_writer;

INSERT IGNORE INTO m2pets_calendar (life_s, date_s)
    SELECT life_s, MAX(date_s) FROM (
        SELECT d.date_s, d.date_s - w.outage_total_s + (
            SELECT COALESCE(SUM(o.to_s - o.from_s), 0) FROM m2pets_outage o WHERE o.from_s >= d.date_s) AS life_s
        FROM (SELECT 0 AS date_s UNION SELECT to_s FROM m2pets_outage) d CROSS JOIN m2pets_writer w) dated
    GROUP BY life_s;

INSERT IGNORE INTO m2pets_life_given (number, from_life_s, to_life_s, given_time_s, given_life_s, given_by)
    SELECT d.number,
        GREATEST(0, d.from_s - w.outage_total_s + (
            SELECT COALESCE(SUM(GREATEST(0, o.to_s - GREATEST(o.from_s, d.from_s))), 0) FROM m2pets_outage o)),
        GREATEST(0, d.to_s - w.outage_total_s + (
            SELECT COALESCE(SUM(GREATEST(0, o.to_s - GREATEST(o.from_s, d.to_s))), 0) FROM m2pets_outage o)),
        d.given_at_s, GREATEST(0, d.given_at_s - d.outage_total_s), d.given_by
    FROM m2pets_downtime d CROSS JOIN m2pets_writer w;

CREATE OR REPLACE SQL SECURITY INVOKER VIEW m2pets_leftover AS
    SELECT id, owner_id, kind, place, name, species, level, stage FROM m2pets_pet
    WHERE place IN ('eaten', 'fled', 'orphaned')
        OR (place = 'boxed' AND box_expires_at_s <= (SELECT time_ms DIV 1000 FROM m2pets_clock));
