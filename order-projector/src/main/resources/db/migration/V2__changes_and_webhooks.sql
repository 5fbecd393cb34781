-- What was changed through the back office.
CREATE TABLE changes (
    id                BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    changed_at        DATETIME(3)  NOT NULL,
    action            VARCHAR(64)  NOT NULL,
    sale              VARCHAR(64),
    subject           VARCHAR(255) NOT NULL,
    difference_count  INT          NOT NULL,
    -- JSON, through COMPRESS(). Lists read only the first few.
    first_differences MEDIUMBLOB   NOT NULL,
    differences       LONGBLOB     NOT NULL,
    KEY by_sale (sale)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Versions of an order between its first and its current one, as order.result events. Most orders have none.
CREATE TABLE order_versions (
    order_id VARCHAR(32) NOT NULL,
    version  INT         NOT NULL,
    result   MEDIUMBLOB  NOT NULL,
    PRIMARY KEY (order_id, version)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE webhooks (
    position        BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    id              CHAR(36)     NOT NULL UNIQUE,
    type            VARCHAR(32)  NOT NULL,
    order_id        VARCHAR(255) NOT NULL,
    payment_id      VARCHAR(255),
    body            MEDIUMTEXT   NOT NULL,
    state           VARCHAR(16)  NOT NULL,
    created_at      DATETIME(3)  NOT NULL,
    attempts        INT          NOT NULL DEFAULT 0,
    last_attempt_at DATETIME(3),
    last_outcome    VARCHAR(255),
    -- Set while it is pending. During an attempt it is the time at which another projector may take over.
    next_attempt_at DATETIME(3),
    KEY due (next_attempt_at),
    KEY by_state (state),
    KEY by_order (order_id)
) CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin;
