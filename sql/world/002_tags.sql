-- Tells the characters apart who have had one id. A new one gets a random even number; 1 is one from before tags.
ALTER TABLE world_characters ADD COLUMN tag INT UNSIGNED NOT NULL DEFAULT 1;
