package io.flashsale.cli;

/** What a home remembers and {@code flashsale env} prints. */
public enum Setting {
    PORT,
    SHOP_URL,
    ADMIN_URL,
    ADMIN_TOKEN,
    ANALYST_TOKEN,
    JWT_SECRET,
    PAYMENT_SECRET,
    SIGNING_SECRET,
    WEBHOOK_SECRET,
    KAFKA,
    REDIS_URL,
    MYSQL_URL;

    /** The name in the environment. */
    public String variable() {
        return "FLASHSALE_" + name();
    }
}
