-- Rows that MySQL has refused, because of a key, check or trigger that was added while m2pets-db ran. Each `statement`
-- writes one of them, and is run once that is gone.
CREATE TABLE IF NOT EXISTS m2pets_refused (
    table_name VARBINARY(64) NOT NULL,
    row_key VARBINARY(190) NOT NULL,
    statement MEDIUMBLOB NOT NULL,
    PRIMARY KEY (table_name, row_key)
) ENGINE=InnoDB;
