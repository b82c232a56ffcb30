-- `holder` is the machine and port of the writer, or empty after a clean stop. It raises `batch` every second.
-- `key_hash` lets a standby see that it has another link key; the key cannot be had from it.
ALTER TABLE m2pets_writer ADD COLUMN holder VARCHAR(400) CHARACTER SET utf8mb4 NOT NULL DEFAULT '';
ALTER TABLE m2pets_writer ADD COLUMN key_hash VARBINARY(64) NOT NULL DEFAULT '';

ALTER TABLE m2pets_pet ADD KEY by_rank (kind, place, level DESC, stage DESC, id);

-- For a website: the pets that players have now, and nothing that is hidden from other players. It runs with its
-- maker's rights, so a reader needs none on the tables.
CREATE OR REPLACE ALGORITHM = MERGE SQL SECURITY DEFINER VIEW m2pets_ranking AS
    SELECT p.id, p.owner_id, p.kind, p.name, p.species, p.level, p.stage, COALESCE(e.mob_exp, 0) AS mob_exp
    FROM m2pets_pet p LEFT JOIN m2pets_exp e ON e.pet_id = p.id
    WHERE p.place = 'sealed' AND p.species <> 0;
