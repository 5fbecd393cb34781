CREATE TABLE images (
    -- The SHA-256 of the content, and an extension.
    name    VARCHAR(70) NOT NULL PRIMARY KEY,
    -- Apart from the content, so that adding up a sale's pictures reads none of them.
    bytes   INT         NOT NULL,
    content MEDIUMBLOB  NOT NULL
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;
