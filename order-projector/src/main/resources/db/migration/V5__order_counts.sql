-- A backup from before this table leaves it behind when it is restored.
DROP TABLE IF EXISTS order_counts;

-- A sale's orders in each status, as the sum over its lanes. Each writer keeps to one lane, so that they seldom wait for
-- each other. Lane 0 holds what a recount found the others to lack.
CREATE TABLE order_counts (
    sale   VARCHAR(64) NOT NULL,
    status VARCHAR(16) NOT NULL,
    lane   INT         NOT NULL,
    orders BIGINT      NOT NULL,
    PRIMARY KEY (sale, status, lane)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;

INSERT INTO order_counts SELECT sale, status, 0, COUNT(*) FROM orders GROUP BY sale, status;
