-- Text that identifies something is binary and not padded: case, accents and trailing spaces all tell ids apart.
-- Times are UTC. There are no foreign keys, because each would lock a sale's row for every order.

CREATE TABLE sales (
    id                VARCHAR(64) NOT NULL PRIMARY KEY,
    tag               CHAR(11)    NOT NULL UNIQUE,
    version           INT         NOT NULL,
    starts_at         DATETIME(3) NOT NULL,
    ends_at           DATETIME(3) NOT NULL,
    limit_per_shopper INT         NOT NULL,
    payment_window_ms BIGINT      NOT NULL,
    title             TEXT        NOT NULL,
    time_zone         VARCHAR(64),
    currency          VARCHAR(3)  NOT NULL,
    paused            BOOLEAN     NOT NULL,
    sandbox           BOOLEAN     NOT NULL,
    item_count        INT         NOT NULL,
    -- The whole sale.defined event; the columns above repeat what queries need.
    definition        LONGBLOB    NOT NULL,
    KEY by_start (starts_at)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE items (
    sale      VARCHAR(64) NOT NULL,
    sku       VARCHAR(64) NOT NULL,
    stock     INT         NOT NULL,
    held      INT         NOT NULL DEFAULT 0,
    paid      INT         NOT NULL DEFAULT 0,
    withdrawn INT         NOT NULL DEFAULT 0,
    PRIMARY KEY (sale, sku),
    KEY holding (held),
    CONSTRAINT no_oversell CHECK (held + paid + withdrawn <= stock)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Versions of sales on their way to the topic flashsale.sales.
CREATE TABLE sale_outbox (
    id         BIGINT   NOT NULL AUTO_INCREMENT PRIMARY KEY,
    definition LONGBLOB NOT NULL
);

CREATE TABLE orders (
    id          VARCHAR(32)  NOT NULL PRIMARY KEY,
    sale        VARCHAR(64)  NOT NULL,
    sku         VARCHAR(64)  NOT NULL,
    shopper     VARCHAR(255) NOT NULL,
    sequence    INT          NOT NULL,
    quantity    INT          NOT NULL,
    total_minor BIGINT       NOT NULL,
    currency    VARCHAR(3)   NOT NULL,
    status      VARCHAR(16)  NOT NULL,
    reason      VARCHAR(16),
    withdrawn   BOOLEAN      NOT NULL,
    refund_due  BOOLEAN      NOT NULL,
    version     INT          NOT NULL,
    placed_at   DATETIME(3)  NOT NULL,
    decided_at  DATETIME(3)  NOT NULL,
    pay_by      DATETIME(3),
    updated_at  DATETIME(3)  NOT NULL,
    -- Guards the limit: two transactions that decide for one shopper at once pick the same sequence, and one fails.
    UNIQUE KEY by_shopper (sale, shopper, sequence),
    KEY by_status (sale, status, pay_by)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE payments (
    order_id     VARCHAR(32)  NOT NULL,
    payment_id   VARCHAR(255) NOT NULL,
    amount_minor BIGINT       NOT NULL,
    currency     VARCHAR(3)   NOT NULL,
    received_at  DATETIME(3)  NOT NULL,
    state        VARCHAR(16)  NOT NULL,
    PRIMARY KEY (order_id, payment_id),
    KEY by_state (state, received_at)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE unmatched_payments (
    order_id     VARCHAR(255) NOT NULL,
    payment_id   VARCHAR(255) NOT NULL,
    amount_minor BIGINT       NOT NULL,
    currency     VARCHAR(3)   NOT NULL,
    received_at  DATETIME(3)  NOT NULL,
    state        VARCHAR(16)  NOT NULL,
    PRIMARY KEY (order_id, payment_id),
    KEY by_state (state, received_at)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;

-- How far into each partition these tables reach. It is how a restore from an older backup is noticed.
CREATE TABLE log_positions (
    topic        VARCHAR(64) NOT NULL,
    partition_id INT         NOT NULL,
    next_offset  BIGINT      NOT NULL,
    PRIMARY KEY (topic, partition_id)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;
