-- A dump is loaded table by table, in the order of their names, and these two come first and last. They always hold the
-- same mark, which moves on with the orders. So while they differ, the tables between them are from different times.
CREATE TABLE aa_restore_mark (id INT NOT NULL PRIMARY KEY, mark BIGINT NOT NULL);
CREATE TABLE zz_restore_mark (id INT NOT NULL PRIMARY KEY, mark BIGINT NOT NULL);
INSERT INTO aa_restore_mark VALUES (1, 0);
INSERT INTO zz_restore_mark VALUES (1, 0);

-- What an operator did about a parked record, by the topic, partition and offset that it came from.
CREATE TABLE handled_dead_letters (
    source VARCHAR(300) NOT NULL PRIMARY KEY,
    state  VARCHAR(16)  NOT NULL
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;
