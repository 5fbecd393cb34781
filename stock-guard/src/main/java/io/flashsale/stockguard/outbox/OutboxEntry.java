package io.flashsale.stockguard.outbox;

import io.flashsale.stockguard.Shard;

/** Names the orders that one call reserved, until Kafka is known to have them. */
public record OutboxEntry(Shard shard, String epoch, String id) {}
