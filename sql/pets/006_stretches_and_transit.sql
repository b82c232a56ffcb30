-- A growth pet's record lists every stretch in which its life ran.
ALTER TABLE m2pets_pet MODIFY record VARBINARY(4096) NOT NULL;

-- Finds the pets that a move has left in transit, and expired boxes.
ALTER TABLE m2pets_pet ADD KEY by_box (place, box_expires_at_s);
