-- The pet clock has taken these over. They go in a file of their own, so that the one before can run twice.
DROP TABLE IF EXISTS m2pets_outage;
DROP TABLE IF EXISTS m2pets_downtime;
ALTER TABLE m2pets_writer DROP COLUMN outage_total_s;
